#pragma once

#include "core/sim/module.h"

namespace roam::tide {

/// The example of docs/modules.md: a gauge, on which the water rises to 100 cm and falls to 0.
void addToRegistry(Registry& registry);

} // namespace roam::tide
