#pragma once

/// \file
/// Where the game lets things be built, and how many.

#include "core/modules/city/model/placement_rules.h"
#include "core/modules/city/zeus/catalogue.h"

namespace roam::zeus {

const PlacementRules& zeusPlacementRules();

/// The rules about the ground under a building, whether it is built yet or not.
CheckResult checkGround(const World& world, const Design& design, const Building& building);

/// Refuses a type that only the other people build.
CheckResult checkPeople(const BuildingType& type, std::optional<People> people);

/// Refuses `count` buildings of a type if the city may not have so many.
CheckResult checkCount(const Design& design, const BuildingType& type, int count);

} // namespace roam::zeus
