#pragma once

/// \file
/// The `.experiment` file, which docs/experiments.md specifies.

#include "core/document/moved_files.h"
#include "core/experiments/sweep.h"

namespace roam {

inline constexpr int experimentVersion = 1;
inline constexpr std::string_view experimentSuffix = "experiment";

bool isExperimentFile(const Registry& registry, const std::string& path);

/// Checks the file's shape. Its names and values are checked by Sweep::plan().
Result<Experiment> readExperiment(const std::string& path);

/// Atomic. Relative paths are rewritten to start from the file's folder: that of the map, and the
/// values of the factors that `variables` shows to be files.
Status writeExperiment(Experiment experiment, const std::vector<Variable>& variables,
                       const std::string& path);

/// The experiment's map, as openScenario() takes it.
std::string mapFileOf(const Experiment& experiment);
std::optional<std::string> traceFileOf(const Experiment& experiment);

/// The values of the factors that are files, as absolute paths.
std::vector<std::string> filesVariedBy(Experiment experiment,
                                       const std::vector<Variable>& variables);
/// Replaces the path of each varied file. `moved` must have an entry for each.
Experiment withMovedFiles(Experiment experiment, const std::vector<Variable>& variables,
                          const MovedFiles& moved);

/// Finds a file that opens as a map that runs exactly as `map` does. It tries `likeliest`, then
/// each "example:NAME".
std::optional<std::string> fileHolding(const Scenario& map, const std::string& likeliest);

} // namespace roam
