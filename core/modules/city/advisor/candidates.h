#pragma once

#include "core/modules/city/advisor/needs.h"
#include "core/modules/city/advisor/places.h"
#include "core/sim/search.h"

namespace roam::city {

/// The estimated coverage that a new building would give from any of these places.
struct Candidate {
    std::vector<Building> places;
    std::vector<NeedCoverage> shares;
};

/// Gives a candidate for each placement group. A school is paired with its nearest venue, and a
/// venue with its nearest school. For `cautious`, see AdvisorRules::makeEstimator().
std::vector<Candidate> candidatesOf(const Scene& scene, const CityGraph& graph,
                                    const BuildingType& type, bool cautious, const Search& search);

} // namespace roam::city
