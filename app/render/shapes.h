#pragma once

#include "app/render/pixel_grid.h"

namespace roam::render {

/// Paints a batch in device pixels. Shapes may be of any size: they are clipped here, because
/// QPainter is slow or wrong on coordinates far outside its device.
void paintShapes(QPainter& painter, const PixelGrid& grid, const ShapeBatch& batch);

/// Returns the entity of the topmost shape that has one and is hit by a point of the window. A hit
/// is inside the shape's fill or near its line.
EntityId pickShape(const PixelGrid& grid, const ShapeBatch& batch, QPointF window);

/// Clips a polygon by the Sutherland-Hodgman algorithm.
QPolygonF clippedPolygon(QPolygonF polygon, const QRectF& clip);

} // namespace roam::render
