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
    /// The key is a hash of the marker's appearance, and the cost is in bytes.
    QCache<quint64, QImage> m_images{16 << 20};
};

/// Returns the entity of the topmost marker that has one and lies under a point of the window.
EntityId pickMarker(const PixelGrid& grid, std::span<const Marker> markers, QPointF window);

} // namespace roam::render
