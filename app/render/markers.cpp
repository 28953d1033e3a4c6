#include "app/render/markers.h"

#include "app/render/blitter.h"
#include "app/render/image_cache.h"
#include "app/render/thumbnails.h"
#include "core/base/random.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <ranges>

namespace roam::render {
namespace {

constexpr double largestSizePx = 512;
constexpr int knotsPerHalfFeather = 5;

/// A symbol one unit across, pointing up.
struct Symbol {
    QPainterPath areas;
    QPainterPath lines;
    double lineWidth = 0.18;

    void line(QPointF from, QPointF to)
    {
        lines.moveTo(from);
        lines.lineTo(to);
    }
    void area(const QPolygonF& corners)
    {
        areas.addPolygon(corners);
        areas.closeSubpath();
    }
};

/// Returns a wind barb's speed in half feathers, which is negative if the feathers are mirrored.
int halfFeathersOf(const Marker& marker)
{
    constexpr double maxKnots = 250;
    return marker.glyph == Glyph::Barb
               ? qRound(std::clamp(marker.value, -maxKnots, maxKnots) / knotsPerHalfFeather)
               : 0;
}

/// The staff points to where the wind comes from, and carries its feathers at that end.
Symbol barb(int halfFeathers)
{
    Symbol symbol{.lineWidth = 0.05};
    if (halfFeathers == 0) {
        symbol.lines.addEllipse(QPointF(), 0.14, 0.14);
        return symbol;
    }
    symbol.line({0, 0.5}, {0, -0.5});
    symbol.areas.addEllipse(QPointF(0, 0.5), 0.055, 0.055);
    const double side = halfFeathers > 0 ? 0.36 : -0.36;
    int left = std::abs(halfFeathers);
    // A single half feather is set back from the end, so that it is not mistaken for a full one.
    double y = left == 1 ? -0.36 : -0.5;
    for (; left >= 10; left -= 10) {
        symbol.area(QPolygonF({{0, y}, {side, y}, {0, y + 0.18}}));
        y += left >= 20 ? 0.18 : 0.28;
    }
    for (; left > 0; left -= 2) {
        const double length = left == 1 ? 0.5 : 1;
        symbol.line({0, y}, {side * length, y - 0.13 * length});
        y += 0.14;
    }
    return symbol;
}

Symbol symbolFor(const Marker& marker)
{
    Symbol symbol;
    switch (marker.glyph) {
    case Glyph::Dot: symbol.areas.addEllipse(QPointF(), 0.5, 0.5); break;
    case Glyph::Ring:
        symbol.lines.addEllipse(QPointF(), 0.45, 0.45);
        symbol.lineWidth = std::min(0.18, 2.5 / marker.sizePx);
        break;
    case Glyph::Square: symbol.areas.addRect(-0.42, -0.42, 0.84, 0.84); break;
    case Glyph::Diamond:
        symbol.area(QPolygonF({{0, -0.55}, {0.5, 0}, {0, 0.55}, {-0.5, 0}}));
        break;
    case Glyph::Triangle: symbol.area(QPolygonF({{0, -0.52}, {0.52, 0.4}, {-0.52, 0.4}})); break;
    case Glyph::Cross:
        symbol.line({-0.35, -0.35}, {0.35, 0.35});
        symbol.line({0.35, -0.35}, {-0.35, 0.35});
        break;
    case Glyph::Check:
        symbol.lines.addPolygon(QPolygonF({{-0.4, 0.04}, {-0.12, 0.32}, {0.4, -0.32}}));
        break;
    case Glyph::Arrow:
        symbol.area(QPolygonF({{0, -0.55}, {0.4, 0.45}, {0, 0.2}, {-0.4, 0.45}}));
        break;
    case Glyph::Flag: // The foot of the pole is at the marker's position.
        symbol.line({0, 0}, {0, -1});
        symbol.lineWidth = 0.1;
        symbol.area(QPolygonF({{0, -1}, {0.7, -0.76}, {0, -0.5}}));
        break;
    case Glyph::Hull:
        symbol.areas.moveTo(0, -0.58);
        symbol.areas.cubicTo(0.26, -0.2, 0.26, 0.15, 0.17, 0.48);
        symbol.areas.lineTo(-0.17, 0.48);
        symbol.areas.cubicTo(-0.26, 0.15, -0.26, -0.2, 0, -0.58);
        break;
    case Glyph::Barb: return barb(halfFeathersOf(marker));
    }
    return symbol;
}

bool turns(Glyph glyph)
{
    return glyph == Glyph::Arrow || glyph == Glyph::Hull || glyph == Glyph::Barb;
}

double sizePxOf(const Marker& marker)
{
    return std::clamp(marker.sizePx, 1.0, largestSizePx);
}

/// How far from its place a marker may paint, in device pixels.
int reachOf(const Marker& marker, double ratio)
{
    const double reach = marker.glyph == Glyph::Flag ? 1.05 : turns(marker.glyph) ? 0.76 : 0.56;
    return qCeil((sizePxOf(marker) * reach + 2) * ratio);
}

/// It is cut down to what is drawn. Its offset says where that lies in the square of its reach.
QImage glyphImage(const Marker& marker, double angleDeg, double ratio)
{
    const int reach = reachOf(marker, ratio);
    QImage image = transparentImage({2 * reach, 2 * reach});
    QPainter painter(&image);
    painter.translate(reach, reach);
    painter.scale(ratio, ratio);
    paintGlyph(painter, marker, angleDeg);
    painter.end();

    QRect drawn;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            drawn |= qAlpha(image.pixel(x, y)) > 0 ? QRect(x, y, 1, 1) : QRect();
        }
    }
    image = image.copy(drawn);
    image.setOffset(drawn.topLeft());
    return image;
}

