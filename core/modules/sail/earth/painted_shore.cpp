#include "core/modules/sail/earth/painted_shore.h"

#include "core/world/overview.h"

#include <bit>

namespace roam::sail {
namespace {

/// How far along its way from `start` to `end` a coordinate leaves its cell.
double leavingFraction(double start, double end, int cell)
{
    if (end >= cell && end < cell + 1) {
        return std::numeric_limits<double>::infinity();
    }
    return ((end > start ? cell + 1 : cell) - start) / (end - start);
}

} // namespace

bool PaintedShore::isWater(LatLon place) const
{
    return isWaterTile(Tile::containing(m_frame.toMap(place)));
}

std::optional<ShoreHit> PaintedShore::firstHit(LatLon from, LatLon to) const
{
    // The frame is linear in longitude and latitude, so the step is straight on the tiles too.
    const Point start = m_frame.toMap(from);
    const Point end = m_frame.toMap(to);
    const Tile last = Tile::containing(end);
    Tile tile = Tile::containing(start);
    const bool afloat = isWaterTile(tile);
    while (tile != last && m_world.bounds().grown(1).contains(tile)) {
        const double leavesX = leavingFraction(start.x, end.x, tile.x);
        const double leavesY = leavingFraction(start.y, end.y, tile.y);
        const bool alongX = leavesX <= leavesY;
        const Tile next =
            tile + (alongX ? Tile{end.x > start.x ? 1 : -1, 0} : Tile{0, end.y > start.y ? 1 : -1});
        if (isWaterTile(next) != afloat) {
            return ShoreHit{std::min(leavesX, leavesY), sideOf(std::max(tile, next), alongX, 1)};
        }
        tile = next;
    }
    return std::nullopt;
}

std::vector<ShoreEdge> PaintedShore::edgesNear(LatLon place, double radiusNm) const
{
    const Point centre = m_frame.toMap(place);
    const double radiusTiles = radiusNm * metresPerNm / m_frame.tileM;
    return outline(TileRect::covering(Box{centre, centre}.grown(radiusTiles)), 1);
}

double PaintedShore::horizonNm() const
{
    constexpr double horizonTiles = 64;
    return horizonTiles * m_frame.tileM / metresPerNm;
}

std::vector<ShoreEdge> PaintedShore::outline(const TileRect& area, int stride) const
{
    const TileRect part = area.intersected(m_world.bounds());
    // A generated map is sampled through an overview, because reading tiles that are far apart
    // would generate a whole block for each.
    const bool sampled = m_world.generator() != nullptr && stride > 1;
    Overview overview(m_world, part.grown(2 * stride).intersected(m_world.bounds()),
                      sampled ? static_cast<int>(std::bit_floor<unsigned>(stride)) : 1);
    const auto isAfloat = [&](Tile tile) {
        return sampled ? m_world.contains(tile) && roam::isWater(overview.at(tile).land)
                       : isWaterTile(tile);
    };
    std::vector<ShoreEdge> edges;
    std::vector<char> rowAbove;
    for (int x = part.x; x < part.endX() + stride; x += stride) {
        rowAbove.push_back(isAfloat({x, part.y - stride}));
    }
    for (int y = part.y; y < part.endY() + stride; y += stride) {
        bool before = isAfloat({part.x - stride, y});
        Tile tile{part.x, y};
        for (char& above : rowAbove) {
            const bool here = isAfloat(tile);
            if (here != before) {
                edges.push_back(sideOf(tile, true, stride));
            }
            if (here != (above != 0)) {
                edges.push_back(sideOf(tile, false, stride));
            }
            above = before = here;
            tile.x += stride;
        }
    }
    return edges;
}

bool PaintedShore::isWaterTile(Tile tile) const
{
    return m_world.contains(tile) && roam::isWater(m_world.land.at(tile));
}

ShoreEdge PaintedShore::sideOf(Tile corner, bool northWest, int size) const
{
    const Point start{1.0 * corner.x, 1.0 * corner.y};
    const Point side = northWest ? Point{0, 1} : Point{1, 0};
    return {m_frame.toLatLon(start), m_frame.toLatLon(start + side * size)};
}

} // namespace roam::sail
