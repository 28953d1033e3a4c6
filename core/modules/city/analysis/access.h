#pragma once

#include "core/modules/city/analysis/city_diff.h"

namespace roam::city {

/// Which services get to a road tile or a building.
struct Access {
    Services possible;
    Services certain;

    void operator|=(const Access& other)
    {
        possible |= other.possible;
        certain |= other.certain;
    }
    bool operator==(const Access&) const = default;
};

struct AccessMap {
    /// By spawner: whether it ever sends. It needs an exit, staff and, as a venue, trainees.
    std::vector<bool> active;
    std::vector<Access> nodes;
    std::vector<Access> buildings;

    /// `reaches` has one for each spawner.
    static AccessMap of(const CityGraph& graph, std::span<const SharedReach> reaches);

    /// This is the map of CityDiff::old(), and `reaches` are CityDiff::mixedReaches().
    AccessMap afterEdit(const CityDiff& diff, std::span<const SharedReach> reaches) const;

    bool operator==(const AccessMap&) const = default;
};

} // namespace roam::city
