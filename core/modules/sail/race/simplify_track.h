#pragma once

#include "core/modules/sail/race/route.h"

namespace roam::sail {

/// The ends of a track and the points between them that shape it most (Douglas-Peucker), up to
/// `maxStops`. It stops once the rest lie within 25 m, or a 5,000th of the track's length, of it.
std::vector<NamedRoute::Stop> simplifyTrack(const std::vector<NamedRoute::Stop>& track,
                                            std::size_t maxStops);

} // namespace roam::sail
