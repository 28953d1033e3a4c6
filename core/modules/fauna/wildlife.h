#pragma once

/// \file
/// The herds of generated land. They are made cell by cell as the player first comes near.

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

/// A cell's herds, sorted by home. They follow from the seed and the land as it is generated, and
/// none is so near the cell's border that its animals start beyond it.
std::vector<Herd> wildHerdsIn(const Scene& scene, Tile cell);

} // namespace roam::fauna
