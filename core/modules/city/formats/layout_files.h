#pragma once

/// \file
/// From a text file or a workbook to a city.

#include "core/engine/scenario.h"
#include "core/modules/city/formats/layout_reading.h"
#include "core/modules/city/model/rule_set.h"

namespace roam {

/// A city of one tile, with only the built-in types.
Result<Scene> blankCityScene(const Registry& registry, std::string_view rules = city::defaultRules);

Result<TextPages> textPagesOf(const std::string& path);
/// The likeliest sheet is the one in which the most buildings are found.
Result<TextPages> workbookPagesOf(const Registry& registry, const std::string& path);

/// Opens the likeliest page of the file at `path`.
Result<Scenario> openPages(const Registry& registry, const Result<TextPages>& pages,
                           const std::string& path, const Warn& warn);

/// `blank` is from blankCityScene(). With ample room, the block is in the middle of the map, and
/// the city supplies it unless the text says otherwise.
Scene cityFrom(Scene blank, const LayoutReading& reading, TextReading::Room room);

} // namespace roam
