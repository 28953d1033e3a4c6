#pragma once

#include "core/experiments/sweep.h"

namespace roam {

/// Fills a new or empty folder with "sweep.experiment", its map, and every file that a run of it
/// reads, so that the folder alone gives the same results on another machine.
Status packExperiment(const Experiment& experiment, const Scenario& map, const std::string& folder,
                      const Warn& warn);

} // namespace roam
