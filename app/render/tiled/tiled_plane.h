#pragma once

#include "core/modules/tiled/map.h"

#include <QTransform>

namespace roam::render {

/// Returns the transform from a Tiled map's cells to its pixels. The top corner of cell 0, 0 is at
/// pixel 0, 0.
inline QTransform cellsToPixels(const tiled::Map& map)
{
    const double width = map.tileWidth();
    const double height = map.tileHeight();
    return map.orientation() == tiled::Orientation::Isometric
               ? QTransform(width / 2, height / 2, -width / 2, height / 2, 0, 0)
               : QTransform::fromScale(width, height);
}

/// Returns the transform from object positions to the map's pixels. On an isometric map, object
/// positions are measured along the axes of the cells.
inline QTransform objectsToPixels(const tiled::Map& map)
{
    return QTransform::fromScale(1 / map.objectUnit().x, 1 / map.objectUnit().y) *
           cellsToPixels(map);
}

inline QPointF toQPointF(Point point)
{
    return {point.x, point.y};
}

/// Returns the transform from an object's local, unrotated pixels to the map's pixels.
inline QTransform placingOf(const tiled::MapObject& object, const tiled::MapLayer& layer,
                            const tiled::Map& map)
{
    const QPointF at = objectsToPixels(map).map(toQPointF(object.at)) + toQPointF(layer.offset);
    return QTransform::fromTranslate(at.x(), at.y()).rotate(object.rotationDeg);
}

} // namespace roam::render
