#pragma once

#include "app/render/pixel_grid.h"
#include "app/render/tiled/tiled_images.h"
#include "core/modules/tiled/design.h"

namespace roam::render {

/// How many cells a tile may overhang its own. This limits the time that rendering takes.
inline constexpr int farthestOverhang = 64;

/// Returns the transform from the Tiled map's pixels to the window's pixels.
QTransform pixelsToWindow(const tiled::Design& design, const PixelGrid& grid);

/// Paints the tiles, tile objects and images of the layers that are shown, as Tiled would.
void paintTiledLayers(QPainter& painter, const PixelGrid& grid, const tiled::Design& design,
                      TiledImages& images);

} // namespace roam::render
