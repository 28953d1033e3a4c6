#pragma once

#include "core/modules/city/advisor/places.h"
#include "core/modules/city/advisor/search.h"
#include "core/modules/city/advisor/wants.h"

namespace roam::city {

/// What a new building would bring, by a rehearsal, from any of these places.
struct Offer {
    std::vector<Building> places;
    std::vector<Share> shares;
};

/// One for each doorstep. A school or a venue is paired with the nearest of the other sort.
/// `cautious` is as for a Rehearsal.
std::vector<Offer> offersOf(const Scene& scene, const Town& town, const BuildingType& type,
                            bool cautious, const Search& search);

} // namespace roam::city
