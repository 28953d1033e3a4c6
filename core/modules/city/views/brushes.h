#pragma once

#include "core/modules/city/model/layout.h"
#include "core/sim/brush.h"

namespace roam::city {

Brush stampBrush(const Stamp& stamp);

/// Roads, then a brush for each type of building, then the stamps.
std::vector<Brush> cityBrushes(const Scene& scene);

/// The id of the brush that makes what is on a tile; empty if nothing is built there.
std::string brushFor(const Scene& scene, Tile tile);

Proposal proposeErasing(const Scene& scene, std::span<const Box> area);

} // namespace roam::city
