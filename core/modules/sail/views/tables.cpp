#include "core/base/rounding.h"
#include "core/base/text.h"
#include "core/modules/sail/fleet/fleet.h"
#include "core/modules/sail/fleet/route_job.h"
#include "core/modules/sail/race/route.h"
#include "core/modules/sail/race/vocabulary.h"
#include "core/modules/sail/views/route_text.h"
#include "core/modules/sail/views/views.h"

namespace roam::sail {
namespace {

Message activityText(const Boat& boat, Tick now)
{
    if (!boat.isRacing()) {
        return labelFor(nameOf(boat.status));
    }
    if (now < boat.lockedUntil) {
        return msg("Penalty");
    }
    if (boat.pilot->isHeadToWind()) {
        return msg("Head to wind");
    }
    return modeLabel(boat.route ? PilotMode::Routed : boat.pilot->mode);
}

Message nextGateText(const RaceDesign& design, const Boat& boat)
{
    if (design.gates.empty() || !boat.isRacing()) {
        return {};
    }
    const Message gate = design.gateTitle(boat.nextGate);
    return design.rules.laps > 1 ? msg("%1, lap %2", gate, boat.lapsDone + 1) : gate;
}

Plot tablePlot(Message title, Table table, Message emptyHint)
{
    return {.title = std::move(title),
            .table = table.rowCount() == 0 ? std::nullopt : std::optional(std::move(table)),
            .emptyHint = std::move(emptyHint)};
}

/// A row for each boat, in the order of the ranking.
Table fleetTable(const ViewContext& context, std::vector<Message> columns,
                 std::function<Table::Row(const Fleet&, std::size_t rank, const Standing&)> rowOf)
{
    const auto fleet = std::make_shared<const Fleet>(context.systemAs<Fleet>());
    const auto ranking = std::make_shared<const std::vector<Standing>>(fleet->ranking());
    Table table{.columns = std::move(columns),
                .makeRow = [fleet, ranking, rowOf = std::move(rowOf)](std::size_t row) {
                    return rowOf(*fleet, row + 1, (*ranking)[row]);
                }};
    for (const Standing& standing : *ranking) {
        table.entities.push_back(boatId(fleet->boats()[standing.index].number));
    }
    return table;
}

Plot rankingTable(const ViewContext& context)
{
    const bool inMiles = context.scene.isChart();
    const auto rowOf = [inMiles, now = context.tick](const Fleet& fleet, std::size_t rank,
                                                     const Standing& standing) {
        const auto& [index, toGateNm] = standing;
        const RaceDesign& design = *fleet.race().design;
        const Boat& boat = fleet.boats()[index];
        return Table::Row{rank,
                          design.boats[index].title(),
                          activityText(boat, now),
                          nextGateText(design, boat),
                          toGateNm
                              ? Value(roundToDecimals(*toGateNm * (inMiles ? 1 : metresPerNm), 2))
                              : Value(""),
                          roundToDecimals(boat.isRacing() ? boat.lastStep.speedKn : 0, 2)};
    };
    return tablePlot(msg("Ranking"),
                     fleetTable(context,
                                {msg("Rank"), msg("Boat"), msg("Doing"), msg("Next gate"),
                                 inMiles ? msg("To go (nm)") : msg("To go (m)"), msg("Speed (kn)")},
                                rowOf),
                     noBoatsHint());
}

Plot distancesTable(const ViewContext& context)
{
    const auto rowOf = [now = context.tick](const Fleet& fleet, std::size_t /*rank*/,
                                            const Standing& standing) {
        const RaceDesign& design = *fleet.race().design;
        const Tick published = now - now % design.rules.updateTicks();
        Table::Row row{design.boats[standing.index].title()};
        for (const int hours : {1, 3, 24}) {
            row.emplace_back(
                roundToDecimals(fleet.boats()[standing.index].lochNm -
                                    fleet.track(standing.index).lochHoursBefore(published, hours),
                                2));
        }
        return row;
    };
    return tablePlot(msg("Distance sailed"),
                     fleetTable(context,
                                {msg("Boat"), msg("1 h (nm)"), msg("3 h (nm)"), msg("24 h (nm)")},
                                rowOf),
                     noBoatsHint());
}

Plot resultsTable(const ViewContext& context)
{
    const auto& fleet = context.systemAs<Fleet>();
    Table table{{msg("Rank"), msg("Boat"), msg("Race time"), msg("Race time (s)"),
                 msg("Behind (s)"), msg("Sailed (nm)"), msg("Groundings")}};
    const std::vector<Standing> ranking = fleet.ranking();
    for (const Standing& standing : ranking) {
        const Boat& boat = fleet.boats()[standing.index];
        const Message name = fleet.race().design->boats[standing.index].title();
        if (boat.status == Boat::Status::Finished) {
            const Message time = elapsedText(std::llround(boat.finishS * ticksPerSecond));
            table.rows.push_back(
                {table.rows.size() + 1, name,
                 boat.sailedInHeldWind ? msg("%1, in held wind", time) : time,
                 roundToDecimals(boat.finishS, 2),
                 roundToDecimals(boat.finishS - fleet.boats()[ranking.front().index].finishS, 2),
                 roundToDecimals(boat.lochNm, 2), boat.groundings});
            table.entities.push_back(boatId(boat.number));
        } else if (boat.status == Boat::Status::NoForecast) {
            const Value blank = "";
            table.rows.push_back({blank, name, msg("No forecast"), blank, blank,
                                  roundToDecimals(boat.lochNm, 2), boat.groundings});
            table.entities.push_back(boatId(boat.number));
        }
    }
    return tablePlot(msg("Results"), std::move(table), msg("No boat has finished yet"));
}

Plot ordersTable(const ViewContext& context)
{
    const auto& fleet = context.systemAs<Fleet>();
    const RaceDesign& design = *fleet.race().design;
    const std::optional<std::size_t> selected = fleet.indexOf(context.selection);
    Table table{{msg("Boat"), msg("Order"), msg("Time"), msg("Pilot"), msg("State")}};
    for (std::size_t i = 0; i < design.boats.size(); ++i) {
        const Entrant& entrant = design.boats[i];
        for (std::size_t k = 0; k < entrant.orders.size() && selected.value_or(i) == i; ++k) {
            const Message state = k < fleet.boats()[i].ordersDone ? msg("Taken") : msg("Waiting");
            table.rows.push_back(
                {entrant.title(), k + 1, elapsedText(entrant.orders[k].tick()),
                 orderText(entrant.orders[k].pilot),
                 entrant.isSuperseded(k, design.rules.updateTicks()) ? msg("Superseded") : state});
            table.entities.push_back(boatId(entrant.number));
        }
        const Boat& boat = fleet.boats()[i];
        for (std::size_t k = 0;
             boat.route && k < boat.route->orders.size() && selected.value_or(i) == i; ++k) {
            const Order& order = boat.route->orders[k];
            table.rows.push_back({entrant.title(), k + 1, elapsedText(order.tick()),
                                  msg("Routed: %1", orderText(order.pilot)),
                                  k < boat.routeOrdersDone ? msg("Taken") : msg("Waiting")});
            table.entities.push_back(boatId(entrant.number));
        }
    }
    return tablePlot(msg("Orders"), std::move(table), msg("Select a boat, and schedule an order"));
}

Plot legsOfBoat(const ViewContext& context)
{
    const auto& fleet = context.systemAs<Fleet>();
    const RaceDesign& design = *fleet.race().design;
    if (design.boats.empty()) {
        return {.title = msg("Legs"), .emptyHint = noBoatsHint()};
    }
    const std::size_t index = boatToRoute(design, context.selection);
    const std::shared_ptr<const Voyage> voyage = fleet.voyage(index);
    return tablePlot(msg("Legs of %1", design.boats[index].title()),
                     voyage ? legsTable(fleet.race(), *voyage) : Table(),
                     voyage ? msg("The boat has no leg to sail") : msg("Finding its route…"));
}

} // namespace

std::vector<PlotSource> raceTables()
{
    return {{.id = "ranking", .title = msg("Ranking"), .build = rankingTable, .isWide = true},
            {.id = "sailed", .title = msg("Distance sailed"), .build = distancesTable},
            {.id = "results", .title = msg("Results"), .build = resultsTable, .isWide = true},
            {.id = "orders", .title = msg("Orders"), .build = ordersTable, .isWide = true},
            {.id = "legs", .title = msg("Legs"), .build = legsOfBoat, .isWide = true}};
}

} // namespace roam::sail
