#pragma once

/// \file
/// Wild herds on a generated map. They are spawned one cell at a time, when the player first comes
/// near.

#include "core/modules/fauna/design.h"

namespace roam::fauna {

inline constexpr int wildCellTiles = 64;

constexpr Tile wildCellOf(Tile tile)
{
    return {floorDiv(tile.x, wildCellTiles), floorDiv(tile.y, wildCellTiles)};
}

/// The columns and rows of the cells that are visited while the player is at `player`: those of the
/// active pages and one more all round, out to a limit.
TileRect visitedCells(const PageGrid& grid, int radius, SubtilePosition player, const World& world);

/// A cell's herds, sorted by home. They depend only on the seed and the unedited generated land. No
/// herd is so near the cell's border that its animals start beyond it.
std::vector<Herd> wildHerdsIn(const Scene& scene, Tile cell);

} // namespace roam::fauna
