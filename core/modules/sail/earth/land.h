#pragma once

/// \file
/// Turns a coast's pieces of shoreline into polygons to fill, for the chart and for plots.

#include "core/modules/sail/earth/coast.h"

namespace roam::sail {

/// In unprojected longitude and latitude, with the longitudes of the area that was asked for.
struct LandShapes {
    using Path = std::vector<Point>;

    /// Land, lakes, islands in lakes and ponds on those: each is painted over the one before.
    std::array<std::vector<Path>, 4> fills;
    std::vector<Path> shorelines;
};

/// The visible shapes of `area` when a pixel is `pixelDeg` of longitude wide. They are accurate
/// only inside the area.
LandShapes landShapes(const BinnedShores& shores, const Box& area, double pixelDeg);

/// The coarsest resolution that looks smooth at that size of pixel, but none finer than `finest`.
Resolution resolutionFor(double pixelDeg, Resolution finest);

} // namespace roam::sail
