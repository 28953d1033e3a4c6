#pragma once

#include "core/modules/city/advisor/advice.h"

namespace roam::cli {

/// What a question to the advisor led to.
struct Answer {
    city::Advice advice;
    city::Suggestion chosen;  ///< What `--out` builds.
    bool ranksPlaces = false; ///< The suggestions are places for one thing, the best first.
};

/// For scripts.
Value adviceRecord(const Answer& answer, bool withHeat);
/// For people.
void printAdvice(const Answer& answer, const city::Catalogue& catalogue);

} // namespace roam::cli
