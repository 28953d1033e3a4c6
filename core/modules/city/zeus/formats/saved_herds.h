#pragma once

#include "core/modules/city/zeus/formats/block_table.h"
#include "core/sim/scene.h"

namespace roam::zeus {

/// Adds the sheep, goats and cattle of a save to its city. Only their numbers can be read, so each
/// goes on the free meadow nearest to a building that keeps it, and a warning says so.
Status addSavedHerds(const BlockTable& blocks, Scene& scene, const Warn& warn);

} // namespace roam::zeus
