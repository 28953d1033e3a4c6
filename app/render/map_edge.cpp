#include "app/render/map_edge.h"

#include "app/render/land.h"

namespace roam::render {
namespace {

constexpr QRgb shadedBank = 0xff6f5540; ///< It faces +x.
constexpr QRgb sunlitBank = 0xff9a7852; ///< It faces +y.

/// Interpolates between two premultiplied colours.
QRgb blend(QRgb under, QRgb over, double fraction)
{
    return fraction <= 0   ? under
           : fraction >= 1 ? over
                           : colours::mix({under}, {over}, fraction).argb;
}

double bankTilesOf(const PixelGrid& grid)
{
    return grid.isometric ? 0.35 : 0;
}

/// What shows at a point of a map that is a whole rectangle, given the colour of its land.
QRgb cutToRectangle(QRgb land, QRgb nothing, Point point, const Box& map, const PixelGrid& grid)
{
    const auto coverage = [&](double tilesInside) { return tilesInside * grid.scale + 0.5; };
    const Point beyond = point - map.max;
    // Going down the screen, x and y grow equally, so this is the distance down the bank.
    const double drop = std::max(beyond.x, beyond.y);
    const double inside =
        std::min(std::min(point.x, point.y) - std::max(drop, 0.0), bankTilesOf(grid) - drop);
    if (grid.isometric) {
        land = blend(land, beyond.x > beyond.y ? shadedBank : sunlitBank, coverage(drop));
    }
    return blend(nothing, land, coverage(inside));
}

/// The edge that tiles of Land::OffMap give to the part of a map that is in a window.
class RaggedEdge {
public:
    RaggedEdge(const World& world, const PixelGrid& grid)
        : m_grid(grid), m_tiles(TileRect::covering(grid.visible()).grown(3))
    {
        for (const Tile tile : m_tiles.intersected(world.bounds())) {
            if (world.land.at(tile) == Land::OffMap) {
                m_isNear.resize(m_tiles.area());
                for (const Tile near : TileRect::of(tile).grown(1).intersected(m_tiles)) {
                    m_isNear[cellOf(near)] = true;
                }
            }
        }
        for (const Tile tile : isEmpty() ? TileRect() : m_tiles) {
            m_isOnMap.push_back(world.isOnMap(tile));
        }
    }

    bool isEmpty() const { return m_isNear.empty(); }
    bool isNear(Point point) const
    {
        return !isEmpty() && m_isNear[cellOf(Tile::containing(point))];
    }

    /// What shows at a pixel, given the colour of its land. Four samples smooth the edge.
    QRgb cut(QRgb land, QRgb nothing, Tile pixel) const
    {
        const auto sample = [&](double x, double y) {
            return colourAt(land, nothing, m_grid.toMap({pixel.x + x, pixel.y + y}));
        };
        const auto average = [](QRgb a, QRgb b) { return a == b ? a : blend(a, b, 0.5); };
        return average(average(sample(0.375, 0.125), sample(0.875, 0.375)),
                       average(sample(0.625, 0.875), sample(0.125, 0.625)));
    }

private:
    std::size_t cellOf(Tile tile) const
    {
        return (tile.y - m_tiles.y) * m_tiles.width + tile.x - m_tiles.x;
    }
    bool isOnMap(Tile tile) const { return m_isOnMap[cellOf(tile)]; }

    QRgb colourAt(QRgb land, QRgb nothing, Point point) const
    {
        const Tile tile = Tile::containing(point);
        if (isOnMap(tile)) {
            return land;
        }
        // Going up the screen leaves the tile by one far side, and the next tile by the other.
        const Point within{point.x - tile.x, point.y - tile.y};
        const bool leavesAlongX = within.x < within.y;
        const double bankTiles = bankTilesOf(m_grid);
        if (std::min(within.x, within.y) < bankTiles &&
            isOnMap(tile - (leavesAlongX ? Tile{1, 0} : Tile{0, 1}))) {
            return leavesAlongX ? shadedBank : sunlitBank;
        }
        if (std::max(within.x, within.y) < bankTiles && isOnMap(tile - Tile{1, 1})) {
            return leavesAlongX ? sunlitBank : shadedBank;
        }
        return nothing;
    }

    const PixelGrid& m_grid;
    TileRect m_tiles;
    /// By tile. Both are empty if no tile of the window is Land::OffMap.
    std::vector<bool> m_isNear;
    std::vector<bool> m_isOnMap;
};

} // namespace

void cutToMap(QImage& image, const World& world, const PixelGrid& grid, const QColor& voidColour)
{
    const Box map = world.bounds().box();
    const Box inner = map.grown(-1 / grid.scale);
    const bool isInside = inner.contains(grid.visible().min) && inner.contains(grid.visible().max);
    const QRgb nothing = qPremultiply(voidColour.rgba());
    auto* pixel = reinterpret_cast<QRgb*>(image.bits());
    const TileRect pixels{0, 0, image.width(), image.height()};
    std::optional<RaggedEdge> ragged;
    if (grid.scale >= minDetailedScale) {
        ragged.emplace(world, grid);
    } else if (isInside) {
        std::replace(pixel, pixel + pixels.area(), QRgb(), nothing);
    }
    if (isInside && (!ragged || ragged->isEmpty())) {
        return;
    }
    for (const Tile place : pixels) {
        const Point point = grid.toMap({place.x + 0.5, place.y + 0.5});
        if (*pixel == 0) {
            *pixel = nothing;
        } else if (ragged && ragged->isNear(point)) {
            *pixel = ragged->cut(*pixel, nothing, place);
        } else {
            *pixel = cutToRectangle(*pixel, nothing, point, map, grid);
        }
        ++pixel;
    }
}

} // namespace roam::render
