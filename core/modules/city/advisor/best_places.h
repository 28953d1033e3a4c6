#pragma once

/// \file
/// Where the next service building or roadblock should go.

#include "core/modules/city/advisor/advice.h"
#include "core/sim/search.h"

namespace roam::city {

struct PlaceQuestion {
    static constexpr int usualBest = 5;

    std::string type; ///< A service building's name, or roadblockType.
    int best = usualBest;

    Status check(const Catalogue& catalogue) const;
};

/// Estimates the gain of every legal place, which `onAdvice` is told first. Then it simulates the
/// most promising, in rounds of fewer places and more seeds, and confirms the best few that do not
/// adjoin. Those that gain nothing are left out. Gives nothing once the search is stopped.
std::optional<Advice> findPlaces(const Scene& scene, const PlaceQuestion& question,
                                 const Search& search, const OnAdvice& onAdvice = {});

/// Up to `count` of a type, each in the best place once those before it stand, as one confirmed
/// suggestion. `first` is what findPlaces() gave.
std::optional<Suggestion> placeSeveral(const Scene& scene, const std::string& type,
                                       const Advice& first, int count, const Search& search);

} // namespace roam::city
