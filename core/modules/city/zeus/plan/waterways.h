#pragma once

/// \file
/// The rules for what stands in the water: bridges, and the buildings of the shore.

#include "core/modules/city/model/design.h"
#include "core/modules/city/zeus/city_names.h"

#include <set>

namespace roam::zeus {

/// Checks the bridge that has this tile. `seen` gets all its tiles, so that a caller can check each
/// bridge once.
CheckResult checkBridge(const World& world, Tile tile, std::set<Tile>& seen);

/// Checks that a building's water row is in the water, with room for boats round it.
CheckResult checkShore(const World& world, const Footprint& footprint);

/// Whether ships can get from a tile of water to the edge of the map.
bool reachesSea(const World& world, Tile tile);

} // namespace roam::zeus
