#pragma once

#include "core/modules/city/caesar3/ground.h"

#include <mutex>
#include <unordered_map>

namespace roam::caesar3 {

/// A digit for each heading. Null stands for no route.
using Route = std::shared_ptr<const std::string>;

/// The game's route between two tiles of the map, which cuts corners.
Route findRoute(const Ground& ground, Tile from, Tile to);

/// Keeps the routes that have been found, since walkers repeat theirs. It is thread-safe.
class RouteCache {
public:
    Route find(const Ground& ground, Tile from, Tile to) const;

private:
    mutable std::mutex m_mutex;
    mutable std::unordered_map<int, Route> m_routes;
};

} // namespace roam::caesar3
