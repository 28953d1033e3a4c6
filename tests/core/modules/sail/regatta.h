#pragma once

#include "core/engine/simulation.h"
#include "core/modules/sail/fleet/fleet.h"
#include "core/modules/sail/race/vocabulary.h"

namespace roam::test {

inline constexpr Tick minutes = 60 * ticksPerSecond;
inline constexpr Tick hours = 60 * minutes;

/// One store for all tests, so that the full coast is read once.
const std::shared_ptr<const Assets>& sharedAssets();
const sail::Coast& fullCoast();

/// Open sea, 300 s updates, a north wind, and a polar that gives 6 kn on every heading: a boat
/// makes half a mile, or 1/120 of a degree of latitude, at each update.
sail::RaceDesign steadyRace();
sail::Entrant boatOn(double headingDeg, sail::Place at, int number = 1);

/// A gate 0.2 degrees wide along a parallel, about the Greenwich meridian, with its first buoy
/// east.
sail::Gate gateAcross(double latDeg);

Scene chartWith(const sail::RaceDesign& design);
/// A sea of 200 x 200 tiles of 2 m, with a square island from tile 60 to 139 each way.
Scene islandWith(const sail::RaceDesign& design);

/// A race that is under way, and all that it has reported.
struct Regatta {
    explicit Regatta(const Scene& scene);
    explicit Regatta(const sail::RaceDesign& design) : Regatta(chartWith(design)) {}

    Regatta& runTo(Tick tick);
    /// A Live edit at the present tick.
    void apply(const Command& command);

    const sail::Fleet& fleet() const;
    const sail::Boat& boat(std::size_t index = 0) const { return fleet().boats()[index]; }
    ViewContext context(EntityId selection = {}) const;
    double field(std::string_view name, int boatNumber = 1) const;
    /// The names of the events so far, with spaces between.
    std::string story() const;

    Scenario scenario;
    Recorder recorder;
    Simulation simulation;
};

} // namespace roam::test
