#pragma once

#include "core/modules/city/caesar3/catalogue.h"
#include "core/modules/city/model/placement_rules.h"

namespace roam::caesar3 {

const PlacementRules& caesarPlacementRules();

/// Walls and aqueducts are dragged as lines, and an aqueduct spans the roads that it crosses.
std::vector<Brush> lineBrushes(const Design& design);

} // namespace roam::caesar3
