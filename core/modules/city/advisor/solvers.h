#pragma once

#include "core/sim/solver.h"

namespace roam::city {

/// "places" ranks the places for one building or roadblock, and "district" plans a whole district.
/// There are none if the rule set has no advisor.
std::vector<Solver> citySolvers(const Scene& scene);

} // namespace roam::city
