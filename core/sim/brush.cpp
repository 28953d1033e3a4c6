#include "core/sim/brush.h"

#include <set>

namespace roam {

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
    const TileRect near = bounds.grown(size);
    std::optional<Tile> previous;
    for (const Point point : points) {
        const Tile tile = Tile::containing(point);
        const Tile clamped{std::clamp(tile.x, near.x, near.endX()),
                           std::clamp(tile.y, near.y, near.endY())};
        for (const Tile centre : tileLine(previous.value_or(clamped), clamped)) {
            for (const Tile offset : tip) {
                if (bounds.contains(centre + offset)) {
                    painted.insert(centre + offset);
                }
            }
        }
        previous = clamped;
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
