#pragma once

/// \file
/// Finds the land and the roads in a grid of signs, and what the text cannot show of them.

#include "core/modules/city/formats/layout_buildings.h"

namespace roam {

/// The land that a tile of a building must have under it: grass if any will do.
Land impliedLand(const city::Catalogue& catalogue, const city::BuildingType& type,
                 const city::Footprint& footprint, Tile tile);

struct FoundGround {
    TileRect bounds; ///< The grid, and all that reaches out of it.
    /// In the grid's coordinates, row by row.
    std::vector<city::Patch<Land>> land;
    std::vector<city::Patch<city::Paving>> roads;
    std::vector<Tile> addedStrips;
    std::vector<Message> notes;
};

FoundGround findGround(const LayoutCells& cells, const std::vector<FoundBuilding>& buildings,
                       const city::Catalogue& catalogue);

} // namespace roam
