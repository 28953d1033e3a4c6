#include "app/render/sheet/image_canvas.h"

#include <QFontMetricsF>
#include <QImage>

namespace roam::render {

ImageCanvas::ImageCanvas(QImage& image) : m_painter(&image), m_bounds(image.rect())
{
    m_painter.setRenderHint(QPainter::Antialiasing);
}

void ImageCanvas::box(const QRectF& area, const QColor& fill, const QColor& edge)
{
    if (fill.isValid()) {
        m_painter.fillRect(area, fill);
    }
    if (edge.isValid()) {
        m_painter.setPen(edge);
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRect(area);
    }
}

void ImageCanvas::polygon(const QPolygonF& corners, const QColor& fill)
{
    m_painter.setPen(fill); // The outline hides the seams between neighbours.
    m_painter.setBrush(fill);
    m_painter.drawPolygon(corners);
}

void ImageCanvas::line(const QLineF& line, const QColor& colour)
{
    m_painter.setPen(colour);
    m_painter.drawLine(line);
}

void ImageCanvas::text(QPointF at, const QString& text, const TextStyle& style)
{
    const QFont font = style.font();
    const double shift = style.isCentred ? QFontMetricsF(font).horizontalAdvance(text) / 2 : 0;
    m_painter.setFont(font);
    m_painter.setPen(style.colour);
    m_painter.drawText(QPointF(at.x() - shift, baselineOf(at, style)), text);
}

void ImageCanvas::symbol(const QString& id, const std::function<art::Drawing()>& make,
                         QPointF anchor, double scale)
{
    auto found = m_symbols.find({id, scale});
    if (found == m_symbols.end()) {
        found = m_symbols.try_emplace({id, scale}, make()).first;
        found->second.prepare(scale);
    }
    found->second.paint(m_painter, anchor.toPoint(), scale, m_bounds);
}

} // namespace roam::render
