#pragma once

#include "core/modules/city/model/design.h"

namespace roam::city {

/// The optional part of a rule set that says where its game lets things be built. These rules
/// refuse a new edit. What a document already holds stays, and is listed among the problems.
class PlacementRules {
public:
    virtual ~PlacementRules() = default;

    /// How many more of a type the city may have; nothing if there is no limit.
    virtual std::optional<int> roomFor(const Design& design, const BuildingType& type) const = 0;
    /// Whether the palette offers a type.
    virtual bool offers(const Design& design, const BuildingType& type) const = 0;
    /// Whether the place suits a building that is not yet built, and that checkBuilding() allows.
    virtual CheckResult checkPlace(const Scene& scene, const Building& building) const = 0;
    /// The land that a type must stand on, if there is one, apart from its part in the water.
    virtual std::optional<Land> landUnder(const BuildingType& type) const = 0;
    /// See Module::checkNewEdit().
    virtual CheckResult checkNewEdit(const Scene& scene, const Command& edit) const = 0;
};

/// checkBuilding(), and then the rule set's PlacementRules::checkPlace().
CheckResult checkNewBuilding(const Scene& scene, const Building& building);

/// The rule set's PlacementRules::roomFor(), or the largest int if there is no limit.
int roomFor(const Design& design, const BuildingType& type);

} // namespace roam::city
