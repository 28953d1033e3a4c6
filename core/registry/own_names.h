#pragma once

#include "core/sim/scene.h"

#include <set>

namespace roam {

/// What the user has called boats, gates, zones, types of building and species, in each spelling
/// that the modules' text gives them.
std::set<std::string> ownNamesIn(const Scene& scene);

} // namespace roam
