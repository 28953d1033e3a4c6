#include "app/render/ground.h"

namespace roam::render {

QImage Ground::image(const World& world, const PixelGrid& grid, const QColor& voidColour)
{
    constexpr std::array<QRgb, 7> lands{0xff9dbb5c, 0xffb4c865, 0xffecd9a4, 0xff5f8c48,
                                        0xffa9a08c, 0xff45b0c4, 0xff226c9e};
    QImage image = transparentImage(grid.size);
    auto* pixel = reinterpret_cast<QRgb*>(image.bits());
    for (const Tile place : TileRect{0, 0, image.width(), image.height()}) {
        const Point point = grid.toMap({place.x + 0.5, place.y + 0.5});
        const Tile tile = Tile::containing(point);
        *pixel++ = !world.contains(tile) ? qPremultiply(voidColour.rgba())
                   : structure::isRoad(world.building.at(tile).id)
                       ? 0xffe0d2b4
                       : lands[static_cast<std::size_t>(world.land.at(tile)) % lands.size()];
    }
    return image;
}

} // namespace roam::render
