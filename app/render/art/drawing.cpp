#include "app/render/art/drawing.h"

#include "app/render/pixel_grid.h"
#include "app/render/shapes.h"

#include <QPainter>

namespace roam::render::art {
namespace {

using Marks = std::vector<Drawing::Mark>;

QRectF boundsOf(const Marks& marks)
{
    QRectF bounds;
    for (const Drawing::Mark& mark : marks) {
        bounds |= mark.path.controlPointRect();
    }
    return bounds;
}

QRectF scaled(const QRectF& area, double scale)
{
    return {area.topLeft() * scale, area.size() * scale};
}

/// Filling a path costs as much for the edges that are out of sight, and a building's shadow has
/// thousands.
QPainterPath partWithin(const QPainterPath& path, const QRectF& area, double scale)
{
    const QRectF clip = scaled(area, scale);
    QPainterPath part;
    part.setFillRule(path.fillRule());
    // Curves are flattened to half a unit, so that is done in pixels.
    for (const QPolygonF& polygon : path.toSubpathPolygons(QTransform::fromScale(scale, scale))) {
        if (polygon.boundingRect().intersects(clip)) {
            part.addPolygon(clippedPolygon(polygon, clip));
        }
    }
    return QTransform::fromScale(1 / scale, 1 / scale).map(part);
}

void paintMarks(QPainter& painter, const Marks& marks, QPointF anchor, double scale,
                const QRectF& window)
{
    const QRectF visible = scaled(window.adjusted(-1, -1, 1, 1).translated(-anchor), 1 / scale);
    QPen hairline(Qt::black, std::min(1.0, scale / 28));
    hairline.setCosmetic(true);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(anchor);
    painter.scale(scale, scale);
    for (const Drawing::Mark& mark : marks) {
        if (!visible.intersects(mark.path.controlPointRect())) {
            continue;
        }
        const bool isHuge = mark.path.controlPointRect().width() > 3 * visible.width();
        painter.fillPath(isHuge ? partWithin(mark.path, visible, scale) : mark.path, mark.brush);
        if (mark.edge.isValid()) {
            hairline.setColor(mark.edge);
            painter.strokePath(mark.path, hairline);
        }
    }
    painter.restore();
}

/// Outlines `body` by painting it over a dark copy of itself that is one pixel larger on each side.
QImage withOutline(const QImage& body, double opacity)
{
    QImage image = transparentImage(body.size());
    QPainter painter(&image);
    for (const Tile step : edgeSteps) {
        painter.drawImage(step.x, step.y, body);
    }
    painter.setCompositionMode(QPainter::CompositionMode_SourceIn);
    painter.fillRect(image.rect(), QColor(40, 26, 22, qRound(255 * opacity)));
    painter.setCompositionMode(QPainter::CompositionMode_SourceOver);
    painter.drawImage(0, 0, body);
    return image;
}

} // namespace

QRectF Drawing::bounds() const
{
    return bodyBounds() | boundsOf(shadows);
}

QRectF Drawing::bodyBounds() const
{
    return boundsOf(floor) | boundsOf(body);
}

bool Drawing::touches(QPointF point, double reach) const
{
    const QRectF spot(point - QPointF(reach, reach), point + QPointF(reach, reach));
    const auto isHit = [&](const Mark& mark) { return mark.path.intersects(spot); };
    return std::ranges::any_of(body, isHit) || std::ranges::any_of(floor, isHit);
}

void Drawing::paint(QPainter& painter, QPointF anchor, double scale, const QRectF& window) const
{
    for (const Marks* marks : {&floor, &shadows, &body}) {
        paintMarks(painter, *marks, anchor, scale, window);
    }
}

void paintPart(QPainter& painter, const QImage& image, const QRectF& area, const QRect& window)
{
    if (const QRectF shown = area & window; !shown.isEmpty()) {
        const QTransform toImage =
            QTransform::fromScale(image.width() / area.width(), image.height() / area.height());
        painter.drawImage(shown, image, toImage.mapRect(shown.translated(-area.topLeft())));
    }
}

CachedDrawing::CachedDrawing(Drawing drawing)
    : m_drawing(std::move(drawing)),
      m_bounds(m_drawing.bounds()),
      m_largestScale(std::sqrt(m_drawing.maxPixels / (m_bounds.width() * m_bounds.height())))
{
}

qsizetype CachedDrawing::bytes() const
{
    constexpr qsizetype bytesPerMark = 400;
    return m_exact.image.sizeInBytes() +
           bytesPerMark * (std::ssize(m_drawing.floor) + std::ssize(m_drawing.body) + 1);
}

QRect CachedDrawing::areaAt(double scale) const
{
    const double margin = m_drawing.outlined ? 1 : 0.25;
    return scaled(m_bounds, scale).adjusted(-margin, -margin, margin, margin).toAlignedRect();
}

void CachedDrawing::prepare(double scale)
{
    m_exact = {scale};
    m_stretched = {};
    if (m_drawing.isEmpty() || scale > m_largestScale) {
        return;
    }
    QRect area = areaAt(scale);
    area.setWidth((area.width() + 3) / 4 * 4); // The Blitter is quickest four pixels at a time.
    m_exact = {scale, area.topLeft(), transparentImage(area.size())};
    const QPoint anchor = -area.topLeft();
    QPainter painter(&m_exact.image);
    if (!m_drawing.outlined) {
        m_drawing.paint(painter, anchor, scale, m_exact.image.rect());
        return;
    }
    QImage body = transparentImage(area.size());
    {
        QPainter bodyPainter(&body);
        paintMarks(bodyPainter, m_drawing.body, anchor, scale, body.rect());
    }
    paintMarks(painter, m_drawing.floor, anchor, scale, body.rect());
    paintMarks(painter, m_drawing.shadows, anchor, scale, body.rect());
    painter.drawImage(0, 0, withOutline(body, std::clamp(scale / 50, 0.35, 0.7)));
}

void CachedDrawing::approximate(double scale)
{
    constexpr int maxPixels = 128 * 128;
    if (m_stretched.scale == scale) {
        return;
    }
    const QRect area = m_exact.areaAt(scale).toRect();
    m_stretched = {scale, area.topLeft()};
    if (qint64{area.width()} * area.height() <= maxPixels) {
        m_stretched.image =
            m_exact.image.scaled(area.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
}

void CachedDrawing::paint(Blitter& blitter, QPoint anchor, double scale, const QRect& window) const
{
    QPainter& painter = blitter.painter();
    if (m_exact.suits(scale)) {
        blitter.drawImage(anchor + m_exact.corner, m_exact.image, window);
    } else if (m_stretched.suits(scale)) {
        blitter.drawImage(anchor + m_stretched.corner, m_stretched.image, window);
    } else if (hasImage()) {
        paintPart(painter, m_exact.image, m_exact.areaAt(scale).translated(anchor), window);
    } else {
        painter.save();
        painter.setClipRect(window, Qt::IntersectClip);
        m_drawing.paint(painter, anchor, scale, window);
        painter.restore();
    }
}

QRectF CachedDrawing::Raster::areaAt(double wanted) const
{
    return scaled(QRect(corner, image.size()), wanted / scale);
}

} // namespace roam::render::art
