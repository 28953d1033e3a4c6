#pragma once

#include "app/render/art/scenery.h"
#include "app/render/pixel_grid.h"
#include "core/world/world.h"

#include <QCache>

namespace roam::render {

/// Paints a tile world's land and what is fixed to it. A pixel depends only on its place on the
/// plane, so images of neighbouring windows join without a seam.
class Ground {
public:
    /// How far from a tile its land or road can change the picture.
    static constexpr int reachTiles = 6;

    QImage image(const World& world, const PixelGrid& grid, const QColor& voidColour);

private:
    void paint(QPainter& painter, const PixelGrid& grid, const art::Scenery& scenery, Point place);

    /// By a hash of the look; the cost is in bytes.
    QCache<quint64, art::Stamp> m_stamps{32 << 20};
};

} // namespace roam::render
