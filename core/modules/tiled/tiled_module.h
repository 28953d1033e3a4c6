#pragma once

#include "core/sim/module.h"

namespace roam::tiled {

class Map;
class ObjectPlan;

/// The module that stores an imported Tiled map in a document, with the tools that give its tiles
/// roles. It has no simulation.
const Module& tiledModule();
void addToRegistry(Registry& registry);

/// What a map holds, for `info`.
Value contentsOf(const Map& map, const ObjectPlan& objects);
/// The same, with the roles that its objects are guessed to have.
Value contentsOf(const std::shared_ptr<const Map>& map);

} // namespace roam::tiled
