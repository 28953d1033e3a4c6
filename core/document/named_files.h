#pragma once

/// \file
/// The other files that a map names: polars, forecasts, coasts, tilesets and images.

#include "core/engine/scenario.h"

namespace roam {

/// Visits the text of every field called "file", except those of built-in resources.
void forEachFileField(Value& value, const std::function<void(std::string& path)>& visit);

/// The files that a run reads, as sorted absolute paths.
std::vector<std::string> dataFilesOf(const Scenario& scenario);

/// The files of dataFilesOf(), and the tilesets, templates and images of the scenario's Tiled map.
/// `source` is the file that the scenario was read from. It is searched too, because an exported
/// Tiled map names an image that the scenario does not keep.
std::vector<std::string> filesNamedBy(const Scenario& scenario, const std::string& source = {});

} // namespace roam
