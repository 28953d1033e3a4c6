#pragma once

#include "core/modules/sail/routing/isochrone_search.h"

namespace roam::sail {

/// For each node of a finished search, how much later a boat could be there and still finish within
/// that share of the best time. It is negative for the nodes outside that corridor.
std::vector<double> spareTimes(const IsochroneSearch& search, double share,
                               const std::stop_token& stop);

} // namespace roam::sail
