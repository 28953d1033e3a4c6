#include "app/render/sheet/svg_canvas.h"

#include <QRegularExpression>

namespace roam::render {
namespace {

QString svgNumber(double number)
{
    return QString::number(std::round(number * 100) / 100, 'g', 8);
}

QString svgPoint(QPointF point)
{
    return svgNumber(point.x()) + ',' + svgNumber(point.y());
}

QString pathData(const QPainterPath& path, double scale)
{
    constexpr std::string_view commands = "MLC "; // By QPainterPath::ElementType.
    QString data;
    for (int i = 0; i < path.elementCount(); ++i) {
        const QPainterPath::Element element = path.elementAt(i);
        data += QChar(commands[element.type]) + svgPoint(QPointF(element) * scale);
    }
    return data;
}

/// XML has no way to write most control characters.
QString xmlText(QString text)
{
    static const QRegularExpression forbidden(R"([\p{Cc}\x{fffe}\x{ffff}])");
    return text.replace(forbidden, " ");
}

} // namespace

SvgCanvas::SvgCanvas(QSize size, const QString& title)
{
    m_xml.setAutoFormatting(true);
    m_xml.setAutoFormattingIndent(0);
    m_xml.writeStartDocument();
    m_xml.writeStartElement("svg");
    m_xml.writeAttribute("xmlns", "http://www.w3.org/2000/svg");
    m_xml.writeAttribute("xmlns:xlink", "http://www.w3.org/1999/xlink");
    writeNumber("width", size.width());
    writeNumber("height", size.height());
    m_xml.writeAttribute("viewBox", QString("0 0 %1 %2").arg(size.width()).arg(size.height()));
    m_xml.writeAttribute("font-family", "DejaVu Sans, Verdana, sans-serif");
    m_xml.writeAttribute("stroke-linejoin", "round");
    m_xml.writeTextElement("title", xmlText(title));
    m_xml.writeStartElement("g");
}

QByteArray SvgCanvas::finish()
{
    m_xml.writeEndDocument();
    return m_bytes;
}

void SvgCanvas::beginPart(const QString& name)
{
    m_xml.writeEndElement();
    m_xml.writeStartElement("g");
    m_xml.writeAttribute("id", name);
}

void SvgCanvas::box(const QRectF& area, const QColor& fill, const QColor& edge)
{
    m_xml.writeEmptyElement("rect");
    writeNumber("x", area.x());
    writeNumber("y", area.y());
    writeNumber("width", area.width());
    writeNumber("height", area.height());
    writeColour("fill", "fill-opacity", fill);
    if (edge.isValid()) {
        writeColour("stroke", "stroke-opacity", edge);
    }
}

void SvgCanvas::polygon(const QPolygonF& corners, const QColor& fill)
{
    QStringList points;
    std::ranges::transform(corners, std::back_inserter(points), svgPoint);
    m_xml.writeEmptyElement("polygon");
    m_xml.writeAttribute("points", points.join(' '));
    writeColour("fill", "fill-opacity", fill);
    writeColour("stroke", "stroke-opacity", fill);
}

void SvgCanvas::line(const QLineF& line, const QColor& colour)
{
    m_xml.writeEmptyElement("path");
    m_xml.writeAttribute("d", 'M' + svgPoint(line.p1()) + 'L' + svgPoint(line.p2()));
    writeColour("stroke", "stroke-opacity", colour);
}

void SvgCanvas::text(QPointF at, const QString& text, const TextStyle& style)
{
    m_xml.writeStartElement("text");
    writeNumber("x", at.x());
    writeNumber("y", baselineOf(at, style));
    writeNumber("font-size", style.sizePx);
    writeColour("fill", "fill-opacity", style.colour);
    if (style.isBold) {
        m_xml.writeAttribute("font-weight", "bold");
    }
    if (style.isCentred) {
        m_xml.writeAttribute("text-anchor", "middle");
    }
    m_xml.writeCharacters(xmlText(text));
    m_xml.writeEndElement();
}

void SvgCanvas::symbol(const QString& id, const std::function<art::Drawing()>& make, QPointF anchor,
                       double scale)
{
    QString& xmlId = m_symbolIds[{id, scale}];
    if (xmlId.isEmpty()) {
        xmlId = id + '-' + QString::number(m_symbolIds.size());
        const art::Drawing drawing = make();
        m_xml.writeStartElement("defs");
        m_xml.writeStartElement("g");
        m_xml.writeAttribute("id", xmlId);
        writeNumber("stroke-width", std::min(1.0, scale / 28));
        for (const auto* marks : {&drawing.floor, &drawing.shadows, &drawing.body}) {
            for (const art::Drawing::Mark& mark : *marks) {
                writeMark(mark, scale);
            }
        }
        m_xml.writeEndElement();
        m_xml.writeEndElement();
    }
    m_xml.writeEmptyElement("use");
    m_xml.writeAttribute("xlink:href", '#' + xmlId);
    writeNumber("x", anchor.x());
    writeNumber("y", anchor.y());
}

void SvgCanvas::writeNumber(const QString& attribute, double number)
{
    m_xml.writeAttribute(attribute, svgNumber(number));
}

void SvgCanvas::writeColour(const QString& attribute, const QString& opacity, const QColor& colour)
{
    m_xml.writeAttribute(attribute, colour.isValid() ? colour.name() : "none");
    if (colour.isValid() && colour.alpha() < 255) {
        writeNumber(opacity, colour.alphaF());
    }
}

void SvgCanvas::writeMark(const art::Drawing::Mark& mark, double scale)
{
    const QString gradient =
        mark.brush.style() == Qt::LinearGradientPattern
            ? writeGradient(static_cast<const QLinearGradient&>(*mark.brush.gradient()), scale)
            : QString();
    m_xml.writeEmptyElement("path");
    m_xml.writeAttribute("d", pathData(mark.path, scale));
    if (gradient.isEmpty()) {
        writeColour("fill", "fill-opacity", mark.brush.color());
    } else {
        m_xml.writeAttribute("fill", gradient);
    }
    if (mark.path.fillRule() == Qt::OddEvenFill) {
        m_xml.writeAttribute("fill-rule", "evenodd");
    }
    if (mark.edge.isValid()) {
        writeColour("stroke", "stroke-opacity", mark.edge);
    }
}

QString SvgCanvas::writeGradient(const QLinearGradient& gradient, double scale)
{
    const QString id = "light-" + QString::number(++m_gradients);
    m_xml.writeStartElement("linearGradient");
    m_xml.writeAttribute("id", id);
    m_xml.writeAttribute("gradientUnits", "userSpaceOnUse");
    writeNumber("x1", gradient.start().x() * scale);
    writeNumber("y1", gradient.start().y() * scale);
    writeNumber("x2", gradient.finalStop().x() * scale);
    writeNumber("y2", gradient.finalStop().y() * scale);
    for (const auto& [offset, colour] : gradient.stops()) {
        m_xml.writeEmptyElement("stop");
        writeNumber("offset", offset);
        writeColour("stop-color", "stop-opacity", colour);
    }
    m_xml.writeEndElement();
    return "url(#" + id + ')';
}

} // namespace roam::render
