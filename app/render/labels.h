#pragma once

#include "app/render/pixel_grid.h"

#include <QCache>

namespace roam::render {

/// Paints each label on a rounded background above its position, using cached images. A label never
/// covers another label or an obstacle. On a chart it moves round its position to find room, and
/// keeps off the markers if it can. One that finds no room is left out.
class LabelPainter {
public:
    void paint(QPainter& painter, const Projection& projection, const PixelGrid& grid,
               const DrawList& list, std::span<const QRectF> obstacles);

private:
    void paintOnTile(QPainter& painter, const PixelGrid& grid, const Label& label);
    QImage imageOf(const Label& label, double ratio);

    /// The key is a hash of the text, colour and pixel ratio, and the cost is in bytes.
    QCache<quint64, QImage> m_images{8 << 20};
};

/// The application's font at the size of text on the map, in device pixels.
QFont mapFont(double ratio);

} // namespace roam::render
