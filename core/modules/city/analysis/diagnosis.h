#pragma once

#include "core/modules/city/analysis/analysis.h"

namespace roam::city {

/// Why a house does not always have a service.
struct Diagnosis {
    Message text;                ///< A sentence.
    std::optional<int> building; ///< The building that comes nearest to serving it.
    std::vector<Tile> way;       ///< From that building's exit to the house.
    /// The tiles to blame: those beyond reach, a roadblock, junctions, or where a road is missing.
    std::vector<Tile> culprits;
};

/// One for each service that the house needs and ever lacks, or one for them all if it has no road.
/// Only the second kind is given if the rule set has no reach.
std::vector<Diagnosis> diagnose(const CityAnalysis& analysis, int house);

} // namespace roam::city
