#pragma once

#include "core/modules/sail/fleet/fleet.h"
#include "core/modules/sail/routing/router.h"
#include "core/sim/command.h"

namespace roam::sail {

/// The index of the boat that routing is about: the selected one, or else the first that is routed
/// or steered by orders alone, or else the first. The design has a boat.
std::size_t boatToRoute(const RaceDesign& design, EntityId selection);

/// A request for a route, and the edits that give it to the boat.
struct RouteJob {
    RouteRequest request;
    std::vector<Command> setUp; ///< Edits that the request assumes, such as adding the boat.
    bool hasShortenedUpdate = false;

    /// From the boat's start, after `setUp`. A race with a start but no boat is given one.
    static Result<RouteJob> fromStart(Scene scene, EntityId selection,
                                      std::vector<Command> setUp = {});
    /// From where the boat is at `now`.
    static Result<RouteJob> underWay(const Fleet& fleet, EntityId selection, Tick now);

    /// Finds the route. Where the water is too tight for the race's update, a job from the start
    /// takes a shorter one that will do, and adds that to `setUp`.
    std::optional<Route> find(const Search& search, const OnSurvey& onSurvey = {});

    const Entrant& entrant() const { return request.race.design->boats[request.index]; }
    std::vector<Command> editsFor(const Route& route) const;
};

} // namespace roam::sail
