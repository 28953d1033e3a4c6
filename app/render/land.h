#pragma once

#include "app/render/pixel_grid.h"
#include "core/world/world.h"

namespace roam::render {

/// Below this many device pixels to a tile, land and roads are sampled one pixel at a time.
inline constexpr double minDetailedScale = 3;

/// Renders land, water and shores without scenery, continuing past the map's edges. Two images join
/// without a seam only if their windows' corners are multiples of four pixels. Below
/// minDetailedScale, Land::OffMap is left transparent.
QImage landImage(const World& world, const PixelGrid& grid);

} // namespace roam::render
