#pragma once

/// \file
/// Lines of equal value, by marching squares.

#include "core/modules/sail/routing/cell_map.h"

#include <limits>

namespace roam::sail {

/// Values at the middles of some cells of one size.
class Raster {
public:
    static constexpr float unknown = std::numeric_limits<float>::infinity();

    /// Keeps the least value that a cell is given.
    void lower(Tile cell, double value);

    /// For each of `levels`, the lines along which the value equals it, in cells. They end where
    /// values are unknown, or differ between neighbours by more than `steepest`.
    std::vector<std::vector<std::vector<Point>>> contours(std::span<const double> levels,
                                                          double steepest) const;

private:
    CellMap<float> m_values{unknown};
    std::vector<Tile> m_cells;
};

} // namespace roam::sail
