#pragma once

#include "core/modules/city/zeus/designer/site.h"

namespace roam::zeus {

/// A set of a site's cells that are road, for editing.
class RoadGrid {
public:
    explicit RoadGrid(const Site& site, std::span<const Tile> tiles = {});

    bool has(Cell cell) const { return m_isRoad[cell]; }
    bool has(Tile tile) const
    {
        return m_site->frame().contains(tile) && has(m_site->cellOf(tile));
    }
    /// A tile outside the area is not set, and makes the grid unsound.
    void set(Tile tile, bool isRoad = true);
    int waysAt(Cell cell) const;
    std::vector<Tile> tiles() const;
    /// The cells of each network.
    std::vector<std::vector<Cell>> networks() const;

    /// Takes away every dead end, back to its junction, except those that end on one of `spared`.
    void pruneDeadEnds(std::span<const Tile> spared = {});
    /// Whether it lies on land that takes road, clear of other roads, and is nowhere two tiles
    /// wide.
    bool isSound() const;

private:
    const Site* m_site;
    std::vector<bool> m_isRoad;
    bool m_leavesArea = false;
};

/// Whether a block's open road may lie on a cell.
bool takesOpenRoad(const Site& site, Cell cell);

} // namespace roam::zeus
