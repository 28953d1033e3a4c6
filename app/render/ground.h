#pragma once

#include "app/render/art/scenery.h"
#include "app/render/pixel_grid.h"
#include "core/world/world.h"

#include <QCache>

namespace roam::render {

struct PlacedScenery {
    art::Scenery scenery;
    Point place;
};

/// Returns the scenery that may overlap the window: roads first, then the rest from back to front.
std::vector<PlacedScenery> sceneryIn(const World& world, const PixelGrid& grid);

/// Paints a tile world's land, roads and scenery. A pixel depends only on its position on the map,
/// so images of neighbouring areas join without a seam.
class Ground {
public:
    /// The farthest that a tile's land or road can affect the image, in tiles.
    static constexpr int reachTiles = 6;

    QImage image(const World& world, const PixelGrid& grid, const QColor& voidColour);

private:
    void paint(QPainter& painter, const PixelGrid& grid, const art::Scenery& scenery, Point place);

    /// The key is a hash of the scenery and the scale, and the cost is in bytes.
    QCache<quint64, art::CachedDrawing> m_drawings{32 << 20};
};

} // namespace roam::render
