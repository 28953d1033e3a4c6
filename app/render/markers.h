#pragma once

#include "app/render/pixel_grid.h"

#include <QCache>

namespace roam::render {

/// Paints a marker's symbol round the painter's origin, in logical pixels. `angleDeg` is its
/// bearing as seen on the screen.
void paintGlyph(QPainter& painter, const Marker& marker, double angleDeg);

/// Paints markers from cached images.
class MarkerPainter {
public:
    void paint(QPainter& painter, const Projection& projection, const PixelGrid& grid,
               std::span<const Marker> markers);

private:
    QCache<quint64, QImage> m_images{16 << 20}; ///< By a hash of the look; the cost is in bytes.
};

/// The last marker with an entity that lies under a point of the window.
EntityId pickMarker(const PixelGrid& grid, std::span<const Marker> markers, QPointF window);

} // namespace roam::render
