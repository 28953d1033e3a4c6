#pragma once

/// \file
/// What a search has found, in the shapes that a sailor reads.

#include "core/modules/sail/routing/isochrone_search.h"

namespace roam::sail {

using Polyline = std::vector<LatLon>;

/// The edge of the water that a boat can reach in some time.
struct Isochrone {
    Tick ticks = 0; ///< Since the departure.
    std::vector<Polyline> lines;
};

/// The isochrones up to the search's front, at a round interval. Those of each stage end when its
/// gate is first passed.
std::vector<Isochrone> isochronesOf(const IsochroneSearch& survey);

/// The rings round the water through which a route can finish within that share of the best time.
std::vector<Polyline> corridorOf(const IsochroneSearch& survey, double share,
                                 const std::stop_token& stop);

/// The best way to any place that a search has reached.
class BestWays {
public:
    struct Way {
        Polyline line;
        Tick ticks = 0; ///< Since the departure.
        UtcSeconds arrival = 0;
    };

    explicit BestWays(const IsochroneSearch& survey);

    /// On a course of several gates, it is the way of the stage that the place lies nearest to.
    std::optional<Way> to(LatLon place) const;

private:
    struct Stop {
        LatLon at;
        double seconds = 0;
        double reachNm = 0;
        int parent = -1;
        int stage = 0;
    };

    Passage m_passage;
    std::vector<Stop> m_stops;
};

} // namespace roam::sail
