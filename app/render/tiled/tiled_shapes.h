#pragma once

#include "app/render/pixel_grid.h"
#include "core/modules/tiled/design.h"

namespace roam::render {

/// Paints the objects that are not tiles: text as it is, and the rest as outlines.
void paintTiledShapes(QPainter& painter, const PixelGrid& grid, const tiled::Design& design);

} // namespace roam::render
