#pragma once

#include "app/render/pixel_grid.h"

namespace roam::render {

/// Paints a batch in device pixels. Shapes may be of any size: they are clipped here, because
/// QPainter is slow or wrong on coordinates far outside its device.
void paintShapes(QPainter& painter, const PixelGrid& grid, const ShapeBatch& batch);

/// The last shape with an entity whose fill holds a point of the window or whose line passes near.
EntityId pickShape(const PixelGrid& grid, const ShapeBatch& batch, QPointF window);

} // namespace roam::render
