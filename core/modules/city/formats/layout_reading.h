#pragma once

/// \file
/// Reads layout text exactly if it can, and otherwise as players write it. docs/layout-text.md has
/// the rules of both.

#include "core/modules/city/formats/layout_directives.h"
#include "core/modules/city/model/layout.h"
#include "core/sim/text_reading.h"

namespace roam {

struct LayoutReading {
    struct Gap {
        Tile tile;
        std::string sign;
    };

    city::Layout layout;
    Value settings = Value::Record();
    std::optional<LayoutDirectives::Place> place;

    bool needsReview = false;
    /// Why it cannot be used without asking the user, as with an unknown sign.
    std::optional<Error> fault;
    std::vector<Message> notes;
    std::vector<SignReading> signs;
    std::vector<TileRect> guesses; ///< Buildings and strips whose place or turn was guessed.
    std::vector<Gap> gaps;         ///< Cells that were left out.
};

/// The text may use the own types of `catalogue` as well as those that it defines.
Result<LayoutReading> readLayout(std::string_view text, const city::Catalogue& catalogue,
                                 const SignAnswers& answers = {});

/// Fails at the first cell that is not a known sign on a whole footprint.
Result<LayoutReading> readExactLayout(std::string_view text, const city::Catalogue& catalogue);

} // namespace roam
