#include "app/render/map_edge.h"

namespace roam::render {
namespace {

/// Interpolates between two premultiplied colours.
QRgb blend(QRgb under, QRgb over, double fraction)
{
    return fraction <= 0   ? under
           : fraction >= 1 ? over
                           : colours::mix({under}, {over}, fraction).argb;
}

} // namespace

void cutToMap(QImage& image, const World& world, const PixelGrid& grid, const QColor& voidColour)
{
    const Box map = world.bounds().box();
    const Box inner = map.grown(-1 / grid.scale);
    if (inner.contains(grid.visible().min) && inner.contains(grid.visible().max)) {
        return;
    }
    const double bankTiles = grid.isometric ? 0.35 : 0;
    const QRgb nothing = qPremultiply(voidColour.rgba());
    const auto coverage = [&](double tilesInside) { return tilesInside * grid.scale + 0.5; };
    auto* pixel = reinterpret_cast<QRgb*>(image.bits());
    for (const Tile place : TileRect{0, 0, image.width(), image.height()}) {
        const Point point = grid.toMap({place.x + 0.5, place.y + 0.5});
        const Point beyond = point - map.max;
        // Going down the screen, x and y grow equally, so this is the distance down the bank.
        const double drop = std::max(beyond.x, beyond.y);
        const double inside =
            std::min(std::min(point.x, point.y) - std::max(drop, 0.0), bankTiles - drop);
        if (grid.isometric) {
            *pixel = blend(*pixel, beyond.x > beyond.y ? 0xff6f5540 : 0xff9a7852, coverage(drop));
        }
        *pixel = blend(nothing, *pixel, coverage(inside));
        ++pixel;
    }
}

} // namespace roam::render
