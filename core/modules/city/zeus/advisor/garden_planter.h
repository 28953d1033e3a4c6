#pragma once

#include "core/modules/city/advisor/advice.h"
#include "core/modules/city/zeus/plan/zeus_plan.h"

#include <stop_token>

namespace roam::zeus {

/// Something that gains by appeal in steps: a house with its levels, or a fountain.
struct AppealTarget {
    TileRect tiles;         ///< It reads the best of these.
    std::vector<int> steps; ///< The appeal at which it gains, from the least.
    bool isWanted = false;  ///< It is to be raised. Otherwise it must only not be lowered.
};

/// A garden, and the smaller ones that it takes the place of.
struct Planting {
    BuildPlan change;
    int targetsHelped = 0; ///< How many would be a step lower without it.
};

/// Chooses few gardens that raise the wanted targets as far as the free land allows. None is left
/// that no target needs. Gardens at the corners of `spared` are not replaced.
std::vector<Planting> plantGardens(const Scene& scene, const AppealMap& appeal,
                                   std::span<const AppealTarget> targets,
                                   std::span<const Building> spared, const std::stop_token& stop);

} // namespace roam::zeus
