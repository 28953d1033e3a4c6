#include "app/render/map_decorations.h"

#include "app/common/translation.h"
#include "app/render/blitter.h"
#include "app/render/labels.h"
#include "app/render/markers.h"
#include "app/render/shapes.h"
#include "app/render/thumbnails.h"

#include <QPainter>
#include <QtMath>

namespace roam::render {
namespace {

constexpr double secondsPerDegree = 3600;

QString angleText(double degrees, QChar positive, QChar negative)
{
    const int seconds = qRound(std::abs(degrees) * secondsPerDegree);
    QString text = QString::number(seconds / 3600) + u'°';
    if (seconds % 3600 != 0) {
        text += QStringLiteral("%1′").arg(seconds / 60 % 60, 2, 10, QChar(u'0'));
    }
    if (seconds % 60 != 0) {
        text += QStringLiteral("%1″").arg(seconds % 60, 2, 10, QChar(u'0'));
    }
    const bool hasSide = seconds % (180 * 3600) != 0;
    return hasSide ? text + (degrees > 0 ? positive : negative) : text;
}

/// The smallest round angle that is at least `minDeg`. Each divides 180 degrees.
double roundAngleDeg(double minDeg)
{
    for (const double unitDeg : {1 / secondsPerDegree, 1.0 / 60, 1.0}) {
        for (const int count : {1, 2, 5, 10, 15, 30}) {
            if (count * unitDeg >= minDeg) {
                return count * unitDeg;
            }
        }
    }
    return minDeg <= 60 ? 60 : 180;
}

void forEachMultiple(double step, double min, double max, const auto& visit)
{
    for (auto count = std::llround(std::ceil(min / step)); static_cast<double>(count) * step <= max;
         ++count) {
        visit(static_cast<double>(count) * step);
    }
}

/// Text on a pale plate whose top left corner is at `corner`, if no obstacle is there.
void paintTag(QPainter& painter, QPoint corner, const QString& text, double ratio,
              std::vector<QRectF>& obstacles)
{
    const QFontMetrics metrics = painter.fontMetrics();
    const QRect plate(corner,
                      QSize(metrics.horizontalAdvance(text) + qRound(6 * ratio), metrics.height()));
    const QRectF area(QPointF(corner) / ratio, QSizeF(plate.size()) / ratio);
    if (std::ranges::none_of(obstacles,
                             [&](const QRectF& other) { return other.intersects(area); })) {
        painter.fillRect(plate, toQColor(colours::white.withAlpha(0.65)));
        painter.drawText(plate, Qt::AlignCenter, text);
        obstacles.push_back(area);
    }
}

/// The largest of 1, 2 and 5 times a power of ten that does not exceed `max`.
double roundLength(double max)
{
    const double power = std::pow(10, std::floor(std::log10(max)));
    return power * (max >= 5 * power ? 5 : max >= 2 * power ? 2 : 1);
}

} // namespace

QString meridianText(double lonDeg)
{
    return angleText(wrap180(lonDeg), u'E', u'W');
}

QString parallelText(double latDeg)
{
    return angleText(latDeg, u'N', u'S');
}

void paintTileGrid(QPainter& painter, const Projection& projection, const TileRect& bounds)
{
    constexpr double closestPx = 6;
    const DevicePixels pixels(painter);
    const PixelGrid grid = PixelGrid::of(projection, pixels.ratio());
    const Box view = grid.visible();
    const Box map = bounds.box();
    double step = 1;
    while (step * projection.pixelsPerUnit < closestPx && step < map.width() + map.height()) {
        step *= 8;
    }
    ShapeBatch lines{{.stroke = colours::ink.withAlpha(0.22 * std::min(grid.ratio, 2.0)),
                      .width = 1 / grid.ratio}};
    forEachMultiple(step, std::max(map.min.x, view.min.x), std::min(map.max.x, view.max.x),
                    [&](double x) { lines.line({x, map.min.y}, {x, map.max.y}); });
    forEachMultiple(step, std::max(map.min.y, view.min.y), std::min(map.max.y, view.max.y),
                    [&](double y) { lines.line({map.min.x, y}, {map.max.x, y}); });
    paintShapes(painter, grid, lines);
}

void paintGraticule(QPainter& painter, const Projection& projection, std::vector<QRectF>& obstacles)
{
    constexpr double closestPx = 110;
    constexpr double highestDeg = 85;
    const DevicePixels pixels(painter);
    const PixelGrid grid = PixelGrid::of(projection, pixels.ratio());
    const MapFrame& frame = projection.frame;
    const Box view = grid.visible();
    const QColor line = toQColor(colours::ink.withAlpha(0.16));
    const int width = std::max(1, qRound(grid.ratio));
    const int inset = 3 * width;
    Blitter blitter(painter);
    painter.setFont(mapFont(grid.ratio));
    painter.setPen(toQColor(colours::ink));

    const double closestDeg = closestPx / projection.pixelsPerUnit;
    forEachMultiple(roundAngleDeg(closestDeg), view.min.x, view.max.x, [&](double lon) {
        const int x = grid.toPixel({lon, 0}).x();
        blitter.fillRect({x, 0, width, grid.size.height()}, line);
        paintTag(painter, {x + inset, inset}, meridianText(lon), grid.ratio, obstacles);
    });

    const double south = std::max(frame.toLatLon(view.max).lat, -highestDeg);
    const double north = std::min(frame.toLatLon(view.min).lat, highestDeg);
    const double stretch =
        std::cos(qDegreesToRadians(std::clamp(0.0, std::min(south, north), north)));
    forEachMultiple(roundAngleDeg(closestDeg * stretch), south, north, [&](double lat) {
        const int y = grid.toPixel(frame.toMap({lat, 0})).y();
        blitter.fillRect({0, y, grid.size.width(), width}, line);
        paintTag(painter, {inset, y + inset}, parallelText(lat), grid.ratio, obstacles);
    });
}

ScaleBar scaleBarFor(const Projection& projection, ScaleUnit unit)
{
    constexpr double longestPx = 120;
    if (unit == ScaleUnit::Tiles && projection.frame.kind == MapKind::Tiles) {
        // The side of a tile is longer than its height in the isometric view.
        const QPointF side = projection.toPixels({1, 0});
        const double tilePx = std::hypot(side.x(), side.y());
        const double tiles = roundLength(longestPx / tilePx);
        return {tiles * tilePx, translated(tiles < 1 ? msg("%1 tiles", tiles)
                                                     : plural("%n tile(s)", std::llround(tiles)))};
    }
    const double metres = projection.toUnits({longestPx, 0}).length() *
                          projection.frame.metresPerUnit(projection.centre);
    const bool nautical = projection.frame.kind == MapKind::Chart;
    const double unitM = nautical ? metresPerNm : metres >= 1000 ? 1000 : 1;
    const double length = roundLength(metres / unitM);
    const QString name = nautical ? translated(msg("nm")) : metres >= 1000 ? "km" : "m";
    return {longestPx * length * unitM / metres, QString::number(length) + ' ' + name};
}

void paintScaleBar(QPainter& painter, const Projection& projection, ScaleUnit unit,
                   QPointF bottomLeft)
{
    constexpr double heightPx = 30;
    constexpr double barLeftPx = 42;
    const ScaleBar bar = scaleBarFor(projection, unit);
    if (!std::isfinite(bar.lengthPx)) { // A chart has no scale at the poles.
        return;
    }
    painter.save();
    painter.translate(bottomLeft.toPoint() - QPointF(0, heightPx));
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(toQColor(colours::ink.withAlpha(0.72)));
    painter.drawRoundedRect(QRectF(0, 0, barLeftPx + bar.lengthPx + 10, heightPx), 6, 6);

    painter.setFont(mapFont(1));
    painter.setPen(Qt::white);
    painter.drawText(QRectF(22, 0, 12, heightPx), Qt::AlignCenter, QStringLiteral("N"));
    painter.drawText(QRectF(barLeftPx - 10, 3, bar.lengthPx + 20, 16), Qt::AlignCenter, bar.text);
    painter.fillRect(QRectF(barLeftPx, 22, bar.lengthPx, 2), Qt::white);
    for (const double x : {barLeftPx, barLeftPx + bar.lengthPx - 1}) {
        painter.fillRect(QRectF(x, 18, 1, 4), Qt::white);
    }
    painter.translate(13, heightPx / 2);
    paintGlyph(painter, {.glyph = Glyph::Arrow, .colour = colours::white, .sizePx = 13},
               projection.screenAngleDeg(0));
    painter.restore();
}

} // namespace roam::render
