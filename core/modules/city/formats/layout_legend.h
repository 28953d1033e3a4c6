#pragma once

/// \file
/// Legends as people write them: "H = house", "F: fountain, G: gym", or two cells of a sheet.

#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace roam {

struct LegendEntryText {
    std::string sign;
    std::string name;
};

using IsKnownSign = std::function<bool(std::string_view)>;

/// Empty if the line is no part of a legend. A line that could also be a row of the grid counts
/// only if it `followsLegend`.
std::vector<LegendEntryText> legendEntriesIn(std::string_view line, bool followsLegend,
                                             const IsKnownSign& isKnown);

} // namespace roam
