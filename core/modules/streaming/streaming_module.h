#pragma once

#include "core/sim/module.h"

namespace roam::streaming {

/// The module that simulates which chunks a game would keep in memory near the player. It also has
/// the brushes for the resource, roof and effect layers.
const Module& streamingModule();
void addToRegistry(Registry& registry);

} // namespace roam::streaming
