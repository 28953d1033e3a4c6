#pragma once

#include "core/modules/city/advisor/district.h"
#include "core/modules/city/zeus/city_names.h"

namespace roam::zeus {

/// See AdvisorRules::raiseHouses(). It mends one thing after another, and runs the city again after
/// each: missing roads, slow fountains, services, schools, upkeep, eyesores, and last appeal.
std::optional<Suggestion> raiseHouses(const Scene& scene, const DistrictQuestion& question,
                                      const Search& search);

} // namespace roam::zeus
