#pragma once

#include "core/engine/scenario.h"

namespace roam {

/// Whether a path ends in `.txt`, `.csv` or `.tsv`.
bool isLayoutPath(const std::string& path);

/// Writes the whole map as layout text, with commas in a `.csv` and tabs in a `.tsv`. Atomic.
Status writeLayoutFile(const Scenario& scenario, const std::string& path, const Warn& warn);

} // namespace roam
