#pragma once

#include "core/modules/tiled/map.h"

#include <QTransform>

namespace roam::render {

/// From a Tiled map's cells to its own pixels, in which the top corner of cell 0, 0 is at 0, 0.
inline QTransform cellsToPixels(const tiled::Map& map)
{
    const double width = map.tileWidth();
    const double height = map.tileHeight();
    return map.orientation() == tiled::Orientation::Isometric
               ? QTransform(width / 2, height / 2, -width / 2, height / 2, 0, 0)
               : QTransform::fromScale(width, height);
}

/// From an object's position, which on an isometric map runs along the cells, to the map's pixels.
inline QTransform objectsToPixels(const tiled::Map& map)
{
    return QTransform::fromScale(1 / map.objectUnit().x, 1 / map.objectUnit().y) *
           cellsToPixels(map);
}

inline QPointF toQPointF(Point point)
{
    return {point.x, point.y};
}

/// From pixels round an object's own position, before its rotation, to the map's pixels.
inline QTransform placingOf(const tiled::MapObject& object, const tiled::MapLayer& layer,
                            const tiled::Map& map)
{
    const QPointF at = objectsToPixels(map).map(toQPointF(object.at)) + toQPointF(layer.offset);
    return QTransform::fromTranslate(at.x(), at.y()).rotate(object.rotationDeg);
}

} // namespace roam::render
