#pragma once

/// \file
/// The searches that the router makes, from coarse to fine.

#include "core/modules/sail/routing/isochrone_search.h"

namespace roam::sail {

/// What sets one quality apart from another.
struct Effort {
    /// A search of the water round the best way of the one before.
    struct Refinement {
        Fineness fineness;
        double radiusLegs = 1;    ///< Of that water, in the earlier search's legs.
        double corridorShare = 0; ///< Ways that were within this share of the best are kept too.
    };

    Fineness survey;
    std::vector<Refinement> refinements; ///< The last is exact.
    /// The share of the passage's time that is given up to save one order, or one tack.
    double orderWorth = 0;
};

Effort effortFor(Quality quality);

/// The seconds that are given up to save one order, or one tack.
double orderWorthS(const Passage& passage, double passageS);

/// Is shown a search of all the water as it goes, and once more when it is done.
using OnSurvey = std::function<void(const IsochroneSearch& survey, bool isDone)>;

/// Searches all the water once.
IsochroneSearch survey(const Passage& passage, const Fineness& fineness, const Search& search,
                       const OnSurvey& onSurvey = {});

/// Searches ever more finely round the survey's best way, and gives the best path that the engine
/// has sailed update by update. It need not reach the finish.
SailedPath refine(const IsochroneSearch& survey, const Search& search);

inline bool finishes(const SailedPath& path)
{
    return !path.empty() && path.back().end.isFinished;
}

} // namespace roam::sail
