#pragma once

#include "core/engine/scenario.h"

namespace roam {

/// Writes the map as layout text, without the bare grass round it, with commas in a `.csv` and tabs
/// in a `.tsv`. Atomic. If the file `source` is layout text, its comments are kept.
Status writeLayoutFile(const Scenario& scenario, const std::string& path, const Warn& warn,
                       const std::string& source = {});

} // namespace roam
