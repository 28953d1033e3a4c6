#include "app/render/pixel_grid.h"

#include <QPainter>
#include <QtMath>

namespace roam::render {

PixelGrid PixelGrid::of(const Projection& projection, double ratio)
{
    const QSizeF size = projection.size * ratio;
    PixelGrid grid{.isometric = projection.isIsometric(),
                   .scale = projection.pixelsPerUnit * ratio,
                   .ratio = ratio,
                   .size = {qCeil(size.width()), qCeil(size.height())}};
    const QPointF middle = grid.onPlane(projection.centre);
    grid.corner = {std::round(middle.x() - size.width() / 2),
                   std::round(middle.y() - size.height() / 2)};
    return grid;
}

Box PixelGrid::visible() const
{
    const QRectF window = rect();
    return Box::around(std::array{toMap(window.topLeft()), toMap(window.topRight()),
                                  toMap(window.bottomLeft()), toMap(window.bottomRight())});
}

QRectF PixelGrid::around(const Box& area) const
{
    const auto [north, east, south, west] = area.corners();
    return {QPointF(toWindow(west).x(), toWindow(north).y()),
            QPointF(toWindow(east).x(), toWindow(south).y())};
}

DevicePixels::DevicePixels(QPainter& painter)
    : m_painter(painter), m_ratio(painter.deviceTransform().m11())
{
    const QPoint corner = painter.deviceTransform().map(QPointF()).toPoint();
    painter.save();
    painter.setWorldTransform({});
    painter.setWorldTransform(QTransform::fromTranslate(corner.x(), corner.y()) *
                              painter.deviceTransform().inverted());
}

DevicePixels::~DevicePixels()
{
    m_painter.restore();
}

QImage transparentImage(QSize size)
{
    QImage image(size, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    return image;
}

} // namespace roam::render
