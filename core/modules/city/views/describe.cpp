#include "core/modules/city/views/describe.h"

#include "core/base/text.h"
#include "core/modules/city/analysis/diagnosis.h"

#include <fmt/core.h>

namespace roam::city {
namespace {

Description describeWalker(const CityRun& run, const WalkerView& walker)
{
    const CityGraph& graph = run.graph();
    const WalkerSpawner& spawner = graph.spawners()[walker.spawner];
    const PlacedBuilding& home = graph.buildings()[spawner.building];
    Description about{.title = labelFor(spawner.walker->name),
                      .where = {walker.at, walker.at},
                      .links = {{"Home: " + home.name(), home.id()}}};
    graph.rules().explainWalker(run, walker.id, about);
    return about;
}

void describeReach(const CityAnalysis& analysis, int spawner, Description& about)
{
    const Reach& reach = analysis.reaches[spawner];
    about.facts.insert(about.facts.end(),
                       {{"reach", "tiles", reach.tiles},
                        {"certain", "road tiles", reach.certain.size()},
                        {"possible", "road tiles", reach.possible.size()},
                        {"observed", "road tiles", analysis.coverage.observed[spawner].size()},
                        {"longest_way_home", "tiles", reach.longestWayHome}});
}

void describeService(const CityAnalysis& analysis, int house, Description& about)
{
    const CityGraph& graph = *analysis.graph;
    const Coverage& coverage = analysis.coverage;
    for (const int service : graph.services()) {
        std::string text(nameOf(coverage.gradeOf(house, service)));
        if (coverage.gradeOf(house, service) == Grade::Sometimes) {
            text += ", " + shareText(coverage.shareOf(house, service));
        }
        if (const std::optional<int> wait = coverage.longestWaitDays(house, service)) {
            text += "; waits up to " + counted(*wait, "day");
        }
        about.facts.push_back({graph.catalogue().services()[service].noun, "", text});
    }
    for (const Diagnosis& diagnosis : diagnose(analysis, house)) {
        about.why.push_back(diagnosis.text);
        if (diagnosis.building) {
            const PlacedBuilding& building = graph.buildings()[*diagnosis.building];
            about.links.push_back({labelFor(building.name()), building.id()});
        }
    }
    const std::vector<int> necessities = graph.necessities();
    const auto isAlwaysGiven = [&](int service) {
        return coverage.gradeOf(house, service) == Grade::Always;
    };
    if (about.why.empty() && std::ranges::all_of(necessities, isAlwaysGiven)) {
        about.why.push_back(
            necessities.empty()
                ? graph.rules().hints().noService
                : fmt::format("It had every service at all times, over two years with {}.",
                              counted(coverage.runs, "seed")));
    }
}

} // namespace

std::optional<Description> describeEntity(const ViewContext& context, EntityId entity)
{
    const CityRun& city = runAt(context);
    if (entity.is(walkerKind)) {
        const std::optional<WalkerView> walker = city.walkerView(entity);
        return walker ? std::optional(describeWalker(city, *walker)) : std::nullopt;
    }
    const std::optional<int> index = city.graph().buildingOf(entity);
    if (!index) {
        return std::nullopt;
    }
    const PlacedBuilding& building = city.graph().buildings()[*index];
    Description about{.title = building.type->title(), .where = building.footprint.tiles.box()};
    const RuleSet& rules = city.graph().rules();
    rules.explainBuilding(city, *index, about);
    const auto* analysis = context.analysisAs<CityAnalysis>();
    if (analysis != nullptr && rules.reach() != nullptr && building.type->sends &&
        building.exit != noNode) {
        describeReach(*analysis, building.firstSpawner, about);
    }
    if (analysis != nullptr && building.type->dwelling) {
        describeService(*analysis, *index, about);
    }
    return about;
}

} // namespace roam::city
