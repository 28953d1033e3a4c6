#pragma once

/// \file
/// The steps that the exact and the loose reading share.

#include "core/modules/city/formats/layout_buildings.h"
#include "core/modules/city/formats/layout_reading.h"

namespace roam {

/// What the comments of a grid say.
struct Preamble {
    LayoutDirectives directives;
    city::Catalogue catalogue; ///< The built-in types, and those that the comments define.
    std::vector<Message> notes;

    static Preamble of(const LayoutGrid& grid, const city::Catalogue& map);
};

/// Puts the buildings and the ground together, and notes all that was guessed about them.
Result<LayoutReading> assembleLayout(const LayoutCells& cells, const FoundBuildings& found,
                                     const Preamble& preamble);

/// Why a known sign makes no building.
Message misfitText(const LayoutCells& cells, const Misfit& misfit);

/// The error for a sign that is not known, which `legendName` may have been given as the name of.
Message unknownSignText(std::string_view sign, std::string_view legendName,
                        const city::Catalogue& catalogue);

} // namespace roam
