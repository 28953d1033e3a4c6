#include "core/modules/city/model/placement_rules.h"

#include "core/modules/city/model/rule_set.h"

#include <limits>

namespace roam::city {

CheckResult checkNewBuilding(const Scene& scene, const Building& building)
{
    const auto& design = scene.design<Design>();
    const PlacementRules* rules = design.rules().placement();
    CheckResult checkResult = checkBuilding(design, scene.world, building);
    return checkResult && rules != nullptr ? rules->checkPlace(scene, building) : checkResult;
}

int roomFor(const Design& design, const BuildingType& type)
{
    const PlacementRules* rules = design.rules().placement();
    return (rules != nullptr ? rules->roomFor(design, type) : std::nullopt)
        .value_or(std::numeric_limits<int>::max());
}

} // namespace roam::city
