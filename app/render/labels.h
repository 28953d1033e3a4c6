#pragma once

#include "app/render/pixel_grid.h"

#include <QCache>

namespace roam::render {

/// Paints labels as cached pills above their places, leaving out any that would cover another.
class LabelPainter {
public:
    void paint(QPainter& painter, const Projection& projection, const PixelGrid& grid,
               std::span<const Label> labels);

private:
    QImage imageOf(const Label& label, double ratio);

    QCache<quint64, QImage> m_images{8 << 20}; ///< By a hash of the look; the cost is in bytes.
};

/// The application's font at the size of text on the map, in device pixels.
QFont mapFont(double ratio);

} // namespace roam::render
