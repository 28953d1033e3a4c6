#include "core/base/text.h"
#include "core/modules/sail/race/fleet.h"
#include "core/modules/sail/race/route.h"
#include "core/modules/sail/race/vocabulary.h"
#include "core/modules/sail/views/views.h"

#include <fmt/core.h>

namespace roam::sail {
namespace {

double hundredths(double number)
{
    return std::round(number * 100) / 100;
}

std::string doingText(const Boat& boat, Tick now)
{
    if (!boat.isRacing()) {
        return labelFor(nameOf(boat.status));
    }
    if (now < boat.lockedUntil) {
        return "Penalty";
    }
    return boat.pilot->isHeadToWind() ? "Head to wind" : modeLabel(boat.pilot->mode);
}

std::string nextGateText(const RaceDesign& design, const Boat& boat)
{
    if (design.gates.empty() || !boat.isRacing()) {
        return {};
    }
    return design.gateTitle(boat.nextGate) +
           (design.rules.laps > 1 ? fmt::format(", lap {}", boat.lapsDone + 1) : "");
}

Plot tablePlot(std::string title, Table table, std::string emptyHint)
{
    return {.title = std::move(title),
            .table = table.rows.empty() ? std::nullopt : std::optional(std::move(table)),
            .emptyHint = std::move(emptyHint)};
}

Plot rankingTable(const ViewContext& context)
{
    const auto& fleet = context.systemAs<Fleet>();
    const RaceDesign& design = *fleet.race().design;
    const bool inMiles = context.scene.isChart();
    const Tick published = context.tick - context.tick % design.rules.updateTicks();
    Table table{{"Rank", "Boat", "Doing", "Next gate", inMiles ? "To go (nm)" : "To go (m)",
                 "Speed (kn)", "1 h (nm)", "3 h (nm)", "24 h (nm)"}};
    for (const auto& [index, toGateNm] : fleet.ranking()) {
        const Boat& boat = fleet.boats()[index];
        const auto sailedIn = [&, i = index](int hours) {
            return hundredths(boat.lochNm - fleet.track(i).lochHoursBefore(published, hours));
        };
        table.rows.push_back(
            {table.rows.size() + 1, design.boats[index].title(), doingText(boat, context.tick),
             nextGateText(design, boat),
             toGateNm ? Value(hundredths(*toGateNm * (inMiles ? 1 : metresPerNm))) : Value(""),
             hundredths(boat.isRacing() ? boat.lastStep.speedKn : 0), sailedIn(1), sailedIn(3),
             sailedIn(24)});
        table.entities.push_back(boatId(boat.number));
    }
    return tablePlot("Ranking", std::move(table), noBoatsHint);
}

Plot resultsTable(const ViewContext& context)
{
    const auto& fleet = context.systemAs<Fleet>();
    Table table{
        {"Rank", "Boat", "Race time", "Race time (s)", "Behind (s)", "Sailed (nm)", "Groundings"}};
    const std::vector<Standing> ranking = fleet.ranking();
    for (const Standing& standing : ranking) {
        const Boat& boat = fleet.boats()[standing.index];
        const std::string name = fleet.race().design->boats[standing.index].title();
        if (boat.status == Boat::Status::Finished) {
            const std::string time = elapsedText(std::llround(boat.finishS * ticksPerSecond));
            table.rows.push_back(
                {table.rows.size() + 1, name,
                 boat.sailedInHeldWind ? fmt::format("{}, in held wind", time) : time,
                 hundredths(boat.finishS),
                 hundredths(boat.finishS - fleet.boats()[ranking.front().index].finishS),
                 hundredths(boat.lochNm), boat.groundings});
            table.entities.push_back(boatId(boat.number));
        } else if (boat.status == Boat::Status::NoForecast) {
            table.rows.push_back(
                {"", name, "No forecast", "", "", hundredths(boat.lochNm), boat.groundings});
            table.entities.push_back(boatId(boat.number));
        }
    }
    return tablePlot("Results", std::move(table), "No boat has finished yet");
}

Plot ordersTable(const ViewContext& context)
{
    const auto& fleet = context.systemAs<Fleet>();
    const RaceDesign& design = *fleet.race().design;
    const std::optional<std::size_t> selected = fleet.indexOf(context.selection);
    Table table{{"Boat", "Order", "Time", "Pilot", "State"}};
    for (std::size_t i = 0; i < design.boats.size(); ++i) {
        const Entrant& entrant = design.boats[i];
        for (std::size_t k = 0; k < entrant.orders.size() && selected.value_or(i) == i; ++k) {
            const char* state = k < fleet.boats()[i].ordersDone ? "Taken" : "Waiting";
            table.rows.push_back(
                {entrant.title(), k + 1, elapsedText(entrant.orders[k].tick()),
                 orderText(entrant.orders[k].pilot),
                 entrant.isSuperseded(k, design.rules.updateTicks()) ? "Superseded" : state});
            table.entities.push_back(boatId(entrant.number));
        }
    }
    return tablePlot("Orders", std::move(table), "Select a boat, and schedule an order");
}

} // namespace

std::vector<PlotSource> raceTables()
{
    return {{"ranking", "Ranking", false, rankingTable},
            {"results", "Results", false, resultsTable},
            {"orders", "Orders", false, ordersTable}};
}

} // namespace roam::sail
