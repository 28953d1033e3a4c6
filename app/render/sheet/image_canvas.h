#pragma once

#include "app/render/sheet/canvas.h"

#include <QPainter>

#include <map>

namespace roam::render {

class ImageCanvas final : public Canvas {
public:
    explicit ImageCanvas(QImage& image);

    void box(const QRectF& area, const QColor& fill, const QColor& edge) override;
    void polygon(const QPolygonF& corners, const QColor& fill) override;
    void line(const QLineF& line, const QColor& colour) override;
    void text(QPointF at, const QString& text, const TextStyle& style) override;
    void symbol(const QString& id, const std::function<art::Drawing()>& make, QPointF anchor,
                double scale) override;

private:
    QPainter m_painter;
    QRect m_bounds;
    std::map<std::pair<QString, double>, art::CachedDrawing> m_symbols;
};

} // namespace roam::render
