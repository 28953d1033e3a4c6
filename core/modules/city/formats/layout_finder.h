#pragma once

/// \file
/// Finds the grid in a forum post or a sheet, among titles, prose, tags and a legend.

#include "core/modules/city/formats/layout_grid.h"
#include "core/modules/city/formats/layout_legend.h"

#include <memory>

namespace roam {

struct FoundGrid {
    static constexpr int maxTilesAcross = 512;
    static constexpr std::int64_t maxBytes = 4 << 20;
    static constexpr int maxLines = 4096;

    std::unique_ptr<const std::string> text; ///< Without its tags. `grid` has views of it.
    LayoutGrid grid;
    std::map<std::string, std::string, std::less<>> legend; ///< By sign, in its own case.
    bool hasSeparators = false;
    bool hasProse = false;
    std::vector<Message> notes; ///< What was passed over, and how the cells were told apart.
};

/// The grid has no rows if there is none. Fails only if the text is past a limit.
Result<FoundGrid> findGrid(std::string_view text, const IsKnownSign& isKnown);

/// A user's text, cut short for a message.
std::string excerptOf(std::string_view text);

} // namespace roam
