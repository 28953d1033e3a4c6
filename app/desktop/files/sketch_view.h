#pragma once

#include "core/sim/text_reading.h"

#include <QWidget>

namespace roam::desktop {

/// Draws a Sketch as large as it fits. Its tooltip names the tile under the pointer.
class SketchView : public QWidget {
    Q_OBJECT

public:
    void setSketch(Sketch sketch);
    QSize sizeHint() const override { return {420, 280}; }

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    double tilePx() const;
    QRectF rectOf(const TileRect& tiles) const;
    void paintPart(QPainter& painter, const Sketch::Part& part) const;
    void paintGrid(QPainter& painter) const;
    QString tipAt(QPointF position) const;

    Sketch m_sketch;
};

} // namespace roam::desktop
