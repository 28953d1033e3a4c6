#include "core/modules/sail/fleet/route_job.h"

#include "core/modules/sail/race/edits.h"
#include "core/modules/sail/race/vocabulary.h"

namespace roam::sail {

std::size_t boatToRoute(const RaceDesign& design, EntityId selection)
{
    if (const Entrant* selected =
            selection.is(boatKind) ? design.boat(selection.key[0]) : nullptr) {
        return static_cast<std::size_t>(selected - design.boats.data());
    }
    const auto found = std::ranges::find_if(design.boats, [](const Entrant& boat) {
        return boat.routedPilots() > 0 || boat.isSteeredByOrders();
    });
    return found != design.boats.end() ? static_cast<std::size_t>(found - design.boats.begin()) : 0;
}

Result<RouteJob> RouteJob::fromStart(Scene scene, EntityId selection, std::vector<Command> setUp)
{
    if (const auto& design = scene.design<RaceDesign>(); design.boats.empty()) {
        if (!design.start) {
            return fail(msg("Place a start or a boat first"));
        }
        setUp.push_back(edit(AddBoats{{Entrant()}}));
    }
    for (const Command& command : setUp) {
        if (const CheckResult applied = command.applyTo(scene); !applied) {
            return fail(applied.reason);
        }
    }
    const Race race = Race::of(scene);
    const std::size_t index = boatToRoute(*race.design, selection);
    return RouteJob{{race, index, launch(race, index, 0)}, std::move(setUp)};
}

Result<RouteJob> RouteJob::underWay(const Fleet& fleet, EntityId selection, Tick now)
{
    if (fleet.boats().empty()) {
        return fail(msg("Place a boat on the water"));
    }
    const std::size_t index = boatToRoute(*fleet.race().design, selection);
    // An order at the very tick of an update would steer the step that has just been sailed.
    return RouteJob{{fleet.race(), index, fleet.boats()[index],
                     now == 0 ? 0 : std::max(now, fleet.boats()[index].updatedAt + 1)}};
}

std::optional<Route> RouteJob::find(const Search& search, const OnSurvey& onSurvey)
{
    constexpr int shortUpdateS = 60;
    std::optional<Route> route = findRoute(request, search, onSurvey);
    Rules rules = request.race.rules();
    if (!route || !route->failure || !route->failure->mayBeTightWater() || request.ordersFrom > 0 ||
        rules.updateS <= shortUpdateS) {
        return route;
    }
    rules.updateS = shortUpdateS;
    RouteRequest finer = request;
    finer.race.design.edit().rules = rules;
    finer.boat = launch(finer.race, finer.index, 0);
    std::optional<Route> other = findRoute(finer, search, onSurvey);
    if (!other || other->failure) {
        return other ? route : std::nullopt;
    }
    request = std::move(finer);
    setUp.push_back(edit(SetRules{rules}));
    hasShortenedUpdate = true;
    return other;
}

std::vector<Command> RouteJob::editsFor(const Route& route) const
{
    std::vector<Command> edits = setUp;
    const std::int64_t fromS = (request.ordersFrom + ticksPerSecond - 1) / ticksPerSecond;
    edits.push_back(edit(SetOrders{entrant().number, fromS, route.orders}));
    return edits;
}

} // namespace roam::sail
