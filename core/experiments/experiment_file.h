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

/// The values of the factors that are files, as absolute paths.
std::vector<std::string> filesVariedBy(Experiment experiment,
                                       const std::vector<Variable>& variables);
/// `moved` has a new path for each of those.
Experiment withMovedFiles(Experiment experiment, const std::vector<Variable>& variables,
                          const MovedFiles& moved);

/// `likeliest` or else "example:NAME", whichever opens as a map that runs just as `map` does.
std::optional<std::string> fileHolding(const Scenario& map, const std::string& likeliest);

} // namespace roam
