#pragma once

#include "core/modules/city/advisor/needs.h"
#include "core/sim/search.h"

namespace roam::city {

struct RoadblockGain {
    Tile at;
    double gain = 0;
    std::vector<int> spawners; ///< Those whose patrols would often meet it.
};

/// The gain of a roadblock on every legal tile, row by row. It comes from estimating again the
/// patrols that would meet the roadblock. If `isAsked` is not empty, only gains in those needs
/// count, and the estimates are cautious. Losses always count.
std::vector<RoadblockGain> roadblockGains(const Scene& scene, const CityGraph& graph,
                                          const std::vector<bool>& isAsked, const Search& search);

} // namespace roam::city
