#pragma once

/// \file
/// The grid, graticule and scale bar that are drawn over a map.

#include "app/render/projection.h"

#include <QRectF>
#include <QString>

class QPainter;

namespace roam::render {

/// Paints lines between the tiles of `bounds` or, when zoomed out, between blocks of 8 tiles, 64
/// tiles and so on.
void paintTileGrid(QPainter& painter, const Projection& projection, const TileRect& bounds);

/// A chart's labelled meridians and parallels, spaced to suit the zoom. The labels keep out of
/// `obstacles`, and are then added to them.
void paintGraticule(QPainter& painter, const Projection& projection,
                    std::vector<QRectF>& obstacles);

/// On a tile map, the unit of its scale. A chart's is always the nautical mile.
enum class ScaleUnit { Metres, Tiles };

/// Paints a bar of a round length and a north arrow.
void paintScaleBar(QPainter& painter, const Projection& projection, ScaleUnit unit,
                   QPointF bottomLeft);

struct ScaleBar {
    double lengthPx = 0;
    QString text;
};

/// Returns the longest round distance that fits the bar, measured across the middle of the view.
ScaleBar scaleBarFor(const Projection& projection, ScaleUnit unit = ScaleUnit::Metres);

/// Formats an angle such as "4°30′W". Seconds and minutes are left out when they are zero.
QString meridianText(double lonDeg);
QString parallelText(double latDeg);

} // namespace roam::render
