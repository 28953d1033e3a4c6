#pragma once

#include "core/modules/city/zeus/designer/streets.h"

namespace roam::zeus {

/// Gives each network of `streets.roads` a roadblock, and a short road from that to the city. Of
/// places that are about as good it takes the nearest to an earlier roadblock, if there was one.
/// False if some network cannot be joined.
bool addGates(const Site& site, Streets& streets, RandomStream& random);

} // namespace roam::zeus
