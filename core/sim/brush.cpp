#include "core/sim/brush.h"

#include <set>
#include <utility>

namespace roam {
namespace {

/// The line of tiles along the part of a segment that is in `box`. Zoomed out, the pointer can be
/// millions of tiles off the map.
std::vector<Tile> tilesWithin(const Box& box, Point from, Point to)
{
    double first = 0;
    double last = 1;
    for (const auto axis : {&Point::x, &Point::y}) {
        const double delta = to.*axis - from.*axis;
        const double toMin = box.min.*axis - from.*axis;
        const double toMax = box.max.*axis - from.*axis;
        if (delta != 0) {
            first = std::max(first, std::min(toMin / delta, toMax / delta));
            last = std::min(last, std::max(toMin / delta, toMax / delta));
        } else if (toMin > 0 || toMax < 0) {
            return {};
        }
    }
    const auto tileAt = [&](double along) {
        return Tile::containing({std::lerp(from.x, to.x, along), std::lerp(from.y, to.y, along)});
    };
    return first <= last ? tileLine(tileAt(first), tileAt(last)) : std::vector<Tile>();
}

} // namespace

std::vector<Tile> Stroke::paintedTiles(const TileRect& bounds) const
{
    std::vector<Tile> tip;
    const double middle = size % 2 == 0 ? 0.5 : 0;
    for (const Tile offset : TileRect{-(size - 1) / 2, -(size - 1) / 2, size, size}) {
        if (Point{offset.x - middle, offset.y - middle}.length() <= size / 2.0) {
            tip.push_back(offset);
        }
    }

    std::set<Tile> painted;
    const Box near = bounds.grown(size).box();
    Point previous = points.front();
    for (const Point point : points) {
        for (const Tile centre : tilesWithin(near, std::exchange(previous, point), point)) {
            for (const Tile offset : tip) {
                if (bounds.contains(centre + offset)) {
                    painted.insert(centre + offset);
                }
            }
        }
    }
    return {painted.begin(), painted.end()};
}

std::vector<TileRect> rowsOf(std::span<const Tile> sortedTiles)
{
    std::vector<TileRect> rows;
    for (const Tile tile : sortedTiles) {
        if (!rows.empty() && rows.back().y == tile.y && rows.back().endX() == tile.x) {
            ++rows.back().width;
        } else {
            rows.push_back(TileRect::of(tile));
        }
    }
    return rows;
}

} // namespace roam
