#include "app/render/shapes.h"

#include "app/render/thumbnails.h"

#include <QPainter>

#include <ranges>

namespace roam::render {
namespace {

/// One side of the clipping rectangle.
struct Limit {
    bool vertical;
    double position;
    double inward;

    double depthOf(QPointF point) const
    {
        return ((vertical ? point.x() : point.y()) - position) * inward;
    }
    QPointF crossing(QPointF from, QPointF to) const
    {
        return from + (to - from) * (depthOf(from) / (depthOf(from) - depthOf(to)));
    }
};

std::array<Limit, 4> limitsOf(const QRectF& clip)
{
    return {{{true, clip.left(), 1},
             {true, clip.right(), -1},
             {false, clip.top(), 1},
             {false, clip.bottom(), -1}}};
}

std::optional<QLineF> clippedSegment(QPointF from, QPointF to, const QRectF& clip)
{
    for (const Limit& limit : limitsOf(clip)) {
        const bool fromIsOut = limit.depthOf(from) < 0;
        const bool toIsOut = limit.depthOf(to) < 0;
        if (fromIsOut && toIsOut) {
            return std::nullopt;
        }
        if (fromIsOut || toIsOut) {
            (fromIsOut ? from : to) = limit.crossing(from, to);
        }
    }
    return QLineF(from, to);
}

/// Fills `outline` with a shape's points in window pixels. A closed shape repeats its first point.
void project(const PixelGrid& grid, const ShapeBatch& batch, const ShapeBatch::Shape& shape,
             QPolygonF& outline)
{
    outline.clear();
    for (const Point point : batch.pointsOf(shape)) {
        outline.append(grid.toWindow(point));
    }
    if (shape.closed && !outline.isEmpty()) {
        outline.append(outline.constFirst());
    }
}

QBrush brushFor(const Style& style, const PixelGrid& grid)
{
    const QColor colour = toQColor(style.fill);
    if (!style.hatched) {
        return colour;
    }
    const int period = std::max(2, qRound(8 * grid.ratio));
    QImage stripes = transparentImage({period, period});
    for (const Tile pixel : TileRect{0, 0, period, period}) {
        if ((pixel.x + pixel.y) % period < period / 2) {
            stripes.setPixelColor(pixel.x, pixel.y, colour);
        }
    }
    QBrush brush(stripes);
    // The stripes belong to the ground, and move with it.
    brush.setTransform(QTransform::fromTranslate(-std::fmod(grid.corner.x(), period),
                                                 -std::fmod(grid.corner.y(), period)));
    return brush;
}

void fill(QPainter& painter, const PixelGrid& grid, const ShapeBatch& batch, const QRectF& clip)
{
    // Antialiasing would leave a seam between neighbouring tiles, or two bins of a coastline.
    painter.setRenderHint(QPainter::Antialiasing, false);
    painter.setPen(Qt::NoPen);
    painter.setBrush(brushFor(batch.style, grid));
    QPolygonF outline;
    for (const ShapeBatch::Shape& shape : batch.shapes) {
        if (!shape.closed) {
            continue;
        }
        project(grid, batch, shape, outline);
        const QRectF bounds = outline.boundingRect();
        if (clip.contains(bounds)) {
            painter.drawPolygon(outline);
        } else if (clip.intersects(bounds)) {
            painter.drawPolygon(clippedPolygon(outline, clip));
        }
    }
}

QPen penFor(const Style& style, double ratio)
{
    const double width = style.width * ratio;
    const bool roundsJoints = width > 2 && !style.dashed && style.stroke.argb >> 24 == 0xff;
    QPen pen(toQColor(style.stroke), width, Qt::SolidLine,
             roundsJoints ? Qt::SquareCap : Qt::FlatCap, Qt::BevelJoin);
    if (style.dashed) {
        const double unit = ratio / std::max(width, 1.0);
        pen.setDashPattern({(4 + 2 * style.width) * unit, (3 + style.width) * unit});
    }
    return pen;
}

/// Draws one unbroken line. Qt strokes a wide polyline through a path, which is many times slower
/// than its separate segments.
void strokeRun(QPainter& painter, const QPolygonF& run, QList<QLineF>& segments)
{
    if (painter.pen().widthF() <= 1 || painter.pen().style() != Qt::SolidLine) {
        painter.drawPolyline(run);
        return;
    }
    segments.clear();
    for (qsizetype index = 1; index < run.size(); ++index) {
        segments.emplace_back(run[index - 1], run[index]);
    }
    painter.drawLines(segments);
}

void stroke(QPainter& painter, const PixelGrid& grid, const ShapeBatch& batch, const QRectF& clip)
{
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(penFor(batch.style, grid.ratio));
    QPolygonF outline;
    QPolygonF run;
    QList<QLineF> segments;
    const auto finishRun = [&] {
        if (!run.isEmpty()) {
            strokeRun(painter, run, segments);
            run.clear();
        }
    };
    for (const ShapeBatch::Shape& shape : batch.shapes) {
        project(grid, batch, shape, outline);
        for (qsizetype index = 1; index < outline.size(); ++index) {
            const auto segment = clippedSegment(outline.at(index - 1), outline.at(index), clip);
            if (!segment) {
                continue;
            }
            if (run.isEmpty() || run.constLast() != segment->p1()) {
                finishRun();
                run.append(segment->p1());
            }
            run.append(segment->p2());
        }
        finishRun();
    }
}

double distanceToSegment(QPointF point, QPointF from, QPointF to)
{
    const QPointF along = to - from;
    const double squared = QPointF::dotProduct(along, along);
    const double fraction = squared > 0 ? QPointF::dotProduct(point - from, along) / squared : 0;
    return QLineF(point, from + along * std::clamp(fraction, 0.0, 1.0)).length();
}

} // namespace

QPolygonF clippedPolygon(QPolygonF polygon, const QRectF& clip)
{
    for (const Limit& limit : limitsOf(clip)) {
        QPolygonF kept;
        kept.reserve(polygon.size() + 4);
        QPointF previous = polygon.isEmpty() ? QPointF() : polygon.constLast();
        for (const QPointF point : std::as_const(polygon)) {
            if ((limit.depthOf(previous) >= 0) != (limit.depthOf(point) >= 0)) {
                kept.append(limit.crossing(previous, point));
            }
            if (limit.depthOf(point) >= 0) {
                kept.append(point);
            }
            previous = point;
        }
        polygon = std::move(kept);
    }
    return polygon;
}

void paintShapes(QPainter& painter, const PixelGrid& grid, const ShapeBatch& batch)
{
    const double margin = (batch.style.width + 2) * grid.ratio;
    const QRectF clip = QRectF(grid.rect()).adjusted(-margin, -margin, margin, margin);
    if (batch.style.fill.isVisible()) {
        fill(painter, grid, batch, clip);
    }
    if (batch.style.stroke.isVisible()) {
        stroke(painter, grid, batch, clip);
    }
}

EntityId pickShape(const PixelGrid& grid, const ShapeBatch& batch, QPointF window)
{
    const double reach = (batch.style.width / 2 + 4) * grid.ratio;
    QPolygonF outline;
    for (const ShapeBatch::Shape& shape : std::views::reverse(batch.shapes)) {
        if (!shape.entity) {
            continue;
        }
        project(grid, batch, shape, outline);
        if (shape.closed && batch.style.fill.isVisible() &&
            outline.containsPoint(window, Qt::OddEvenFill)) {
            return shape.entity;
        }
        const auto passesNear = [&](QPointF from, QPointF to) {
            return distanceToSegment(window, from, to) <= reach;
        };
        if (batch.style.stroke.isVisible() &&
            std::ranges::adjacent_find(outline, passesNear) != outline.end()) {
            return shape.entity;
        }
    }
    return {};
}

} // namespace roam::render
