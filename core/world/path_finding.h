#pragma once

#include "core/base/geometry.h"

#include <functional>

namespace roam {

struct PathRules {
    /// What stepping onto a tile costs, at least `minStepCost`; nothing where it is barred.
    std::function<std::optional<int>(Tile)> stepCost;
    int minStepCost = 1;
    /// Added for each change of direction, to prefer long straight stretches.
    int turnCost = 0;
    /// The search gives up after this many steps, so that its time is bounded on any map.
    int workLimit = 200'000;
};

/// The cheapest edge-connected path, both ends included; empty when none was found.
std::vector<Tile> findPath(Tile from, Tile to, const PathRules& rules);

} // namespace roam
