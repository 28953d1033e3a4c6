#pragma once

#include "core/modules/city/zeus/plan/city_settings.h"

namespace roam::zeus {

/// The traits of the walker that a type sends on patrol; null if it sends none.
const WalkerTraits* patrolOf(const Catalogue& catalogue, const BuildingType& type);

/// Of the `allowed` types, the venues that give a level its culture in the least room, once a house
/// has the walkers of `given`. Nothing if they cannot.
std::optional<std::vector<const BuildingType*>>
venuesFor(const Design& design, const LevelFigures& level, std::vector<const BuildingType*> allowed,
          std::span<const BuildingType* const> given);

} // namespace roam::zeus
