#include "core/modules/city/views/coverage_plots.h"

#include "core/base/text.h"
#include "core/modules/city/analysis/analysis.h"

namespace roam::city {
namespace {

/// Null, with the reason as the plot's hint, when there is nothing to show.
const CityAnalysis* analysisFor(const ViewContext& context, Plot& plot)
{
    const auto* analysis = context.analysisAs<CityAnalysis>();
    plot.emptyHint = analysis != nullptr ? context.scene.design<Design>().rules().hints().emptyPlot
                                         : msg("Coverage is being worked out");
    return analysis != nullptr && !analysis->graph->houses().empty() &&
                   !analysis->graph->services().empty()
               ? analysis
               : nullptr;
}

double percentOf(double share)
{
    return std::floor(1000 * share) / 10;
}

/// The share of houses whose longest wait is at most so many days.
Series waitsOf(const CityAnalysis& analysis, int service)
{
    const CityGraph& graph = *analysis.graph;
    std::map<int, int> housesByWait{{0, 0}};
    for (const int house : graph.houses()) {
        if (const std::optional<int> days = analysis.coverage.longestWaitDays(house, service)) {
            ++housesByWait[*days];
        }
    }
    const ServiceType& type = graph.catalogue().services()[service];
    Series series{labelFor(type.name), Series::Kind::Steps, type.tint()};
    double houses = 0;
    for (const auto& [days, count] : housesByWait) {
        houses += count;
        series.points.push_back(
            {1.0 * days, 100 * houses / static_cast<double>(graph.houses().size())});
    }
    return series;
}

Table::Row summaryOf(const CityAnalysis& analysis, int service, const Series& waits)
{
    const std::vector<int>& houses = analysis.graph->houses();
    Table::Row row{waits.name};
    for (const Grade grade : {Grade::Always, Grade::Sometimes, Grade::Never}) {
        row.emplace_back(std::ranges::count_if(
            houses, [&](int house) { return analysis.coverage.gradeOf(house, service) == grade; }));
    }
    row.emplace_back(waits.points.size() > 1 ? waits.points.back().x : Value());
    return row;
}

} // namespace

Plot waitingPlot(const ViewContext& context)
{
    Plot plot{.title = msg("Waiting times"),
              .x = {.label = msg("Longest wait between visits (days)"), .wholeNumbers = true},
              .y = {msg("Houses that wait no longer (%)"), std::pair(0, 104)}};
    const CityAnalysis* analysis = analysisFor(context, plot);
    if (analysis == nullptr) {
        return plot;
    }
    plot.table = {{msg("Walker"), msg("Always (houses)"), msg("Sometimes (houses)"),
                   msg("Never (houses)"), msg("Longest wait (days)")}};
    for (const int service : analysis->graph->services()) {
        plot.series.push_back(waitsOf(*analysis, service));
        plot.table->rows.push_back(summaryOf(*analysis, service, plot.series.back()));
    }
    return plot;
}

Plot housesTable(const ViewContext& context)
{
    Plot plot{.title = msg("Coverage by house")};
    const CityAnalysis* analysis = analysisFor(context, plot);
    if (analysis == nullptr) {
        return plot;
    }
    const CityGraph& graph = *analysis->graph;
    Table& table = plot.table.emplace(Table{{verbatim("x"), verbatim("y")}});
    for (const int service : graph.services()) {
        table.columns.push_back(
            msg("%1 (% of time)", labelFor(graph.catalogue().services()[service].name)));
    }
    for (const int house : graph.houses()) {
        const PlacedBuilding& building = graph.buildings()[house];
        Table::Row& row = table.rows.emplace_back(Table::Row{building.at().x, building.at().y});
        for (const int service : graph.services()) {
            row.emplace_back(percentOf(analysis->coverage.shareOf(house, service)));
        }
        table.entities.push_back(building.id());
    }
    return plot;
}

} // namespace roam::city
