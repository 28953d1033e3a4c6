#pragma once

#include "core/modules/city/model/rule_set.h"
#include "core/sim/drawing/overlay.h"

namespace roam::city {

/// The shared overlays that the rule set supports, and its own.
std::vector<Overlay> cityOverlays(const RuleSet& rules);

} // namespace roam::city
