#pragma once

/// \file
/// What the advisor can be asked to place, and where that may stand.

#include "core/modules/city/advisor/advice.h"

namespace roam::city {

/// Whether it sends walkers, and is no house.
bool isServiceBuilding(const BuildingType& type);
/// The type of this name, if it is a service building.
Result<const BuildingType*> serviceBuilding(const Catalogue& catalogue, std::string_view name);
Services servicesOf(const Catalogue& catalogue, const BuildingType& type);

/// The legal places that serve alike: in most games, those with the same exit and entry tiles.
struct PlacementGroup {
    std::vector<WalkerSpawner> spawners;
    std::vector<Building> places;
};

/// Every legal place that has an exit tile. A type with a road of its own is tried only where that
/// would lie on a road that is there.
std::vector<PlacementGroup> placementGroupsFor(const Scene& scene, const CityGraph& graph,
                                               const BuildingType& type);

/// Every road tile that may take a roadblock.
std::vector<Node> roadblockPlaces(const Scene& scene, const RoadGraph& roads);

} // namespace roam::city
