#pragma once

#include "core/engine/scenario.h"

namespace roam::cli {

/// Opens a FILE that must hold a city.
Result<Scenario> openCity(const std::string& file);

/// For a result, such as "coverage", that takes in the design alone.
void warnOfLiveEdits(const Scenario& scenario, const std::string& result);

} // namespace roam::cli
