#pragma once

#include "core/sim/game_level.h"

namespace roam::fauna {

/// Replaces the herds that `before` spawned with those of `after`, and defines their species. Herds
/// that the user has placed or changed stay where they are in the game's map.
void followSpawns(Scene& scene, const GameLevel& before, const GameLevel& after);

} // namespace roam::fauna
