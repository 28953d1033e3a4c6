#pragma once

/// \file
/// Makes the catalogue's buildings out of the records and the terrain of a save of Zeus.

#include "core/modules/city/zeus/formats/building_records.h"
#include "core/modules/city/zeus/plan/import_check.h"

namespace roam::zeus {

struct SavedBuildings {
    std::vector<Building> buildings; ///< No two overlap.
    /// Plain types, for rubble and for all that the catalogue does not have in that size.
    std::vector<BuildingType> ownTypes;
    std::vector<Tile> recordOrder; ///< The north corners of those that have records, by record.
    SavedState state;              ///< All but its appeal.
};

/// Also lays the roads, roadblocks and strips on `world`, and warns of all that it cannot keep.
SavedBuildings findSavedBuildings(const BuildingRecords& records, const GameTerrain& terrain,
                                  const Catalogue& catalogue, World& world, const Warn& warn);

} // namespace roam::zeus
