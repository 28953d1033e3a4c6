#pragma once

#include "app/render/projection.h"

#include <QImage>

class QPainter;

namespace roam::render {

/// The whole map as one plane of device pixels, and a window on it whose corner is a whole pixel.
/// Panning moves only the window, so cached images are copied unscaled and never shift against
/// each other.
struct PixelGrid {
    bool isometric = true;
    double scale = 1; ///< Device pixels to a map unit.
    double ratio = 1; ///< Device pixels to a logical pixel.
    QPointF corner;   ///< The window's top left on the plane, in whole pixels held exactly.
    QSize size;

    static PixelGrid of(const Projection& projection, double ratio);

    QPointF onPlane(Point point) const
    {
        const QPointF slanted(point.x - point.y, (point.x + point.y) / 2);
        return (isometric ? slanted : QPointF(point.x, point.y)) * scale;
    }
    QPointF toWindow(Point point, double liftTiles = 0) const
    {
        return onPlane(point) - corner - QPointF(0, isometric ? liftTiles * scale : 0);
    }
    /// Returns the nearest whole pixel. Very distant points are clamped, but stay outside the
    /// window.
    QPoint toPixel(Point point, double liftTiles = 0) const
    {
        const QPointF exact = toWindow(point, liftTiles);
        return {wholePixel(exact.x()), wholePixel(exact.y())};
    }
    Point toMap(QPointF window) const
    {
        const QPointF units = (window + corner) / scale;
        return isometric ? Point{units.y() + units.x() / 2, units.y() - units.x() / 2}
                         : Point{units.x(), units.y()};
    }

    QRect rect() const { return {QPoint(), size}; }
    double pixelsPerUnit() const { return scale / ratio; }
    /// The smallest box of the map that holds the window.
    Box visible() const;
    /// The smallest rectangle of the window's pixels that holds `area`.
    QRectF around(const Box& area) const;

    static int wholePixel(double position)
    {
        constexpr int farthest = 1 << 28;
        // Truncating a positive number rounds down, and is much quicker than std::floor().
        return std::abs(position) < farthest
                   ? static_cast<int>(position + (farthest + 0.5)) - farthest
                   : (position < 0 ? -farthest : farthest);
    }
};

/// Makes a painter work in device pixels until this object is destroyed. It undoes scaling both by
/// the device's pixel ratio and by the painter's transform, which is how Qt Quick scales.
class DevicePixels {
public:
    explicit DevicePixels(QPainter& painter);
    ~DevicePixels();
    Q_DISABLE_COPY_MOVE(DevicePixels)

    double ratio() const { return m_ratio; }

private:
    QPainter& m_painter;
    double m_ratio;
};

QImage transparentImage(QSize size);

} // namespace roam::render
