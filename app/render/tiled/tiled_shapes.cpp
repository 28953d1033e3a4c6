#include "app/render/tiled/tiled_shapes.h"

#include "app/render/tiled/tiled_layers.h"
#include "app/render/tiled/tiled_plane.h"

#include <QPainter>
#include <QPainterPath>

namespace roam::render {
namespace {

using Shape = tiled::MapObject::Shape;

QPainterPath outlineOf(const tiled::MapObject& object)
{
    const QRectF box(0, 0, object.size.x, object.size.y);
    QPolygonF points;
    for (const Value& point : object.points) {
        points << QPointF(tiled::realOf(point["x"]), tiled::realOf(point["y"]));
    }
    QPainterPath path;
    if (object.shape == Shape::Ellipse) {
        path.addEllipse(box);
    } else if (object.shape == Shape::Capsule) {
        const double radius = std::min(box.width(), box.height()) / 2;
        path.addRoundedRect(box, radius, radius);
    } else if (object.shape == Shape::Rectangle) {
        path.addRect(box);
    } else {
        path.addPolygon(points);
    }
    if (object.shape == Shape::Polygon) {
        path.closeSubpath();
    }
    return path;
}

void paintObjectText(QPainter& painter, const tiled::MapObject& object, const QTransform& toWindow)
{
    constexpr int usualSizePx = 16;
    constexpr int largestTextPx = 1024;
    const Value& text = *object.text;
    const auto words = [&](const char* key) {
        return QString::fromUtf8(QByteArrayView(tiled::textOf(text[key])));
    };
    QFont font(words("fontfamily"));
    font.setPixelSize(
        std::clamp(tiled::integerOf(text["pixelsize"], usualSizePx), 1, largestTextPx));
    font.setBold(tiled::flagOf(text["bold"]));
    font.setItalic(tiled::flagOf(text["italic"]));
    font.setUnderline(tiled::flagOf(text["underline"]));
    font.setStrikeOut(tiled::flagOf(text["strikeout"]));
    static const QHash<QString, Qt::Alignment> across{
        {"center", Qt::AlignHCenter}, {"right", Qt::AlignRight}, {"justify", Qt::AlignJustify}};
    static const QHash<QString, Qt::Alignment> down{{"center", Qt::AlignVCenter},
                                                    {"bottom", Qt::AlignBottom}};
    QTextOption layout(across.value(words("halign"), Qt::AlignLeft) |
                       down.value(words("valign"), Qt::AlignTop));
    layout.setWrapMode(tiled::flagOf(text["wrap"]) ? QTextOption::WordWrap
                                                   : QTextOption::ManualWrap);

    painter.save();
    painter.setTransform(toWindow, true);
    painter.setFont(font);
    painter.setPen(QColor::fromRgba(tiled::colourOf(text["color"], Colour::rgb(0)).argb));
    painter.drawText(QRectF(0, 0, object.size.x, object.size.y), words("text"), layout);
    painter.restore();
}

} // namespace

void paintTiledShapes(QPainter& painter, const PixelGrid& grid, const tiled::Design& design)
{
    const tiled::Map& map = *design.map;
    const QTransform toWindow = pixelsToWindow(design, grid);
    const double pointRadius = 3 * grid.ratio;
    const QRectF window = QRectF(grid.rect()) + QMarginsF(2, 2, 2, 2) * pointRadius;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t i = 0; i < map.layers().size(); ++i) {
        const tiled::MapLayer& layer = map.layers()[i];
        const Colour colour = tiled::colourOf((*layer.description)["color"], colours::white);
        painter.setPen(QPen(QColor::fromRgba(colour.withAlpha(0.75).argb), grid.ratio));
        painter.setOpacity(layer.opacity);
        for (const tiled::MapObject& object : layer.objects) {
            if (!design.choices.layers[i].shown || !object.visible || object.shape == Shape::Tile) {
                continue;
            }
            const QTransform placing = placingOf(object, layer, map) * toWindow;
            if (object.shape == Shape::Text) {
                if (placing.mapRect(QRectF(0, 0, object.size.x, object.size.y))
                        .intersects(window)) {
                    paintObjectText(painter, object, placing);
                }
                continue;
            }
            QPainterPath path = (objectsToPixels(map) * placing).map(outlineOf(object));
            if (object.points.empty() && (object.shape == Shape::Point || object.size == Point())) {
                path.clear();
                path.addEllipse(placing.map(QPointF()), pointRadius, pointRadius);
            }
            if (path.controlPointRect().adjusted(-1, -1, 1, 1).intersects(window)) {
                painter.drawPath(path);
            }
        }
    }
    painter.restore();
}

} // namespace roam::render
