#pragma once

#include "app/render/pixel_grid.h"
#include "core/world/world.h"

namespace roam::render {

/// Replaces what is off the map: by a bank of earth under its near edges, and by the void.
void cutToMap(QImage& image, const World& world, const PixelGrid& grid, const QColor& voidColour);

} // namespace roam::render
