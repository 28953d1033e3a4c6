#pragma once

#include <QImage>

class QPainter;

namespace roam::render {

/// Paints small images and thin lines straight into a painter's pixels. For these QPainter spends
/// more on each call than on the pixels, and a frame has thousands.
///
/// It gives way to the painter unless that is opaque and draws unscaled on a 32-bit image. Do not
/// change the painter's transform or clip while this lives.
class Blitter {
public:
    explicit Blitter(QPainter& painter);

    QPainter& painter() const { return m_painter; }

    /// Paints the part of a premultiplied image that falls within `window`.
    void drawImage(QPoint corner, const QImage& image, const QRect& window);
    void fillRect(const QRect& area, const QColor& colour);

private:
    bool isDirect() const;
    QRgb* pixelAt(QPoint point) const { return m_origin + point.y() * m_stride + point.x(); }

    QPainter& m_painter;
    QRgb* m_origin = nullptr; ///< The pixel at the painter's 0, 0. Null if it is not known.
    qsizetype m_stride = 0;
    QRect m_bounds;
};

} // namespace roam::render
