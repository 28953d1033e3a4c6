#include "app/render/art/looks.h"

#include "core/base/random.h"

#include <bit>

namespace roam::render::art {

Look Look::of(const Sprite& sprite, bool isometric)
{
    return {.tint = sprite.tint.argb,
            .width = static_cast<std::uint16_t>(sprite.width),
            .height = static_cast<std::uint16_t>(sprite.height),
            .figure = static_cast<std::uint8_t>(sprite.figure),
            .isometric = isometric};
}

Look Look::fromAfar(const Sprite& sprite, bool isometric)
{
    return of(sprite, isometric);
}

std::size_t qHash(const Look& look, std::size_t seed)
{
    const auto words = std::bit_cast<std::array<std::uint64_t, 2>>(look);
    return scramble(scramble(words[0] + seed) ^ words[1]);
}

Artwork artworkFor(const Look& look)
{
    QPainterPath path;
    if (look.kind() == Figure::Building) {
        path.addRect(-look.width / 2.0, -look.height / 2.0, look.width, look.height);
        path = look.isometric ? QTransform(1, 0.5, -1, 0.5, 0, 0).map(path) : path;
    } else {
        path.addEllipse(QPointF(0, -0.4), 0.25, 0.45);
    }
    return {{.body = {{path, QColor(look.tint != 0 ? look.tint : 0xc8643c), Qt::black}}}};
}

} // namespace roam::render::art
