#pragma once

#include "core/modules/city/model/city_graph.h"
#include "core/modules/city/zeus/city_names.h"

namespace roam::zeus {

/// A fountain on a tile of little appeal counts as half as well staffed, and an agora with no
/// vendor has no staff. The appeal of houses is left out, since their levels depend on the walkers.
void adjustStaffing(const World& world, const Design& design, std::span<WalkerSpawner> spawners);

/// Whether a change of appeal from something in `area` could reach such a fountain.
bool isNearFountain(const Design& design, const TileRect& area);

} // namespace roam::zeus
