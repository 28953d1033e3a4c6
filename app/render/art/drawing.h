#pragma once

#include <QBrush>
#include <QPainterPath>

#include <vector>

namespace roam::render::art {

/// Flat vector art, measured in map units from its anchor, which can be painted at any scale.
struct Drawing {
    struct Mark {
        QPainterPath path;
        QBrush brush;
        QColor edge; ///< A hairline round it, which also closes the seam to the next face.
    };

    std::vector<Mark> floor;   ///< What lies on the ground.
    std::vector<Mark> shadows; ///< Over the floor. A click goes through them.
    std::vector<Mark> body;    ///< Back to front.
    bool rimmed = false;       ///< Its body gets a dark rim, to stand out from any ground.
    double maxPixels = 5e5;    ///< When it is larger than this, no image of it is kept.

    bool isEmpty() const { return floor.empty() && body.empty(); }
    QRectF bounds() const;
    /// Without the shadows.
    QRectF bodyBounds() const;
    /// Whether the floor or the body comes within `reach` of a point.
    bool touches(QPointF point, double reach) const;
    /// Paints the marks that reach into `window`, with the anchor at `anchor`.
    void paint(QPainter& painter, QPointF anchor, double scale, const QRectF& window) const;
};

/// Stretches an image over `area`, and paints what of that lies within `window`.
void paintPart(QPainter& painter, const QImage& image, const QRectF& area, const QRect& window);

/// A drawing, with its image at the scale that it was last prepared for.
class Stamp {
public:
    explicit Stamp(Drawing drawing);

    const Drawing& drawing() const { return m_drawing; }
    double scale() const { return m_exact.scale; }
    /// The closest at which it can have an image.
    double largestScale() const { return m_largestScale; }
    bool hasImage() const { return !m_exact.image.isNull(); }
    qsizetype bytes() const;

    /// The pixels round its anchor that it may paint.
    QRect areaAt(double scale) const;
    void prepare(double scale);
    /// Keeps a stretched copy of a small image, which is far quicker than prepare(), and pays
    /// when many are painted at that scale.
    void approximate(double scale);
    /// Paints what lies within `window`. At another scale than its own, the image is stretched.
    void paint(QPainter& painter, QPoint anchor, double scale, const QRect& window) const;

private:
    struct Raster {
        double scale = 0;
        QPoint corner; ///< From the anchor.
        QImage image;

        bool suits(double wanted) const { return scale == wanted && !image.isNull(); }
        QRectF areaAt(double wanted) const;
        void copyTo(QPainter& painter, QPoint anchor, const QRect& window) const;
    };

    Drawing m_drawing;
    QRectF m_bounds;
    double m_largestScale;
    Raster m_exact; ///< With no image when it would be too large: the drawing is then painted.
    Raster m_stretched;
};

} // namespace roam::render::art
