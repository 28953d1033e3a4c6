#pragma once

#include "core/sim/module.h"

namespace roam::tiled {

class Map;

/// The module that stores an imported Tiled map in a document, with the tools that give its tiles
/// roles. It has no simulation.
const Module& tiledModule();
void addToRegistry(Registry& registry);

/// What a map holds, for `info`.
Value contentsOf(const Map& map);

} // namespace roam::tiled
