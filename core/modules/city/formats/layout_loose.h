#pragma once

/// \file
/// The reading of text that is not exact layout text: words, legends and the short form.

#include "core/modules/city/formats/layout_reading.h"

namespace roam {

/// Why the exact reading failed. That is also the best thing to say of a plain grid with a slip in
/// it, or of text that was never meant as a city.
struct ExactFailure {
    Error error;
    bool looksForeign = false;
};

Result<LayoutReading> readLooseLayout(std::string_view text, const city::Catalogue& catalogue,
                                      const SignAnswers& answers, const ExactFailure& failure);

} // namespace roam
