#pragma once

#include "core/engine/scenario.h"

namespace roam::tiled {

/// Writes the scene at tick 0 as a Tiled map: any imported layers as they came, our own land and
/// roads with a tileset whose image goes beside the map, and buildings as objects.
Status exportMap(const Scenario& scenario, const std::string& path,
                 const Warn& warn = ignoreWarning);

} // namespace roam::tiled
