#pragma once

/// \file
/// What the engine will do with a boat, found by sailing it ahead.

#include "core/modules/sail/race/boat.h"

#include <functional>

namespace roam::sail {

/// The updates of a boat from one order, waypoint, tack or gybe to the next.
struct VoyageLeg {
    Tick from = 0;
    Tick to = 0;
    std::size_t firstFix = 0; ///< Its ends, as indices into the voyage's track.
    std::size_t lastFix = 0;
    PilotMode mode = PilotMode::Heading;
    double angleDeg = 0;                   ///< The pilot's, if it holds one.
    Manoeuvre manoeuvre = Manoeuvre::None; ///< The one with which it begins.
    bool isStill = false;
    double lengthNm = 0;
    double meanTwaDeg = 0;
    double meanTwsKn = 0;
    double maxTwsKn = 0;
};

struct Voyage {
    std::vector<LatLon> track; ///< Where it sets out, and then where each update leaves it.
    std::vector<VoyageLeg> legs;
    Boat boat; ///< As it is at the end.
    double lengthNm = 0;
    int tacks = 0;
    int gybes = 0;
    double pastPolarKn = 0; ///< How far the wind went past the polar's last column.

    bool isFinished() const { return boat.status == Boat::Status::Finished; }
};

/// Gives a boat the route that it needs before its update at `now`, or returns false.
using GiveRoute = std::function<bool(Boat& boat, Tick now)>;

/// The most updates that anything sails ahead.
inline constexpr int maxUpdatesAhead = 200'000;

/// Sails a boat on until it leaves the race, lies head to wind with no order to come, has done
/// maxUpdatesAhead, or cannot be given a route.
Voyage sailAhead(const Race& race, std::size_t index, Boat boat, const GiveRoute& giveRoute = {});

/// Whether a boat has an order still to take, of its own or of its route.
bool awaitsOrder(const Race& race, std::size_t index, const Boat& boat);

/// Why there is no route to the finish.
struct NoRoute {
    std::string_view cause; ///< A name for scripts: "forecast_ends".
    Message text;           ///< A sentence without its full stop.
    LatLon place;
};

/// What the router finds. With a `failure`, it is the way that comes nearest to the finish.
struct Route {
    std::vector<Order> orders;
    Voyage voyage; ///< What the engine makes of those orders.
    std::optional<NoRoute> failure;
    double waiverNm = 0; ///< How far from the marks the margin off the shore is waived.
};

} // namespace roam::sail