/// In a crowd, whether each marker is all but hidden by a later one of its shape.
std::vector<bool> buriedMarkers(const PixelGrid& grid, std::span<const Marker> markers)
{
    constexpr std::size_t leastCrowd = 2000;
    constexpr int cellPx = 4;
    std::vector<bool> isBuried(markers.size());
    if (markers.size() < leastCrowd) {
        return isBuried;
    }
    const QRect window = grid.rect();
    const int columns = window.width() / cellPx + 1;
    std::vector<std::optional<Glyph>> tops(static_cast<std::size_t>(columns) *
                                           (window.height() / cellPx + 1));
    for (std::size_t i = markers.size(); i-- > 0;) {
        const Marker& marker = markers[i];
        if (const QPoint at = grid.toPixel(marker.at, marker.liftTiles);
            window.contains(at) && marker.sizePx >= 4 * cellPx) {
            const QPoint inside = at - window.topLeft();
            isBuried[i] = std::exchange(tops[inside.y() / cellPx * columns + inside.x() / cellPx],
                                        marker.glyph) == marker.glyph;
        }
    }
    return isBuried;
}

} // namespace

void paintGlyph(QPainter& painter, const Marker& marker, double angleDeg)
{
    const Symbol symbol = symbolFor(marker);
    const double size = sizePxOf(marker);
    const QTransform place = QTransform().rotate(angleDeg).scale(size, size);
    const QPainterPath areas = place.map(symbol.areas);
    const QPainterPath lines = place.map(symbol.lines);
    const double lineWidth = std::max(1.2, symbol.lineWidth * size);
    const auto pen = [](const QColor& colour, double width) {
        return QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
    };

    const QColor colour = toQColor(marker.colour);
    QColor rim = toQColor(contrastWith(marker.colour));
    rim.setAlphaF(colour.alphaF() * (marker.glyph == Glyph::Barb ? 0.5F : 0.9F));
    const double rimWidth = std::min(2.0, size / 4);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(areas, pen(rim, rimWidth));
    painter.strokePath(lines, pen(rim, lineWidth + rimWidth));
    painter.fillPath(areas, colour);
    painter.strokePath(lines, pen(colour, lineWidth));
}

void MarkerPainter::paint(QPainter& painter, const Projection& projection, const PixelGrid& grid,
                          std::span<const Marker> markers)
{
    constexpr int angleStepDeg = 2;
    Blitter blitter(painter);
    const std::vector<bool> isBuried = buriedMarkers(grid, markers);
    for (std::size_t index = 0; const Marker& marker : markers) {
        if (isBuried[index++]) {
            continue;
        }
        const int reach = reachOf(marker, grid.ratio);
        const QRect area(grid.toPixel(marker.at, marker.liftTiles) - QPoint(reach, reach),
                         QSize(2 * reach, 2 * reach));
        if (!area.intersects(grid.rect())) {
            continue;
        }
        const double exactDeg =
            turns(marker.glyph) ? projection.screenAngleDeg(marker.bearingDeg) : 0;
        const int angleDeg = qRound(exactDeg / angleStepDeg) * angleStepDeg;
        const quint64 key = noise(marker.colour.argb, marker.glyph, qRound(sizePxOf(marker) * 4),
                                  angleDeg, halfFeathersOf(marker), qRound(grid.ratio * 100));
        const auto make = [&] { return glyphImage(marker, angleDeg, grid.ratio); };
        const QImage& image = cached(m_images, key, make);
        blitter.drawImage(area.topLeft() + image.offset(), image, grid.rect());
    }
}

EntityId pickMarker(const PixelGrid& grid, std::span<const Marker> markers, QPointF window)
{
    constexpr double tolerancePx = 3;
    for (const Marker& marker : std::views::reverse(markers)) {
        const double size = sizePxOf(marker) * grid.ratio;
        const QPointF offset = marker.glyph == Glyph::Flag ? QPointF(0.2, -0.55) : QPointF();
        const QPointF middle = grid.toWindow(marker.at, marker.liftTiles) + offset * size;
        if (marker.entity &&
            QLineF(middle, window).length() <= size / 2 + tolerancePx * grid.ratio) {
            return marker.entity;
        }
    }
    return {};
}

} // namespace roam::render
