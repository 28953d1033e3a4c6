#pragma once

/// \file
/// What the engine will do with a boat, found by sailing it ahead.

#include "core/modules/sail/race/boat.h"
#include "core/modules/sail/race/clock.h"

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

    double speedKn() const
    {
        return to > from ? lengthNm / secondsOf(to - from) * secondsPerHour : 0;
    }
};

struct Voyage {
    std::vector<LatLon> track; ///< Where it sets out, and then where each update leaves it.
    std::vector<VoyageLeg> legs;
    Boat boat; ///< As it is at the end.
    double lengthNm = 0;
    int tacks = 0;
    int gybes = 0;
    int penalties = 0;
    bool lacksRoute = false; ///< It ends where it could not be given a route.
    double pastPolarKn = 0;  ///< How far the wind went past the polar's last column.

    /// From one end of a leg to the other, over the ground.
    double courseDeg(const VoyageLeg& leg) const
    {
        return compassDeg(offsetNm(track[leg.firstFix], track[leg.lastFix]));
    }
    bool isFinished() const { return boat.status == Boat::Status::Finished; }
};

/// Gives a boat the route that it needs, or returns false.
using GiveRoute = std::function<bool(Boat& boat)>;

/// The most updates that anything sails ahead.
inline constexpr int maxUpdatesAhead = 200'000;

/// Sails a boat on until it leaves the race, lies head to wind with no order to come, has done
/// `maxUpdates`, or cannot be given a route.
Voyage sailAhead(const Race& race, std::size_t index, Boat boat, const GiveRoute& giveRoute = {},
                 int maxUpdates = maxUpdatesAhead);

/// Whether a boat has an order still to take, of its own or of its route.
bool awaitsOrder(const Race& race, std::size_t index, const Boat& boat);

/// Whether it lies still, with no order to come.
bool isStoppedForGood(const Race& race, std::size_t index, const Boat& boat);

/// Why there is no route to the finish.
struct NoRoute {
    enum class Cause {
        NoCourse,
        StartOnLand,
        GateOnLand,
        NotRacing,
        BlankPolar,
        Land,
        Zone,
        Margin,
        Gate,
        ForecastEnds,
        OutsideForecast,
        NoForecast,
        NoWind,
        Current,
        WindLimit,
        NotFound,
        TooManyGates,
        TooManyOrders,
        SearchLimit,
        NotSailed,
        LiveEdits
    };

    bool mayBeTightWater() const
    {
        return cause == Cause::Land || cause == Cause::Gate || cause == Cause::NotFound;
    }

    Cause cause = Cause::NotFound;
    Message text; ///< A sentence without its full stop.
    LatLon place;
};

/// These names are for scripts, and are never translated.
constexpr std::array<std::string_view, 21> namesOf(NoRoute::Cause /*cause*/)
{
    return {"no_course",     "start_on_land",    "gate_on_land",
            "not_racing",    "blank_polar",      "land",
            "zone",          "margin",           "gate",
            "forecast_ends", "outside_forecast", "no_forecast",
            "no_wind",       "current",          "wind_limit",
            "not_found",     "too_many_gates",   "too_many_orders",
            "search_limit",  "not_sailed",       "live_edits"};
}

/// What the router finds. With a `failure`, it is the way that comes nearest to the finish.
struct Route {
    std::vector<Order> orders;
    Voyage voyage; ///< What the engine makes of those orders.
    std::optional<NoRoute> failure;
    /// If it covers only some of the race's laps, the number done at which the next is needed.
    std::optional<int> renewedAfterLaps;
    double waiverNm = 0; ///< How far from the marks the margin off the shore is waived.
};

} // namespace roam::sail
