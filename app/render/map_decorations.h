#pragma once

/// \file
/// What is drawn over a map to help read it.

#include "app/render/projection.h"

#include <QString>

class QPainter;

namespace roam::render {

/// Lines between the tiles of `bounds`; far out, between blocks of 8, 64 and so on.
void paintTileGrid(QPainter& painter, const Projection& projection, const TileRect& bounds);

/// A chart's labelled meridians and parallels, spaced to suit the zoom.
void paintGraticule(QPainter& painter, const Projection& projection);

/// A bar of a round length, in m or km on tiles and nm on charts, and a north arrow.
void paintScaleBar(QPainter& painter, const Projection& projection, QPointF bottomLeft);

struct ScaleBar {
    double lengthPx = 0;
    QString text;
};

/// The longest round distance that fits the bar, across the middle of the view.
ScaleBar scaleBarFor(const Projection& projection);

/// "4°30′W". Seconds and minutes are left out when they are zero.
QString meridianText(double lonDeg);
QString parallelText(double latDeg);

} // namespace roam::render
