#pragma once

#include "core/engine/scenario.h"

namespace roam::cli {

/// Prints what an experiment on `map` can vary and collect.
void printExperimentNames(const Scenario& map, bool asJson);

} // namespace roam::cli
