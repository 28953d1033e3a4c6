#pragma once

#include "core/sim/drawing/overlay.h"
#include "core/sim/map_frame.h"

#include <QPointF>
#include <QSizeF>

namespace roam::render {

/// The one conversion between map units and the view's logical pixels. Differences from the centre
/// are taken in doubles before anything is scaled, so it is exact far from the origin.
struct Projection {
    enum class Mode { Isometric, TopDown };

    MapFrame frame;
    Mode mode = Mode::Isometric; ///< A chart is always seen from the top.
    Point centre;
    /// The width of a unit in the top-down view. An isometric tile is this high and twice as wide.
    double pixelsPerUnit = 16;
    QSizeF size;

    bool isIsometric() const { return mode == Mode::Isometric && frame.kind == MapKind::Tiles; }

    /// toPixels() converts a vector from map units to pixels, and toUnits() converts it back.
    QPointF toPixels(Point vector) const
    {
        const QPointF plain(vector.x, vector.y);
        const QPointF slanted(vector.x - vector.y, (vector.x + vector.y) / 2);
        return (isIsometric() ? slanted : plain) * pixelsPerUnit;
    }
    Point toUnits(QPointF pixels) const;

    /// `liftTiles` is a height above the ground, which only the isometric view shows.
    QPointF toScreen(Point point, double liftTiles = 0) const
    {
        const double lift = isIsometric() ? liftTiles * pixelsPerUnit : 0;
        return toPixels(point - centre) + QPointF(size.width() / 2, size.height() / 2 - lift);
    }
    Point toMap(QPointF screen) const;

    /// Converts a compass bearing to an angle on the screen, in degrees clockwise from up.
    double screenAngleDeg(double bearingDeg) const;

    Viewport viewport() const;

    bool operator==(const Projection&) const = default;
};

} // namespace roam::render
