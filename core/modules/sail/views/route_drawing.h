#pragma once

#include "core/modules/sail/routing/isochrones.h"
#include "core/sim/drawing/overlay.h"

namespace roam::sail {

/// What the map shows of a search. Each part may be missing.
struct RoutePicture {
    std::vector<Isochrone> isochrones;
    std::vector<Polyline> corridor;
    std::shared_ptr<const BestWays> ways;
    std::vector<Polyline> alternatives; ///< The routes of other departures, or of other weather.
    Message alternativesName;
};

inline constexpr double corridorShare = 0.01;

/// A route's line, with a dot at each order and a cross where it fails.
DrawList routeDrawing(const MapFrame& frame, const Route& route);

/// For SolverResult::overlay.
std::function<Overlay(DrawList)> routeOverlay(RoutePicture picture);

} // namespace roam::sail
