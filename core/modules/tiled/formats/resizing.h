#pragma once

#include "core/engine/scenario.h"

namespace roam::tiled {

/// Makes the world cover `area`, which is given in its present tiles and starts at or before 0, 0.
/// What is on the map keeps its place in the Tiled map, and so gets new numbers: the terrain, the
/// player, buildings, races, Live edits and the places in breakpoints. Modules that follow the
/// game's level are left for announceLevel().
Status resizeWorld(Scenario& scenario, const TileRect& area);

} // namespace roam::tiled
