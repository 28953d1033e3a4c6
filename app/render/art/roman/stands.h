#pragma once

#include "app/render/art/roman/pigments.h"

namespace roam::render::art::roman {

/// Tiers of seats that rise from the edge of an arena to an arcaded outer wall.
struct Stands {
    /// The two edges have the same number of corners, which run from x towards y. To close the
    /// stands, end each edge with its first corner.
    Ring inner;
    Ring outer;
    int tiers = 3;
    int storeys = 1;
    double storey = 0.5;
    Colour wall = travertine;
    Colour accent; ///< The cornice, and the wall of the arena.

    double height() const { return storeys * storey + 0.1; }
};

/// Returns `segments` + 1 points on an arc, from `fromDeg` to `toDeg`.
Ring arc(Vec middle, double radius, double fromDeg, double toDeg, int segments);

/// Adds the stands, and calls `addInside` between their far and near sides.
void stands(Model& model, const Stands& shape, const std::function<void()>& addInside);

} // namespace roam::render::art::roman
