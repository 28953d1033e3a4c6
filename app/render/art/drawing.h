#pragma once

#include "app/render/blitter.h"

#include <QBrush>
#include <QPainterPath>

#include <vector>

namespace roam::render::art {

/// Flat vector art, measured in map units from its anchor, which can be painted at any scale.
struct Drawing {
    struct Mark {
        QPainterPath path;
        QBrush brush;
        QColor edge; ///< The colour of a hairline outline, which hides seams between faces.
    };

    std::vector<Mark> floor;   ///< The marks that lie flat on the ground.
    std::vector<Mark> shadows; ///< Painted over the floor, and ignored by hit tests.
    std::vector<Mark> body;    ///< The upright marks, from back to front.
    bool outlined = false;     ///< Whether to outline the body, so that it stands out.
    double maxPixels = 5e5;    ///< An image of more pixels than this is not cached.

    bool isEmpty() const { return floor.empty() && body.empty(); }
    QRectF bounds() const;
    /// Returns the bounds of the floor and the body, without the shadows.
    QRectF bodyBounds() const;
    /// Whether the floor or the body comes within `reach` of a point.
    bool touches(QPointF point, double reach) const;
    /// Paints the marks that reach into `window`, with the anchor at `anchor`.
    void paint(QPainter& painter, QPointF anchor, double scale, const QRectF& window) const;
};

/// Stretches an image over `area`, and paints the part that lies within `window`.
void paintPart(QPainter& painter, const QImage& image, const QRectF& area, const QRect& window);

/// A drawing and a cached image of it, rendered at the scale last given to prepare().
class CachedDrawing {
public:
    explicit CachedDrawing(Drawing drawing);

    const Drawing& drawing() const { return m_drawing; }
    double scale() const { return m_exact.scale; }
    /// Returns the largest scale at which the image stays within Drawing::maxPixels.
    double largestScale() const { return m_largestScale; }
    bool hasImage() const { return !m_exact.image.isNull(); }
    qsizetype bytes() const;

    /// Returns the pixels that paint() may touch, relative to the anchor.
    QRect areaAt(double scale) const;
    void prepare(double scale);
    /// Caches a stretched copy of the image, if that copy is small. This is much faster than
    /// prepare(), and saves time when the drawing is painted many times at that scale.
    void approximate(double scale);
    /// Paints the part within `window`, stretching an image that was prepared for another scale.
    void paint(Blitter& blitter, QPoint anchor, double scale, const QRect& window) const;
    void paint(QPainter& painter, QPoint anchor, double scale, const QRect& window) const
    {
        Blitter blitter(painter);
        paint(blitter, anchor, scale, window);
    }

private:
    struct Raster {
        double scale = 0;
        QPoint corner; ///< The top left corner, relative to the anchor.
        QImage image;

        bool suits(double wanted) const { return scale == wanted && !image.isNull(); }
        QRectF areaAt(double wanted) const;
    };

    Drawing m_drawing;
    QRectF m_bounds;
    double m_largestScale;
    /// This has no image if the image would be too large. The vector drawing is then painted.
    Raster m_exact;
    Raster m_stretched;
};

} // namespace roam::render::art
