#pragma once

#include "core/modules/city/advisor/needs.h"
#include "core/sim/search.h"

namespace roam::city {

struct RoadblockGain {
    Tile at;
    double gain = 0;
    std::vector<int> spawners; ///< Those whose patrols would often meet it.
};

/// For every legal place, row by row, by rehearsing again the patrols that would meet a roadblock
/// there. `isAsked` may be empty. If not, it tells the wants whose gains count, and the rehearsals
/// are cautious. Every loss counts.
std::vector<RoadblockGain> roadblockGains(const Scene& scene, const CityGraph& graph,
                                          const std::vector<bool>& isAsked, const Search& search);

} // namespace roam::city
