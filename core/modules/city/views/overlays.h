#pragma once

#include "core/modules/city/model/rule_set.h"
#include "core/sim/drawing/overlay.h"

namespace roam::city {

class CityPlan;

/// Adds the sprites of a building. With a plan, a house is drawn at its level.
void drawBuilding(const CityGraph& graph, const PlacedBuilding& building, const CityPlan* plan,
                  DrawList& list);

/// The shared overlays that the rule set supports, and its own.
std::vector<Overlay> cityOverlays(const RuleSet& rules);

} // namespace roam::city
