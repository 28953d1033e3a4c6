#pragma once

#include "core/sim/module.h"

namespace roam::fauna {

/// Animals, and the linked quadtree that wakes those round the player.
const Module& faunaModule();
void addToRegistry(Registry& registry);

} // namespace roam::fauna
