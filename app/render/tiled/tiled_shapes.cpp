#include "app/render/tiled/tiled_shapes.h"

#include "app/render/tiled/tiled_layers.h"
#include "app/render/tiled/tiled_plane.h"
#include "core/modules/tiled/object_shapes.h"

#include <QPainter>

namespace roam::render {
namespace {

using Shape = tiled::MapObject::Shape;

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
    const Point corner{1.0 * design.origin.x, 1.0 * design.origin.y};
    const Box seen = grid.visible().grown(2 * pointRadius / grid.scale);
    // From far away, the outlines of a large world's objects would hide its art.
    const auto isSpeck = [&](const tiled::ObjectPlan::Object& object) {
        constexpr double smallestPx = 8;
        const double tiles = std::max({object.bounds.width(), object.bounds.height(), 2.0});
        return tiles * grid.pixelsPerUnit() < smallestPx;
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (const tiled::ObjectPlan::Object& planned : design.objects->objects()) {
        const tiled::MapObject& object = *planned.source;
        if (!planned.bounds.intersects({seen.min + corner, seen.max + corner}) ||
            isSpeck(planned) || !design.choices.layers[planned.layer].shown || !object.visible ||
            object.shape == Shape::Tile) {
            continue;
        }
        const tiled::MapLayer& layer = map.layers()[planned.layer];
        painter.setOpacity(layer.opacity);
        if (object.shape == Shape::Text) {
            paintObjectText(painter, object, placingOf(object, layer, map) * toWindow);
            continue;
        }
        const tiled::Outline outline = tiled::outlineOf(object, layer, map);
        QPolygonF points;
        for (const Point point : outline.points) {
            points << grid.toWindow(point - corner);
        }
        const Colour colour = tiled::colourOf((*layer.description)["color"], colours::white);
        painter.setPen(QPen(QColor::fromRgba(colour.withAlpha(0.75).argb), grid.ratio));
        if (points.size() == 1) {
            painter.drawEllipse(points.front(), pointRadius, pointRadius);
        } else if (outline.closed) {
            painter.drawPolygon(points);
        } else {
            painter.drawPolyline(points);
        }
    }
    painter.restore();
}

} // namespace roam::render
