#pragma once

#include "app/render/pixel_grid.h"
#include "core/world/world.h"

namespace roam::render {

/// Paints over the pixels that are off the map, with a bank of earth under the map's near edges and
/// `voidColour` everywhere else. Tiles of Land::OffMap are off the map too.
void cutToMap(QImage& image, const World& world, const PixelGrid& grid, const QColor& voidColour);

} // namespace roam::render
