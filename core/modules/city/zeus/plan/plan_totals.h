#pragma once

#include "core/modules/city/zeus/plan/zeus_plan.h"

namespace roam::zeus {

/// Adds up what lies wholly in `area`, or the whole city.
PlanTotals countTotals(const ZeusPlan& plan, const std::optional<TileRect>& area);

} // namespace roam::zeus
