#pragma once

#include "app/render/sheet/canvas.h"

#include <QXmlStreamWriter>

#include <map>

namespace roam::render {

/// Writes SVG. QSvgGenerator would repeat a house's hundreds of paths for every house, and cannot
/// centre text in a font that the reader lacks.
class SvgCanvas final : public Canvas {
public:
    SvgCanvas(QSize size, const QString& title);

    /// Ends the document, and returns it.
    QByteArray finish();

    void beginPart(const QString& name) override;
    void box(const QRectF& area, const QColor& fill, const QColor& edge) override;
    void polygon(const QPolygonF& corners, const QColor& fill) override;
    void line(const QLineF& line, const QColor& colour) override;
    void text(QPointF at, const QString& text, const TextStyle& style) override;
    void symbol(const QString& id, const std::function<art::Drawing()>& make, QPointF anchor,
                double scale) override;

private:
    void writeNumber(const QString& attribute, double number);
    void writeColour(const QString& attribute, const QString& opacity, const QColor& colour);
    void writeMark(const art::Drawing::Mark& mark, double scale);
    /// Returns the value of a fill that refers to it.
    QString writeGradient(const QLinearGradient& gradient, double scale);

    QByteArray m_bytes;
    QXmlStreamWriter m_xml{&m_bytes};
    std::map<std::pair<QString, double>, QString> m_symbolIds;
    int m_gradients = 0;
};

} // namespace roam::render
