#pragma once

/// \file
/// Where the nodes of a forecast's grid lie, and which of them surround a place.

#include "core/modules/sail/earth/projection.h"

#include <array>
#include <optional>
#include <vector>

namespace roam::sail {

/// The four grid nodes around a place, with their bilinear weights.
struct GridCell {
    std::array<std::size_t, 4> nodes;
    std::array<double, 4> weights;
};

/// Evenly spaced nodes along the x axis.
struct GridRow {
    double y = 0;
    double westX = 0;
    double stepX = 1;
    int columns = 0;
    std::size_t firstNode = 0;

    Point node(int column) const { return {westX + column * stepX, y}; }

    auto operator<=>(const GridRow&) const = default;
};

/// At least 2 x 2 nodes on the plane of a projection. They are numbered row by row from the south,
/// and each row from the west.
struct GridGeometry {
    double southY = 0;
    double westX = 0;
    double stepY = 1;
    double stepX = 1;
    int rows = 0;
    int columns = 0;
    Projection projection;
    /// The rows of a Gaussian grid, which are unevenly spaced and may differ in length. The members
    /// above then give the mean step between rows, and the longest row.
    std::vector<GridRow> unevenRows;

    GridRow row(int index) const;
    std::size_t nodeCount() const;
    /// The box around it, in unprojected longitude and latitude.
    Box area() const;
    /// The spacing, rounded so that grids which differ only by the rounding of their corners
    /// compare equal.
    long coarseness() const;
    /// Nothing if the place is outside the grid.
    std::optional<GridCell> cellAround(LatLon place) const;

    auto operator<=>(const GridGeometry&) const = default;
};

} // namespace roam::sail
