#pragma once

/// \file
/// The router's problem, and its one way to move a boat: the engine's own update().

#include "core/modules/sail/race/voyage.h"
#include "core/modules/sail/routing/polar_table.h"

namespace roam::sail {

/// How a leg is steered.
struct Helm {
    PilotMode mode = PilotMode::Twa; ///< Heading or Twa.
    double angleDeg = 0;

    /// These round to a tenth of a degree, so that the order can be typed.
    static Helm heading(double headingDeg);
    static Helm windAngle(double twaDeg);

    bool isWaiting() const { return *this == Helm(); }
    Pilot pilot() const { return {mode, angleDeg}; }
    bool operator==(const Helm&) const = default;
};

/// All of a boat that its further sailing depends on.
struct BoatState {
    LatLon at;
    Tick tick = 0;
    double twaDeg = 0;
    double owedS = 0;
    int stage = 0; ///< The gates that it has passed since it set out.
    bool crossedWrongWay = false;
    bool hasSailed = false;
    bool isFinished = false;
    double seconds = 0; ///< The time of its finish, or else of `tick`.
};

/// A helm, and where it has taken the boat.
struct SailedLeg {
    Helm helm;
    BoatState end;
};

/// Legs that follow each other from the departure.
using SailedPath = std::vector<SailedLeg>;

/// One boat's way from where it is to the finish, and what binds it.
class Passage {
public:
    /// The race has gates, and the boat is racing. It may take orders from `ordersFrom` on.
    Passage(const Race& race, std::size_t index, const Boat& boat, Tick ordersFrom);

    /// The race with that boat alone in it, with no orders.
    const Race& race() const { return m_race; }
    const RoutingSettings& settings() const { return m_race.design->routing; }
    const PolarTable& polar() const { return *m_polar; }
    Tick updateTicks() const { return m_race.rules().updateTicks(); }
    /// The period of a wind that swings to and fro, and otherwise infinity.
    double shiftPeriodS() const;
    /// The boat when it is first free to move.
    const BoatState& departure() const { return m_departure; }

    /// A stage is the way to one gate.
    int stageCount() const { return static_cast<int>(m_marks.size()) - 1; }
    std::size_t gateIndex(int stage) const { return (m_gatesPassed + stage) % m_race.gates.size(); }
    const GateLine& gate(int stage) const { return m_race.gates[gateIndex(stage)]; }
    /// The departure, then the point of each gate that is nearest to the mark before.
    const std::vector<LatLon>& marks() const { return m_marks; }

    /// The margin off the shore does not hold within this distance of the departure or a gate.
    double waiverNm = 0;
    /// Legs are tested by the sampled coast rule too, which is slow.
    bool heedsSampledRule = false;

    /// The same passage in a race that `change` has altered, though not in its course.
    Passage changed(const std::function<void(Race&)>& change) const;
    /// The same passage for a boat that first lies where it is for that long.
    Passage postponed(Tick ticks) const;

    /// The orders that steer a path, and the engine's own result of them.
    Route routeAlong(const SailedPath& path) const;

private:
    friend class LegSailer;

    Race m_race;
    Boat m_boat;
    Tick m_ordersFrom;
    CoastRule m_coastRule;
    std::shared_ptr<const PolarTable> m_polar;
    int m_gatesPassed;
    BoatState m_departure;
    bool m_isPostponed = false;
    std::vector<LatLon> m_marks;
};

/// Sails one leg in the engine, update by update.
class LegSailer {
public:
    enum class Hindrance { None, Obstacle, WindLimit, NoForecast };

    LegSailer(const Passage& passage, const BoatState& from, Helm helm);

    /// One update at `tick`. A tick beyond the race's next gives a longer step, and so an estimate.
    /// After a hindrance the leg is of no use.
    Hindrance stepTo(Tick tick);
    /// Steps of `stepTicks` up to `until` or the finish.
    Hindrance sailTo(Tick until, Tick stepTicks);

    BoatState state() const;
    const Wind& lastWind() const { return m_boat.lastStep.wind; }

private:
    bool isMarginWaived(LatLon from, LatLon to) const;
    bool breaksMargin(LatLon from, LatLon to) const;
    bool hitsSampledShore() const;

    const Passage& m_passage;
    Boat m_boat;
};

} // namespace roam::sail
