#pragma once

#include "app/render/map_painter.h"
#include "core/sim/scene.h"

#include <QImage>
#include <QPainter>

namespace roam::test {

inline constexpr EntityKind thingKind{"", "thing"};

inline EntityId thing(int number)
{
    return {&thingKind, {number}};
}

inline QImage blankImage(const render::Projection& view, double ratio = 1)
{
    QImage image((view.size * ratio).toSize(), QImage::Format_ARGB32_Premultiplied);
    image.setDevicePixelRatio(ratio);
    image.fill(Qt::transparent);
    return image;
}

/// Paints a draw list on a transparent image, at full quality.
inline QImage painted(render::MapPainter& map, const render::Projection& view, const DrawList& list,
                      double seconds = 0, double ratio = 1)
{
    QImage image = blankImage(view, ratio);
    QPainter painter(&image);
    map.paintGround(painter, {}, {}, {}, std::chrono::milliseconds::max());
    map.paint(painter, view, list, seconds);
    return image;
}

inline QImage painted(const render::Projection& view, const DrawList& list, double ratio = 1)
{
    render::MapPainter map;
    return painted(map, view, list, 0, ratio);
}

/// The pixels that `matches` accepts.
QList<QPoint> pixelsWhere(const QImage& image, const auto& matches)
{
    QList<QPoint> found;
    for (const Tile pixel : TileRect{0, 0, image.width(), image.height()}) {
        if (matches(image.pixel(pixel.x, pixel.y))) {
            found.emplace_back(pixel.x, pixel.y);
        }
    }
    return found;
}

inline QPolygon inkOf(const QImage& image, int minAlpha = 1)
{
    return pixelsWhere(image, [&](QRgb pixel) { return qAlpha(pixel) >= minAlpha; });
}

/// The most that any channel of any pixel differs by.
inline int largestDifference(const QImage& a, const QImage& b)
{
    const auto channels = [](const QImage& image) {
        return std::span(image.constBits(), static_cast<std::size_t>(image.sizeInBytes()));
    };
    int largest = a.size() == b.size() ? 0 : 255;
    for (std::size_t index = 0; index < channels(a).size() && largest < 255; ++index) {
        largest = std::max(largest, std::abs(channels(a)[index] - channels(b)[index]));
    }
    return largest;
}

} // namespace roam::test
