#pragma once

/// \file
/// Finds the buildings in a grid of signs.

#include "core/modules/city/formats/layout_cells.h"

namespace roam {

enum class GridStyle {
    Exact,   ///< Each sign fills its footprint. Reading stops at the first that does not.
    Letters, ///< A letter may also stand once, with blanks for the rest of its footprint.
    Words,   ///< The same, and a building may reach out of the grid on any side.
};

struct FoundBuilding {
    const city::BuildingType* type = nullptr;
    city::Building building;
    Tile sign; ///< The cell that names it.
    bool isNamedOnce = false;
    bool isPlaceGuessed = false;
    bool isTurnGuessed = false;

    city::Footprint footprint() const { return city::Footprint::of(*type, building); }
};

/// Cells whose sign is unknown, or makes no whole building.
struct Misfit {
    Tile first;
    Tile flaw; ///< The first tile of the footprint that holds something else.
    std::vector<Tile> tiles;
};

struct FoundBuildings {
    std::vector<FoundBuilding> buildings; ///< In the grid's coordinates, which may be negative.
    std::vector<Misfit> misfits;
    int unusedDetails = 0;
};

/// `details` are buildings that comments describe. Each is used if the grid has its sign there.
FoundBuildings findBuildings(const LayoutCells& cells, GridStyle style,
                             const city::Catalogue& catalogue,
                             const std::vector<city::Building>& details);

} // namespace roam
