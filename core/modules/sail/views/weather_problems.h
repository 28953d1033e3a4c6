#pragma once

#include "core/modules/sail/fleet/route_cache.h"
#include "core/sim/view_context.h"

#include <stop_token>

namespace roam::sail {

/// What was left out of the race's GRIB files, and where boats would sail in still water because
/// the currents do not reach there or last that long.
std::vector<Problem> weatherProblems(const Race& race, const RouteCache& routes,
                                     const std::stop_token& stop);

} // namespace roam::sail
