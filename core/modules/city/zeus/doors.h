#pragma once

/// \file
/// The road tiles by which walkers leave a building and come back to it.

#include "core/modules/city/model/design.h"
#include "core/modules/city/model/roads.h"
#include "core/modules/city/zeus/city_names.h"

namespace roam::zeus {

/// The first road tile that shares an edge with the building, clockwise from north; noNode if there
/// is none. An agora's is the north end of its own road.
Node exitOf(const World& world, const RoadGraph& roads, const BuildingType& type,
            const Building& building);

/// Where water carriers and healers go home to: the first road tile, row by row, in the ring round
/// the building or, failing that, in the second ring.
Node entryOf(const World& world, const RoadGraph& roads, const TileRect& footprint);

} // namespace roam::zeus
