#pragma once

/// \file
/// A small set of service buildings and roadblocks that leaves no house of a district unserved.

#include "core/modules/city/advisor/advice.h"
#include "core/sim/search.h"

namespace roam::city {

struct DistrictQuestion {
    std::optional<TileRect> area; ///< Nothing for the whole city.
    /// The buildings that may be added, anywhere. Their services are what the houses must have.
    std::vector<std::string> types;

    /// Whether a type may be among `types`: a service building whose patrol houses need.
    static bool allows(const Catalogue& catalogue, const BuildingType& type);
    /// The rule set's basic types, and every other allowed type that the city already has, less
    /// those that none of its houses has a use for.
    static std::vector<std::string> usualTypes(const Design& design);

    Status check(const Catalogue& catalogue) const;
    /// How many houses it is about.
    int housesIn(const Design& design) const;
};

/// Gives one suggestion, whose plan is empty if nothing is needed or nothing would help. Gives
/// nothing once the search is stopped.
std::optional<Advice> serveDistrict(const Scene& scene, const DistrictQuestion& question,
                                    const Search& search, const OnAdvice& onAdvice = {});

/// The same for AdvisorRules::raiseHouses(), which aims at the houses' levels. Under rules that
/// cannot do that, it is serveDistrict().
std::optional<Advice> raiseDistrict(const Scene& scene, const DistrictQuestion& question,
                                    const Search& search);

} // namespace roam::city
