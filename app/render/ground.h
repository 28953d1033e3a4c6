#pragma once

#include "app/render/art/drawing.h"
#include "app/render/pixel_grid.h"
#include "core/world/world.h"

#include <QCache>

namespace roam::render {

/// Paints a tile world's land and what is fixed to it. A pixel depends only on its place on the
/// plane, so images of neighbouring windows join without a seam.
class Ground {
public:
    /// How far from a tile its land or road can change the picture.
    static constexpr int reachTiles = 5;

    QImage image(const World& world, const PixelGrid& grid, const QColor& voidColour);
};

} // namespace roam::render
