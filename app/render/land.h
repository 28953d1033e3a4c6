#pragma once

#include "app/render/pixel_grid.h"
#include "core/world/world.h"

namespace roam::render {

/// Below this many device pixels to a tile, land and roads are sampled one pixel at a time.
inline constexpr double minDetailedScale = 3;

/// Bare land and water with their shores, continued past the map's edges. The window's corner is a
/// multiple of four pixels wherever images must join.
QImage landImage(const World& world, const PixelGrid& grid);

} // namespace roam::render
