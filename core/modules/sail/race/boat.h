#pragma once

/// \file
/// One boat's state, and the update that moves it on.

#include "core/modules/sail/race/manoeuvre.h"
#include "core/modules/sail/race/race.h"
#include "core/sim/record.h"

namespace roam::sail {

struct Route;

/// How long a boat may lie head to wind before it is disqualified.
inline constexpr Tick longestIdle = ticksPerSecond * 72 * 3600;

/// What one update did to one boat, phase by phase.
struct Step {
    enum class Outcome {
        Sailed,
        ServedPenalty,
        LayHeadToWind,
        Finished,
        Grounded,
        EnteredZone,
        HadNoForecast
    };

    Tick since = 0;
    Tick tick = 0; ///< 0 before the boat's first update.
    int ordersTaken = 0;
    PilotMode mode = PilotMode::Heading;
    std::optional<LatLon> target;
    bool heldTack = false;
    Wind wind;
    double headingDeg = 0;
    Manoeuvre manoeuvre = Manoeuvre::None;
    double speedKn = 0;
    double lostS = 0;    ///< The time in which it made no way, for a tack or a gybe.
    double lengthNm = 0; ///< Through the water.
    Point currentKn;     ///< East and north.
    LatLon from;
    LatLon to; ///< Where it would have ended with nothing in the way.
    Outcome outcome = Outcome::Sailed;
    int gatesGained = 0;
    double stopFraction = 1; ///< Where it met the finish, the shore or a zone.
    double keptFraction = 1; ///< The part of the step that the boat keeps.
    bool reachedWaypoint = false;

    bool isStill() const
    {
        return outcome == Outcome::ServedPenalty || outcome == Outcome::LayHeadToWind ||
               outcome == Outcome::HadNoForecast;
    }
    bool isPenalised() const
    {
        return outcome == Outcome::Grounded || outcome == Outcome::EnteredZone;
    }
};

struct Boat {
    /// The values are in the order in which boats are ranked.
    enum class Status { Finished, Racing, NoForecast, OnLand, Disqualified };

    int number = 0;
    Status status = Status::Racing;
    LatLon at;
    Tick updatedAt = 0;
    double headingDeg = 0;
    double lochNm = 0;
    double stepLengthNm = 0; ///< The length of the last step that it sailed, over the ground.
    double twaDeg = 0;       ///< The angleOnTack() of that step.
    double owedS = 0;        ///< What its tacks and gybes have still to cost.

    CopyOnWrite<Pilot> pilot;
    std::size_t waypointsDone = 0;
    std::size_t ordersDone = 0;
    Tick tackedAt = 0;
    /// While it is routed: the router's orders, which it takes like its own.
    std::shared_ptr<const Route> route;
    std::size_t routeOrdersDone = 0;

    int lapsDone = 0;
    std::size_t nextGate = 0;
    bool crossedWrongWay = false; ///< It must undo a wrong crossing of its next gate.
    double finishS = 0;

    Tick lockedUntil = 0;
    Tick idleSince = 0; ///< The time of its last order or penalty.
    int groundings = 0;
    int zonesEntered = 0;
    bool sailedInHeldWind = false;

    Step lastStep;
    /// The last step that met the shore or a zone, kept for the debugger.
    std::shared_ptr<const Step> lastCollision;

    bool isRacing() const { return status == Status::Racing; }
    int gatesPassed(const Race& race) const
    {
        return static_cast<int>(lapsDone * race.gates.size() + nextGate);
    }
    /// The waypoint that it is steering for, if any.
    const Waypoint* waypoint() const;
    void setPilot(Pilot next);
    /// The same, but a pilot with no route keeps the waypoints that the boat has still to reach.
    void takeOrder(Pilot next);
    void follow(std::shared_ptr<const Route> next);
    void hash(Hasher& hasher) const;
};

constexpr std::array<std::string_view, 5> namesOf(Boat::Status /*status*/)
{
    return {translatable("finished"), translatable("racing"), translatable("no_forecast"),
            translatable("on_land"), translatable("disqualified")};
}

/// The boat with that index in the design, at its start.
Boat launch(const Race& race, std::size_t index, Tick now);

/// Its waypoint or its point on the next gate, whatever the pilot's mode.
std::optional<LatLon> targetOf(const Race& race, const Boat& boat);

/// Whether the boat must be given a `route` before its update at `now`.
bool needsRoute(const Race& race, std::size_t index, const Boat& boat, Tick now);

/// One update, at `now`, of a boat that is racing. Without a route that it needs, it stays put.
void update(const Race& race, std::size_t index, Boat& boat, Tick now, Recorder& recorder);

} // namespace roam::sail
