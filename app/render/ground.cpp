#include "app/render/ground.h"

#include "app/render/land.h"
#include "core/base/random.h"

#include <QPainter>

#include <bit>
#include <memory>

namespace roam::render {
namespace {

using art::Scenery;
using enum Scenery::Kind;

/// The neighbours that are road; corners count only between two sides that do.
unsigned joinsAt(const World& world, Tile tile)
{
    const auto isRoad = [&](Tile step) {
        return world.contains(tile + step) && structure::isRoad(world.building.at(tile + step).id);
    };
    unsigned joins = 0;
    for (std::size_t bit = 0; bit < Scenery::neighbours.size(); ++bit) {
        const Tile step = Scenery::neighbours[bit];
        if (isRoad({step.x, 0}) && isRoad({0, step.y}) && isRoad(step)) {
            joins |= 1U << bit;
        }
    }
    return joins;
}

bool isAwayFromShore(const World& world, Tile tile)
{
    const bool wet = isWater(world.land.at(tile));
    return std::ranges::all_of(Scenery::neighbours, [&](Tile step) {
        return world.contains(tile + step) ? isWater(world.land.at(tile + step)) == wet : !wet;
    });
}

/// What grows or lies on a tile that is not built on.
std::optional<Scenery> wildScenery(const World& world, Tile tile, double scale,
                                   RandomStream& random)
{
    constexpr double leastScaleForSmallThings = 9;
    const int variant = random.below(12);
    const auto oneIn = [&](int tiles, Scenery::Kind kind) -> std::optional<Scenery> {
        if (scale >= leastScaleForSmallThings && random.below(tiles) == 0 &&
            isAwayFromShore(world, tile)) {
            return Scenery{kind, variant};
        }
        return std::nullopt;
    };
    switch (world.land.at(tile)) {
    case Land::Forest: return Scenery{Tree, variant};
    case Land::Rock: return Scenery{Rocks, variant};
    case Land::Meadow: return oneIn(1, Flowers);
    case Land::Sand: return oneIn(4, Pebbles);
    case Land::Water:
    case Land::DeepWater: return oneIn(14, Ripple);
    default: return oneIn(4, Tuft);
    }
}

struct Placed {
    Scenery scenery;
    Point place;
};

/// The scenery that may reach into the window: roads first, then the rest from the back.
std::vector<Placed> sceneryIn(const World& world, const PixelGrid& grid)
{
    const QRectF reach =
        QRectF(grid.rect()) + QMarginsF(2, 1.5, 1.5, 2.5) * grid.scale + QMarginsF(3, 3, 3, 3);
    std::vector<Placed> roads;
    std::vector<Placed> others;
    for (const Tile tile :
         TileRect::covering(grid.visible().grown(Ground::reachTiles)).intersected(world.bounds())) {
        if (!reach.contains(grid.toWindow(tile.centre()))) {
            continue;
        }
        const std::uint32_t built = world.building.at(tile).id;
        RandomStream random{noise(tile.x, tile.y)};
        if (structure::isRoad(built)) {
            const unsigned joins = joinsAt(world, tile);
            const Scenery::Kind kind = isWater(world.land.at(tile)) ? Bridge : Road;
            (kind == Road ? roads : others)
                .push_back({{kind, random.below(3), joins}, tile.centre()});
            if (built == structure::roadblock) {
                others.push_back({{Barrier, 0, joins}, tile.centre()});
            }
        } else if (structure::isStrip(built)) {
            const int flowers = built == structure::avenueStrip ? 1 : 2;
            others.push_back({{Strip, (tile.x + tile.y) % 2 * flowers}, tile.centre()});
        } else if (built == structure::none) {
            if (const auto wild = wildScenery(world, tile, grid.scale, random)) {
                const Point stray{random.real(-0.22, 0.22), random.real(-0.22, 0.22)};
                others.push_back({*wild, tile.centre() + stray});
            }
        }
    }
    roads.insert(roads.end(), others.begin(), others.end());
    return roads;
}

} // namespace

void Ground::paint(QPainter& painter, const PixelGrid& grid, const Scenery& scenery, Point place)
{
    // Beyond this, few things are in view, and their images would be large.
    constexpr double largestImageScale = 160;
    const quint64 key = noise(std::bit_cast<quint64>(grid.scale), grid.isometric, scenery.kind,
                              scenery.variant, scenery.joins);
    if (const art::Stamp* cached = m_stamps.object(key)) {
        cached->paint(painter, grid.toPixel(place), grid.scale, grid.rect());
        return;
    }
    auto stamp = std::make_unique<art::Stamp>(art::drawingOf(scenery, grid.isometric, grid.scale));
    if (grid.scale <= largestImageScale) {
        stamp->prepare(grid.scale);
    }
    stamp->paint(painter, grid.toPixel(place), grid.scale, grid.rect());
    const qsizetype bytes = stamp->bytes();
    m_stamps.insert(key, stamp.release(), bytes);
}

QImage Ground::image(const World& world, const PixelGrid& grid, const QColor& voidColour)
{
    QImage image = landImage(world, grid);
    cutToMap(image, world, grid, voidColour);
    if (grid.scale >= leastDetailedScale) {
        QPainter painter(&image);
        for (const auto& [scenery, place] : sceneryIn(world, grid)) {
            paint(painter, grid, scenery, place);
        }
    }
    return image;
}

} // namespace roam::render
