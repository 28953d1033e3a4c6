#include "app/render/tiled/tiled_ground.h"

#include "app/render/tiled/tiled_layers.h"
#include "app/render/tiled/tiled_shapes.h"
#include "core/sim/brush.h"
#include "core/world/load_queue.h"

#include <QPainter>

namespace roam::render {
namespace {

QPolygonF cornersInWindow(const TileRect& area, const PixelGrid& grid)
{
    QPolygonF corners;
    for (const Point corner : area.box().corners()) {
        corners << grid.toWindow(corner);
    }
    return corners;
}

/// Whether a tile still has the land and road that its role gives it. A city's buildings are
/// ignored, because they are sprites that are drawn over any ground.
bool looksLike(tiled::Footing footing, Land land, BuildingCell built)
{
    const bool isSprite = built.collision() != 0 && !structure::isScenery(built.id);
    const std::uint32_t shown = isSprite ? structure::none : built.id;
    return land == footing.land && shown == (footing.road ? structure::road : structure::none);
}

} // namespace

TiledGround::TiledGround(const tiled::Design& design, const World& world)
    : m_design(design),
      m_world(world),
      m_images(design.map),
      m_blocksWithRoles(design.blocksWithRoles(world))
{
}

bool TiledGround::isFor(const tiled::Design& design, const World& world) const
{
    return design.map == m_design.map && design.origin == m_design.origin &&
           world.bounds() == m_world.bounds() && world.land.hasSameBase(m_world.land);
}

std::vector<TileRect> TiledGround::update(const tiled::Design& design, const World& world)
{
    std::vector<TileRect> redrawn;
    if (design.choices != m_design.choices || design.objects != m_design.objects) {
        redrawn = {world.bounds().grown(World::maxTilesAcross)}; // Art can overhang the map.
        m_painted.clear();
    } else if (design.paint != m_design.paint) {
        for (const TileRect& cells : design.repaintedIn(m_design)) {
            const TileRect area = tiled::moved(cells, Tile() - design.origin);
            redrawn.push_back(area.grown(farthestOverhang));
            for (const Tile corner : blocksOver(area)) {
                m_painted.erase(corner);
            }
        }
    }
    if (!redrawn.empty()) {
        m_design = design;
        m_blocksWithRoles = design.blocksWithRoles(world);
    }
    for (const std::vector<TileRect>& changes :
         {m_world.land.differences(world.land), m_world.building.differences(world.building)}) {
        for (const TileRect& change : changes) {
            m_painted.erase(blockCorner(change.corner()));
        }
    }
    m_world = world;
    return redrawn;
}

QImage TiledGround::image(const PixelGrid& grid, const QColor& voidColour,
                          const OwnGround& ownGround)
{
    constexpr Colour defaultBackground = Colour::rgb(0x59616b);
    const std::vector<TileRect> painted = paintedIn(grid);
    const QImage own = m_design.showsLand || !painted.empty() ? ownGround() : QImage();

    QImage image = transparentImage(grid.size);
    image.fill(voidColour);
    QPainter painter(&image);
    painter.setPen(Qt::NoPen);
    if (m_design.showsLand) {
        painter.drawImage(0, 0, own);
    } else {
        const Value& background = m_design.map->description()["backgroundcolor"];
        painter.setBrush(QColor::fromRgba(tiled::colourOf(background, defaultBackground).argb));
        const std::vector<TileRect>& members = m_design.map->members();
        if (members.empty()) {
            painter.drawConvexPolygon(cornersInWindow(m_world.bounds(), grid));
        }
        for (const TileRect& member : members) {
            painter.drawConvexPolygon(
                cornersInWindow(tiled::moved(member, Tile() - m_design.origin), grid));
        }
    }
    paintTiledLayers(painter, grid, m_design, m_images);
    painter.setBrush(own);
    for (const TileRect& run : painted) {
        painter.drawConvexPolygon(cornersInWindow(run, grid));
    }
    painter.setBrush(Qt::NoBrush);
    paintTiledShapes(painter, grid, m_design);
    return image;
}

const std::vector<TileRect>& TiledGround::paintedIn(Tile corner)
{
    const auto [entry, isNew] = m_painted.try_emplace(corner);
    if (isNew) {
        const TileRect area = blockTiles(corner).intersected(m_world.bounds());
        const tiled::Footing bare{m_world.land.fill()};
        const std::vector<tiled::Footing> footing = m_design.footingIn(area, bare.land);
        const auto lands = m_world.land.view(corner);
        const auto built = m_world.building.view(corner);
        std::vector<Tile> tiles;
        auto expected = footing.begin();
        for (const Tile tile : area) {
            const bool showsThrough = m_design.showsLand && m_design.topTileAt(tile) == 0;
            if (!showsThrough && !looksLike(*expected, lands.at(tile), built.at(tile))) {
                tiles.push_back(tile);
            }
            ++expected;
        }
        entry->second = rowsOf(tiles);
    }
    return entry->second;
}

std::vector<TileRect> TiledGround::paintedIn(const PixelGrid& grid)
{
    const TileRect area = TileRect::covering(grid.visible()).intersected(m_world.bounds());
    std::set<Tile> corners;
    for (const std::vector<Tile>& some :
         {m_world.land.touchedBlocks(area), m_world.building.touchedBlocks(area),
          m_blocksWithRoles}) {
        std::ranges::copy_if(some, std::inserter(corners, corners.end()), [&](Tile corner) {
            return !blockTiles(corner).intersected(area).isEmpty();
        });
    }
    std::vector<TileRect> runs;
    for (const Tile corner : corners) {
        std::ranges::copy_if(paintedIn(corner), std::back_inserter(runs),
                             [&](const TileRect& run) { return !run.intersected(area).isEmpty(); });
    }
    return runs;
}

} // namespace roam::render
