#pragma once

#include "core/sim/module.h"

namespace roam::fauna {

/// Animals, and the linked quadtree that wakes those round the player.
const Module& faunaModule();

} // namespace roam::fauna
