#pragma once

/// \file
/// Searches near a building: for a short road to it, and for a place by the road for another.

#include "core/modules/city/zeus/plan/zeus_plan.h"

namespace roam::zeus {

/// The shortest road from a building's edge to an existing one. Empty if that would not be short.
std::vector<Tile> shortRoadTo(const World& world, const TileRect& walls);

struct RoadsidePlace {
    Building building;
    bool isProtected = false; ///< Superintendents keep it safe, or it needs none.
    bool harmsHouses = false; ///< It lowers some house's appeal.
};

/// The best place for a building on the roads that `door` is joined to: one that is protected, then
/// one that harms no house, then the nearest. `scene` may have less than `analysis` was made from.
std::optional<RoadsidePlace> placeByRoad(const Scene& scene, const CityAnalysis& analysis,
                                         const BuildingType& type, Node door);

} // namespace roam::zeus
