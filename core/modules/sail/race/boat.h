#pragma once

/// \file
/// One boat's state, and the update that moves it on.

#include "core/modules/sail/race/race.h"
#include "core/sim/record.h"

namespace roam::sail {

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
    double speedKn = 0;
    double lengthNm = 0;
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
    double stepLengthNm = 0; ///< The length of the last step that it sailed.

    CopyOnWrite<Pilot> pilot;
    std::size_t waypointsDone = 0;
    std::size_t ordersDone = 0;
    Tick tackedAt = 0;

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
    /// The waypoint that it is steering for, if any.
    const Waypoint* waypoint() const;
    void setPilot(Pilot next);
    /// The same, but a pilot with no route keeps the waypoints that the boat has still to reach.
    void takeOrder(Pilot next);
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

/// One update, at `now`, of a boat that is racing.
void update(const Race& race, std::size_t index, Boat& boat, Tick now, Recorder& recorder);

} // namespace roam::sail
