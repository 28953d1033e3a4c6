#pragma once

#include "core/modules/city/analysis/analysis.h"
#include "core/modules/city/model/rule_set.h"
#include "core/sim/drawing/overlay.h"

namespace roam::city {

class CityPlan;

/// Adds the sprites of a building. With a plan, a house is drawn at its level.
void drawBuilding(const CityGraph& graph, const PlacedBuilding& building, const CityPlan* plan,
                  DrawList& list);

/// The shared overlays that the rule set supports, and its own.
std::vector<Overlay> cityOverlays(const Design& design);

/// Marks each house with the worst grade that it has for those of the services that it needs, or
/// for the one service if only one is given.
void drawCoverage(const CityAnalysis& analysis, const std::vector<int>& services,
                  const Viewport& viewport, DrawList& list);
std::vector<LegendEntry> coverageLegend();

} // namespace roam::city
