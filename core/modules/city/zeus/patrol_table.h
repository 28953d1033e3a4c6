#pragma once

#include "core/modules/city/model/design.h"

namespace roam::city {

struct PatrolLength {
    int frames = 0;
    int tiles = 0; ///< The start tile included.
};

/// Builds a fountain at the end of a long straight road, gives its walker these settings, and runs
/// that city until the walker turns round. `speedValue` is at least 1.
PatrolLength walkStraightRoad(const Design& design, int speedValue, PatrolClass patrol);

} // namespace roam::city
