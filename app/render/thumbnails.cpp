#include "app/render/thumbnails.h"

#include "app/render/art/sprite_key.h"
#include "app/render/ground.h"
#include "app/render/icons.h"
#include "app/render/markers.h"
#include "app/render/shapes.h"

#include <QPainter>

namespace roam::render {
namespace {

/// Small art is painted larger and reduced, which keeps its thin lines.
constexpr int oversampling = 2;

QImage reduced(const QImage& image)
{
    return image.scaled(image.size() / oversampling, Qt::IgnoreAspectRatio,
                        Qt::SmoothTransformation);
}

QImage spriteImage(const Sprite& sprite, int sizePx)
{
    art::Artwork artwork = art::artworkFor(art::SpriteKey::of(sprite, true));
    // Shadows would be cut off at the edge, and a boat's wake would make the boat too small.
    artwork.still.shadows.clear();
    if (sprite.figure == Figure::Boat) {
        artwork.still.floor.clear();
    }
    const QRectF bounds = artwork.still.bodyBounds() | artwork.moving.bodyBounds();
    QImage image = transparentImage(QSize(sizePx, sizePx) * oversampling);
    const double scale = 0.94 * image.width() / std::max(bounds.width(), bounds.height());
    QPainter painter(&image);
    const QPointF anchor = QRectF(image.rect()).center() - bounds.center() * scale;
    artwork.still.paint(painter, anchor, scale, image.rect());
    artwork.moving.paint(painter, anchor, scale, image.rect());
    return reduced(image);
}

/// Land::OffMap is invisible by itself, so it is shown as the corners cut from a patch of grass.
World worldWithoutCorners()
{
    World world = *World::create(3, 3);
    for (const Tile corner : {Tile{0, 0}, Tile{2, 0}, Tile{0, 2}, Tile{2, 2}}) {
        world.land.set(corner, Land::OffMap);
    }
    return world;
}

/// Returns a tiny world that shows the patch, either covering it or as a line across it.
World worldOf(const GroundPatch& patch)
{
    const bool isLine = patch.structure != structure::none && patch.structure != structure::cottage;
    const int across = isLine ? 3 : 2;
    World world = *World::create(across, across, patch.land);
    const auto lay = [&](int y, std::uint32_t id) {
        for (const Tile tile : TileRect{0, y, across, 1}) {
            world.building.set(tile, {id});
        }
    };
    if (isLine) {
        lay(1, structure::isScenery(patch.structure) ? patch.structure : structure::road);
    }
    if (patch.structure == structure::plaza) {
        lay(1, patch.structure);
    }
    if (patch.structure == structure::cottage) {
        lay(0, patch.structure);
        lay(1, patch.structure);
        world.roof.set({0, 0}, 2);
    }
    if (structure::isStrip(patch.structure)) {
        lay(0, patch.structure);
    }
    if (patch.structure == structure::boulevardStrip) {
        lay(2, patch.structure);
    }
    if (patch.structure == structure::roadblock) {
        world = *World::create(1, 1, patch.land);
        world.building.set({}, {structure::roadblock});
    }
    return world;
}

QImage patchImage(const GroundPatch& patch, int sizePx)
{
    const World world = patch.land == Land::OffMap ? worldWithoutCorners() : worldOf(patch);
    const int side = sizePx * oversampling;
    const Projection projection{.centre = world.bounds().box().centre() - Point{0.1, 0.1},
                                .pixelsPerUnit = 0.48 * side / world.width,
                                .size = QSizeF(side, side)};
    return reduced(Ground().image(world, PixelGrid::of(projection, 1), Qt::transparent));
}

void paintSwatch(QPainter& painter, const Style& style, int sizePx)
{
    constexpr double logicalPx = 16;
    const PixelGrid grid{.isometric = false,
                         .scale = 1.0 * sizePx,
                         .ratio = std::max(1.0, std::round(sizePx / logicalPx)),
                         .size = {sizePx, sizePx}};
    ShapeBatch batch{style};
    if (style.fill.isVisible()) {
        batch.box({{0.1, 0.1}, {0.9, 0.9}});
    } else {
        batch.line({0.05, 0.8}, {0.95, 0.2});
    }
    paintShapes(painter, grid, batch);
}

void paintSwatch(QPainter& painter, Marker marker, int sizePx)
{
    constexpr double logicalPx = 16;
    painter.scale(sizePx / logicalPx, sizePx / logicalPx);
    if (marker.glyph == Glyph::Barb) {
        painter.translate(5 + marker.sizePx / 2, 12); // Only the feathers, at their full size.
    } else {
        painter.translate(marker.glyph == Glyph::Flag ? QPointF(4, 14) : QPointF(8, 8));
        marker.sizePx = std::min(marker.sizePx, 12.0);
    }
    paintGlyph(painter, marker, marker.bearingDeg);
}

} // namespace

QImage thumbnailImage(const Thumbnail& thumbnail, int sizePx, const QColor& ink,
                      const TileArt& tiles)
{
    if (const auto* icon = std::get_if<Icon>(&thumbnail)) {
        return iconImage(QString::fromStdString(icon->name), sizePx, ink);
    }
    if (const auto* patch = std::get_if<GroundPatch>(&thumbnail)) {
        return patchImage(*patch, sizePx);
    }
    const auto& sprite = std::get<Sprite>(thumbnail);
    return sprite.figure == Figure::Tile ? tiles.thumbnail(sprite, sizePx)
                                         : spriteImage(sprite, sizePx);
}

QImage swatchImage(const LegendEntry& entry, int sizePx)
{
    QImage image = transparentImage({sizePx, sizePx});
    QPainter painter(&image);
    std::visit([&](const auto& swatch) { paintSwatch(painter, swatch, sizePx); }, entry.swatch);
    return image;
}

} // namespace roam::render
