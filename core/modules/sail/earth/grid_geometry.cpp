#include "core/modules/sail/earth/grid_geometry.h"

#include "core/modules/sail/earth/earth.h"

#include <algorithm>

namespace roam::sail {
namespace {

/// Whether the last column is followed by the first.
bool circlesEarth(const GridRow& row, const Projection& projection)
{
    return projection.repeats() && (row.columns + 0.01) * row.stepX >= 360;
}

/// A place on the border is inside, however it rounds.
constexpr double borderSlack = 1e-9;

/// Two neighbouring columns or rows, and how far a place is from the first to the second.
struct GridInterval {
    int first = 0;
    int second = 0;
    double share = 0;
};

inline std::optional<GridInterval> columnsAround(const GridRow& row, const Projection& projection,
                                                 double planeX)
{
    double offset = planeX - row.westX;
    if (projection.repeats()) {
        // Most places need no wrapping, which is slow.
        offset += borderSlack;
        offset = (offset >= 0 && offset < 359 ? offset : wrap360(offset)) - borderSlack;
    }
    const double x = offset / row.stepX;
    const bool circles = circlesEarth(row, projection);
    const int last = circles ? row.columns : row.columns - 1;
    const bool isInside = projection.repeats() ? circles || x <= last + borderSlack
                                               : x >= -borderSlack && x <= last + borderSlack;
    if (!isInside || last < 1) {
        return std::nullopt;
    }
    const int west = std::min(static_cast<int>(x), last - 1);
    return GridInterval{west, west + 1 < row.columns ? west + 1 : 0,
                        std::clamp(x - west, 0.0, 1.0)};
}

std::optional<GridInterval> rowsAround(const GridGeometry& grid, double planeY)
{
    const double y = (planeY - grid.southY) / grid.stepY;
    if (!(y >= -borderSlack && y <= grid.rows - 1 + borderSlack)) {
        return std::nullopt;
    }
    const std::vector<GridRow>& uneven = grid.unevenRows;
    if (uneven.empty()) {
        const int south = std::min(static_cast<int>(y), grid.rows - 2);
        return GridInterval{south, south + 1, std::clamp(y - south, 0.0, 1.0)};
    }
    const auto north =
        std::ranges::upper_bound(uneven.begin() + 1, uneven.end() - 1, planeY, {}, &GridRow::y);
    const int index = static_cast<int>(north - uneven.begin());
    return GridInterval{index - 1, index,
                        std::clamp((planeY - north[-1].y) / (north->y - north[-1].y), 0.0, 1.0)};
}

} // namespace

GridRow GridGeometry::row(int index) const
{
    return unevenRows.empty() ? GridRow{southY + index * stepY, westX, stepX, columns,
                                        static_cast<std::size_t>(index) * columns}
                              : unevenRows[index];
}

std::size_t GridGeometry::nodeCount() const
{
    const GridRow last = row(rows - 1);
    return last.firstNode + last.columns;
}

Box GridGeometry::area() const
{
    const Point corner{westX, southY};
    const bool circles = circlesEarth({southY, westX, stepX, columns}, projection);
    const Point size{circles ? 360 : (columns - 1) * stepX, (rows - 1) * stepY};
    if (projection.isPlain()) {
        return {corner, corner + size};
    }
    // The edges are curved on the Earth, and a pole may lie between them.
    constexpr int pieces = 16;
    const double middleLon = projection.toEarth(corner + size * 0.5).lon;
    std::vector<Point> samples;
    for (int j = 0; j <= pieces; ++j) {
        for (int i = 0; i <= pieces; ++i) {
            const Point sample = corner + Point{size.x * i / pieces, size.y * j / pieces};
            samples.push_back(lonLatPoint(projection.toEarth(sample), middleLon));
        }
    }
    return Box::around(samples);
}

long GridGeometry::coarseness() const
{
    return std::lround(1000 * std::sqrt(stepY * stepX));
}

std::optional<GridCell> GridGeometry::cellAround(LatLon place) const
{
    const Point point = projection.toPlane(place);
    const std::optional<GridInterval> between = rowsAround(*this, point.y);
    if (!between) {
        return std::nullopt;
    }
    const auto cellOf = [northward = between->share](std::size_t south, GridInterval below,
                                                     std::size_t north, GridInterval above) {
        return GridCell{
            {south + below.first, south + below.second, north + above.first, north + above.second},
            {(1 - northward) * (1 - below.share), (1 - northward) * below.share,
             northward * (1 - above.share), northward * above.share}};
    };
    const GridRow south = row(between->first);
    const std::optional<GridInterval> below = columnsAround(south, projection, point.x);
    if (!below) {
        return std::nullopt;
    }
    if (unevenRows.empty()) {
        return cellOf(south.firstNode, *below, south.firstNode + columns, *below);
    }
    const GridRow& north = unevenRows[between->second];
    const std::optional<GridInterval> above = columnsAround(north, projection, point.x);
    if (!above) {
        return std::nullopt;
    }
    return cellOf(south.firstNode, *below, north.firstNode, *above);
}

} // namespace roam::sail
