#pragma once

#include "core/modules/city/model/design.h"
#include "core/modules/city/zeus/city_names.h"
#include "core/modules/city/zeus/walker_speed.h"

namespace roam::zeus {

struct PatrolLength {
    int frames = 0;
    int tiles = 0; ///< The start tile included.
};

/// Builds a fountain at the end of a long straight road, gives its walker these settings, and runs
/// that city until the walker turns round. `speedValue` is at least 1.
PatrolLength walkStraightRoad(const Design& design, int speedValue, PatrolClass patrol);

} // namespace roam::zeus
