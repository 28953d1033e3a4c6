#pragma once

#include "core/modules/sail/routing/passes.h"

namespace roam::sail {

/// A boat to be routed, as it is between two updates.
struct RouteRequest {
    Race race; ///< Its design's `routing` binds the search.
    std::size_t index = 0;
    Boat boat;
    Tick ordersFrom = 0; ///< No order is given before this.
};

/// The fastest way to the finish, as orders. Its times are the engine's own for those orders, and
/// are the same on any number of threads. Gives nothing once the search is stopped.
std::optional<Route> findRoute(const RouteRequest& request, const Search& search,
                               const OnSurvey& onSurvey = {});

} // namespace roam::sail
