#pragma once

/// \file
/// Where objects lie, in the map's cells: as Tiled shows them, with their rotation and their
/// layer's offset.

#include "core/modules/tiled/map.h"

namespace roam::tiled {

struct Outline {
    std::vector<Point> points; ///< Never empty. A point object has one.
    bool closed = true;
};

/// For a tile object, this is the box round its tile.
Outline outlineOf(const MapObject& object, const MapLayer& layer, const Map& map);
/// What blocks the way if the object is a wall: its tile's collision shapes, or else its outline.
std::vector<Outline> solidPartsOf(const MapObject& object, const MapLayer& layer, const Map& map);

/// Gathers the cells that walls block. A cell is blocked if its centre is inside a wall. Where a
/// wall passes between two centres, the nearer cell is blocked, so that a thin wall has no gap.
class WallRaster {
public:
    /// The limit on the work, in cells. Each edge counts `cellsPerCrossing` in each row and column.
    static constexpr std::int64_t maxCells = 1 << 27;
    static constexpr int cellsPerCrossing = 8;

    /// Cells outside `area` are left out.
    explicit WallRaster(const TileRect& area) : m_area(area) {}

    /// Returns false once the walls are over the limit.
    bool add(const Outline& wall);
    SharedCells finish() { return m_cells.finish(); }

private:
    /// Blocks cells along the lines through the centres of the rows or, with `transposed`, of the
    /// columns. Returns whether any line meets the wall.
    bool scan(const Outline& wall, bool transposed);
    void block(const TileRect& row);

    TileRect m_area;
    CellBudget m_budget;
    CellsBuilder m_cells{m_budget};
    std::int64_t m_cellsLeft = maxCells;
};

} // namespace roam::tiled
