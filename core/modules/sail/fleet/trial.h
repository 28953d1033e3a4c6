#pragma once

#include "core/modules/sail/fleet/route_cache.h"
#include "core/sim/view_context.h"

#include <stop_token>

namespace roam::sail {

/// Sails the race, and gives one problem for each cause that keeps boats from finishing. A race
/// with no gates has no finish, and is not sailed.
std::vector<Problem> trialProblems(const Race& race, const RouteCache& routes,
                                   const std::stop_token& stop);

} // namespace roam::sail
