#include "app/render/ground.h"

#include "app/render/land.h"
#include "app/render/map_edge.h"
#include "core/base/random.h"

#include <QPainter>

#include <bit>
#include <memory>

namespace roam::render {
namespace {

using art::Scenery;
using enum Scenery::Kind;

/// Returns a bit for each neighbour that holds the same kind of structure as the tile. A diagonal
/// neighbour counts only if the two neighbours beside it do too.
unsigned joinsAt(const World& world, Tile tile)
{
    const std::uint32_t own = world.building.at(tile).id;
    const auto joins = [&](Tile step) {
        const std::uint32_t id =
            world.contains(tile + step) ? world.building.at(tile + step).id : structure::none;
        return structure::isRoad(own) ? structure::isRoad(id) : id == own;
    };
    unsigned bits = 0;
    for (std::size_t bit = 0; bit < Scenery::neighbours.size(); ++bit) {
        const Tile step = Scenery::neighbours[bit];
        if (joins({step.x, 0}) && joins({0, step.y}) && joins(step)) {
            bits |= 1U << bit;
        }
    }
    return bits;
}

bool isAwayFromShore(const World& world, Tile tile)
{
    const bool wet = isWater(world.land.at(tile));
    return std::ranges::all_of(Scenery::neighbours, [&](Tile step) {
        return world.contains(tile + step) ? isWater(world.land.at(tile + step)) == wet : !wet;
    });
}

/// A ramp crosses its cliff, so it runs along x if there is more cliff beside it along y.
bool rampRunsAlongX(const World& world, Tile tile)
{
    const auto cliffsAlong = [&](Tile step) {
        return std::ranges::count_if(
            std::array{tile + step, tile + step + step, tile - step, tile - step - step},
            [&](Tile near) { return world.contains(near) && world.land.at(near) == Land::Cliff; });
    };
    return cliffsAlong({0, 1}) > cliffsAlong({1, 0});
}

/// What grows or lies on a tile that is not built on.
std::optional<Scenery> wildScenery(const World& world, Tile tile, double scale,
                                   RandomStream& random)
{
    constexpr double minScaleForSmallThings = 9;
    const int variant = random.below(12);
    const auto oneIn = [&](int tiles, Scenery::Kind kind) -> std::optional<Scenery> {
        if (scale >= minScaleForSmallThings && random.below(tiles) == 0 &&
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
    case Land::Marsh: return Scenery{Reeds, variant};
    case Land::Cliff: return Scenery{Crag, variant};
    case Land::Ramp: return Scenery{Steps, rampRunsAlongX(world, tile) ? 1 : 0};
    case Land::Ore: return Scenery{OreRocks, variant};
    case Land::Scrub: return Scenery{Bushes, variant};
    case Land::OffMap: return std::nullopt;
    default: return oneIn(4, Tuft);
    }
}

/// Returns a cottage only for the first of its four tiles. The tiles of an incomplete cottage are
/// drawn as walls.
std::optional<PlacedScenery> builtScenery(const World& world, Tile tile, RandomStream& random)
{
    const std::uint32_t built = world.building.at(tile).id;
    const TileRect lot{tile.x & ~1, tile.y & ~1, 2, 2};
    bool isCottage = built == structure::cottage;
    for (const Tile part : lot) {
        isCottage = isCottage && world.building.at(part).id == built;
    }
    if (!isCottage) {
        return PlacedScenery{{built == structure::lane ? Lane : Wall, 0, joinsAt(world, tile)},
                             tile.centre()};
    }
    if (tile != lot.corner()) {
        return std::nullopt;
    }
    const int roof = world.roof.at(tile) % Scenery::roofs;
    return PlacedScenery{{Cottage, roof + Scenery::roofs * random.below(6)}, lot.box().centre()};
}

void addSceneryAt(const World& world, Tile tile, double scale, std::vector<PlacedScenery>& all)
{
    const std::uint32_t built = world.building.at(tile).id;
    RandomStream random{noise(tile.x, tile.y)};
    if (structure::isRoad(built)) {
        const unsigned joins = joinsAt(world, tile);
        const Scenery::Kind onLand = built == structure::plaza ? Plaza : Road;
        const Scenery::Kind kind = isWater(world.land.at(tile)) ? Bridge : onLand;
        all.push_back({{kind, random.below(3), joins}, tile.centre()});
        if (built == structure::roadblock) {
            all.push_back({{Barrier, 0, joins}, tile.centre()});
        }
    } else if (structure::isStrip(built)) {
        const int flowers = built == structure::avenueStrip ? 1 : 2;
        all.push_back({{Strip, (tile.x + tile.y) % 2 * flowers}, tile.centre()});
    } else if (structure::isScenery(built)) {
        if (const std::optional<PlacedScenery> placed = builtScenery(world, tile, random)) {
            all.push_back(*placed);
        }
    } else if (built == structure::none) {
        if (const auto wild = wildScenery(world, tile, scale, random)) {
            const Point stray{random.real(-0.22, 0.22), random.real(-0.22, 0.22)};
            const bool fillsTile = wild->kind == Crag || wild->kind == Steps;
            all.push_back({*wild, tile.centre() + (fillsTile ? Point() : stray)});
        }
    }
}

} // namespace

std::vector<PlacedScenery> sceneryIn(const World& world, const PixelGrid& grid)
{
    const QRectF reach =
        QRectF(grid.rect()) + QMarginsF(2.5, 2, 2.5, 3) * grid.scale + QMarginsF(3, 3, 3, 3);
    std::vector<PlacedScenery> all;
    for (const Tile tile :
         TileRect::covering(grid.visible().grown(Ground::reachTiles)).intersected(world.bounds())) {
        if (reach.contains(grid.toWindow(tile.centre()))) {
            addSceneryAt(world, tile, grid.scale, all);
        }
    }
    std::ranges::stable_sort(all, {}, [](const PlacedScenery& each) {
        if (each.scenery.kind == Plaza) {
            return -0.5; // A plaza covers the ends of the roads that reach into it.
        }
        const bool liesFlat = each.scenery.kind == Road || each.scenery.kind == Lane;
        return liesFlat ? -1 : each.place.x + each.place.y;
    });
    return all;
}

void Ground::paint(QPainter& painter, const PixelGrid& grid, const Scenery& scenery, Point place)
{
    // Above this scale no image is cached, because few things are in view and each would be large.
    constexpr double largestImageScale = 160;
    const quint64 key = noise(std::bit_cast<quint64>(grid.scale), grid.isometric, scenery.kind,
                              scenery.variant, scenery.joins);
    if (const art::CachedDrawing* found = m_drawings.object(key)) {
        found->paint(painter, grid.toPixel(place), grid.scale, grid.rect());
        return;
    }
    auto cached =
        std::make_unique<art::CachedDrawing>(art::drawingOf(scenery, grid.isometric, grid.scale));
    if (grid.scale <= largestImageScale) {
        cached->prepare(grid.scale);
    }
    cached->paint(painter, grid.toPixel(place), grid.scale, grid.rect());
    const qsizetype bytes = cached->bytes();
    m_drawings.insert(key, cached.release(), bytes);
}

QImage Ground::image(const World& world, const PixelGrid& grid, const QColor& voidColour)
{
    QImage image = landImage(world, grid);
    cutToMap(image, world, grid, voidColour);
    if (grid.scale >= minDetailedScale) {
        QPainter painter(&image);
        for (const auto& [scenery, place] : sceneryIn(world, grid)) {
            paint(painter, grid, scenery, place);
        }
    }
    return image;
}

} // namespace roam::render
