#include "app/render/projection.h"

#include <QtMath>

namespace roam::render {

Point Projection::toUnits(QPointF pixels) const
{
    const QPointF units = pixels / pixelsPerUnit;
    return isIsometric() ? Point{units.y() + units.x() / 2, units.y() - units.x() / 2}
                         : Point{units.x(), units.y()};
}

Point Projection::toMap(QPointF screen) const
{
    return centre + toUnits(screen - QPointF(size.width() / 2, size.height() / 2));
}

double Projection::screenAngleDeg(double bearingDeg) const
{
    const QPointF along = toPixels(frame.direction(bearingDeg));
    return qRadiansToDegrees(std::atan2(along.x(), -along.y()));
}

Viewport Projection::viewport() const
{
    constexpr double tallestSpriteTiles = 6;
    const std::array corners{toMap({0, 0}), toMap({size.width(), 0}), toMap({0, size.height()}),
                             toMap({size.width(), size.height()})};
    const double margin = frame.kind == MapKind::Tiles ? tallestSpriteTiles : 0;
    return {Box::around(corners).grown(margin), pixelsPerUnit};
}

} // namespace roam::render
