#pragma once

#include "app/render/art/drawing.h"

#include <QFont>
#include <QPolygonF>

#include <functional>

namespace roam::render {

inline const QColor sheetInk(0x1d232b);
inline const QColor sheetDimInk(0x59616b);

struct TextStyle {
    int sizePx = 12;
    bool isBold = false;
    QColor colour = sheetInk;
    bool isCentred = false;

    QFont font() const
    {
        QFont face("DejaVu Sans");
        face.setPixelSize(sizePx);
        face.setBold(isBold);
        face.setHintingPreference(QFont::PreferNoHinting);
        return face;
    }
};

/// What a sheet is drawn on, in pixels: an image or an SVG document.
class Canvas {
public:
    virtual ~Canvas() = default;

    /// Names what is drawn from now on, such as "legend".
    virtual void beginPart(const QString& /*name*/) {}
    /// An invalid colour draws nothing.
    virtual void box(const QRectF& area, const QColor& fill, const QColor& edge = {}) = 0;
    virtual void polygon(const QPolygonF& corners, const QColor& fill) = 0;
    virtual void line(const QLineF& line, const QColor& colour) = 0;
    /// One line of plain text. `at` is halfway up its capitals, at its left end or its centre.
    virtual void text(QPointF at, const QString& text, const TextStyle& style) = 0;
    /// Art that is repeated. `make` is called only the first time that `id` is drawn at a scale.
    virtual void symbol(const QString& id, const std::function<art::Drawing()>& make,
                        QPointF anchor, double scale) = 0;

protected:
    static double baselineOf(QPointF at, const TextStyle& style)
    {
        constexpr double halfCapitalHeight = 0.365;
        return at.y() + halfCapitalHeight * style.sizePx;
    }
};

} // namespace roam::render
