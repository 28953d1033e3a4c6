#pragma once

#include "core/sim/module.h"

namespace roam::fauna {

/// The module that simulates animals, and wakes those near the player through a linked quadtree.
const Module& faunaModule();
void addToRegistry(Registry& registry);

} // namespace roam::fauna
