#pragma once

#include "core/sim/module.h"

namespace roam::tiled {

class Map;

/// Carries a Tiled map in a document, with the tools that give its tiles roles. It simulates
/// nothing.
const Module& tiledModule();
void addToRegistry(Registry& registry);

/// What a map holds, for `info`.
Value contentsOf(const Map& map);

} // namespace roam::tiled
