#include "core/sim/drawing/draw_list.h"

namespace roam {

void ShapeBatch::line(std::span<const Point> through, EntityId entity)
{
    shapes.push_back({points.size(), through.size(), false, entity});
    points.insert(points.end(), through.begin(), through.end());
}

void ShapeBatch::line(Point from, Point to, EntityId entity)
{
    line(std::array{from, to}, entity);
}

void ShapeBatch::polygon(std::span<const Point> corners, EntityId entity)
{
    line(corners, entity);
    shapes.back().closed = true;
}

void ShapeBatch::box(const Box& area, EntityId entity)
{
    polygon(area.corners(), entity);
}

void ShapeBatch::outline(std::span<const Tile> tiles)
{
    std::vector<Tile> sorted(tiles.begin(), tiles.end());
    std::ranges::sort(sorted);
    for (const Tile place : sorted) {
        const std::array corners = TileRect::of(place).box().corners();
        for (std::size_t side = 0; side < corners.size(); ++side) {
            if (!std::ranges::binary_search(sorted, place + edgeSteps[side])) {
                line(corners[side], corners[(side + 1) % corners.size()]);
            }
        }
    }
}

void DrawList::append(const DrawList& other)
{
    batches.insert(batches.end(), other.batches.begin(), other.batches.end());
    sprites.insert(sprites.end(), other.sprites.begin(), other.sprites.end());
    markers.insert(markers.end(), other.markers.begin(), other.markers.end());
    labels.insert(labels.end(), other.labels.begin(), other.labels.end());
}

} // namespace roam
