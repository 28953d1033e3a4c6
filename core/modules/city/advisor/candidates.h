#pragma once

#include "core/modules/city/advisor/needs.h"
#include "core/modules/city/advisor/places.h"
#include "core/sim/search.h"

namespace roam::city {

/// What a new building would bring, by a rehearsal, from any of these places.
struct Candidate {
    std::vector<Building> places;
    std::vector<NeedCoverage> shares;
};

/// One for each doorstep. A school or a venue is paired with the nearest of the other sort.
/// `cautious` is as for a PatrolEstimator.
std::vector<Candidate> candidatesOf(const Scene& scene, const CityGraph& graph,
                                    const BuildingType& type, bool cautious, const Search& search);

} // namespace roam::city
