#pragma once

/// \file
/// The other files that a map names: polars, forecasts, coasts, tilesets and images.

#include "core/engine/scenario.h"

namespace roam {

/// Visits the text of every field called "file", built-in resources apart.
void forEachFileField(Value& value, const std::function<void(std::string& path)>& visit);

/// Those that a run reads, as sorted absolute paths.
std::vector<std::string> dataFilesOf(const Scenario& scenario);

/// Those, and the tilesets, templates and images of its Tiled map. `source` is the file that it was
/// read from: an exported Tiled map names an image that the scenario does without.
std::vector<std::string> filesNamedBy(const Scenario& scenario, const std::string& source = {});

} // namespace roam
