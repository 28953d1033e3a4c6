#pragma once

#include "core/modules/sail/race/course.h"
#include "core/modules/sail/race/polar.h"

namespace roam::sail {

/// A design made ready to sail: its files read, and its places put on the Earth.
struct Race {
    CopyOnWrite<RaceDesign> design;
    MapFrame frame;
    std::shared_ptr<const Shore> shore;
    WindField wind;
    std::vector<GateLine> gates;
    std::vector<ZoneArea> zones;
    std::vector<std::shared_ptr<const Polar>> polars; ///< One for each boat.

    /// Fails if a file cannot be read. That cannot happen to a scene's own design, whose files were
    /// read when it was loaded or edited.
    static Result<Race> prepare(const Scene& scene, const CopyOnWrite<RaceDesign>& design);
    static Race of(const Scene& scene);

    const Rules& rules() const { return design->rules; }
    /// The speed through the water of the boat with that index.
    double speedKn(std::size_t boat, double twsKn, double twaDeg) const
    {
        return polars[boat]->speedKn(twsKn, twaDeg) * (rules().polarPercent / 100);
    }

    /// Whether a straight line meets the shore or enters a zone.
    bool isBlocked(LatLon from, LatLon to) const;

    /// Whether no part of a gate's line is on water.
    bool isOnLand(std::size_t gate) const;

    /// From gate `next` on, the first that is not an ice gate.
    std::optional<std::size_t> gateToSteerFor(std::size_t next) const;
    /// Where a boat at `place` steers for on that gate, when its steps are that long.
    LatLon aimPoint(std::size_t gate, LatLon place, double stepNm) const;

    /// The ends of the course's legs on the first lap: the start, if any, then each gate's middle.
    struct Mark {
        LatLon at;
        std::optional<std::size_t> gate;
    };
    std::vector<Mark> marks() const;

    /// A hash of the race, which does not depend on where its files are kept.
    std::uint64_t digest() const;
    /// A hash of all that a boat's route takes from the race, but for painted land.
    std::uint64_t digestFor(std::size_t boat) const;
};

/// What a scene's boats run aground on.
std::shared_ptr<const Shore> shoreOf(const Scene& scene);

/// Checks a design's values, then that its files can be read.
Status checkRace(const Scene& scene, const RaceDesign& design);

} // namespace roam::sail
