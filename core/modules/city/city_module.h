#pragma once

#include "core/sim/module.h"

namespace roam::city {

/// Roads, buildings and the walkers that serve them. Each game adds a RuleSet to this module.
const Module& cityModule();
void addToRegistry(Registry& registry);

} // namespace roam::city
