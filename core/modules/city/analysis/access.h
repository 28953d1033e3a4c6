#pragma once

#include "core/modules/city/analysis/reach.h"

#include <stop_token>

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
    static AccessMap of(const CityGraph& graph, std::span<const Reach> reaches);

    /// This is the map of `old`, and `graph` is `old` with an edit. Only the reach that the edit
    /// could have changed is worked out again. Nothing once `stop` is requested.
    std::optional<AccessMap> afterEdit(const CityGraph& old, std::span<const Reach> oldReaches,
                                       const CityGraph& graph, const std::stop_token& stop) const;

    bool operator==(const AccessMap&) const = default;
};

} // namespace roam::city
