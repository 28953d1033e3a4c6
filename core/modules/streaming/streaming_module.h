#pragma once

#include "core/sim/module.h"

namespace roam::streaming {

/// The chunks that a game would hold round the player, and the painting of three layers.
const Module& streamingModule();
void addToRegistry(Registry& registry);

} // namespace roam::streaming
