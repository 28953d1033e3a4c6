#pragma once

#include "core/sim/module.h"

namespace roam::sail {

/// Boats racing by polar and wind, on an Earth chart or on a tile world's painted water.
const Module& sailModule();
void addToRegistry(Registry& registry);

} // namespace roam::sail
