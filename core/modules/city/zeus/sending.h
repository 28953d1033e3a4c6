#pragma once

/// \file
/// How often a building sends its walkers.

#include "core/modules/city/model/city_graph.h"
#include "core/modules/city/zeus/catalogue.h"
#include "core/modules/city/zeus/walker_speed.h"

namespace roam::zeus {

inline constexpr int fullStaffing = 100;
inline constexpr int schoolDelayCycles = 8;

/// The cycles that a spawner lets pass before it sends its next walker.
inline int delayCyclesOf(const WalkerSpawner& spawner)
{
    if (spawner.trains) {
        return schoolDelayCycles;
    }
    constexpr int percentPerStep = 25;
    const auto& delays = traitsOf(*spawner.walker).delays;
    return delays[delays.size() - 1 - *spawner.tuning.staffingPercent / percentPerStep];
}

/// Whether a spawner only starts counting its delay once its last walker has gone.
inline bool waitsForWalker(const WalkerSpawner& spawner)
{
    // Walkers with a speed value of 0 never come home, so they would pile up without end.
    return spawner.trains || !spawner.home->steady || spawner.tuning.speedValue == 0;
}

} // namespace roam::zeus
