#pragma once

#include "core/modules/city/model/commands.h"
#include "core/modules/city/model/design.h"
#include "core/sim/brush.h"

namespace roam::city {

/// The id of the brush for a type of building or road: "city.fountain".
std::string brushId(std::string_view name);

/// One for each type that the city may build.
std::vector<Brush> buildingBrushes(const Design& design);

/// Places `building`, which `scene` no longer holds, as far from its old place as the stroke is
/// long.
Proposal proposeMoving(const Building& building, const Scene& scene, const Stroke& stroke);

Brush buildingBrush(const Design& design, const BuildingType& type);

/// The edit, with a ghost of each building.
Proposal proposePlacing(const Design& design, PlaceBuildings place);

} // namespace roam::city
