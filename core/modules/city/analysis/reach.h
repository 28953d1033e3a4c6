#pragma once

/// \file
/// Where a building's walkers can get to, worked out from the rules without running the city.

#include "core/modules/city/model/rule_set.h"

#include <stop_token>

namespace roam::city {

/// Where one walk out and home can go. The lists of nodes are in no particular order.
struct Reach {
    std::vector<Node> certain;  ///< Reached under every choice at junctions.
    std::vector<Node> possible; ///< Reached under some.
    std::vector<Node> turns;    ///< Where a patrol may end.
    std::optional<Node> lostAt; ///< One of those that has no way home.
    std::vector<int> venues;    ///< The buildings that a trainee may be sent to.
    int tiles = 0;              ///< Of the longest patrol or trainee's walk, the start included.
    int longestWayHome = 0;
    TileRect bounds; ///< Of `possible`.

    bool operator==(const Reach&) const = default;
};

/// The analyses of a city before and after an edit share the reaches that it leaves alone.
using SharedReach = std::shared_ptr<const Reach>;

/// Works out the reach of a city's spawners one after another, reusing its memory.
class ReachFinder {
public:
    virtual ~ReachFinder() = default;

    /// The reach is empty if the spawner has no exit tile.
    virtual Reach reachOf(const WalkerSpawner& spawner) = 0;
};

/// The optional part of a rule set that works out reach.
class ReachRules {
public:
    virtual ~ReachRules() = default;

    /// `graph` must outlive the finder.
    virtual std::unique_ptr<ReachFinder> makeFinder(const CityGraph& graph) const = 0;
    /// Whether a change to the roads within `changed` could alter a patrol's reach, which was
    /// `reach`. If in doubt it must give true.
    virtual bool dependsOn(const RoadGraph& roads, const WalkerSpawner& spawner, const Reach& reach,
                           const TileRect& changed) const = 0;
    /// Whether chance decides the way on from a tile with these open sides. `leaving` is true for
    /// a walker that has just come out.
    virtual bool choosesByChance(Ways open, bool leaving) const = 0;
};

/// The reach of one spawner. It is empty if the rule set has no reach.
Reach reachOf(const CityGraph& graph, const WalkerSpawner& spawner);

/// The reach of each of `spawners`, worked out on every core. All are empty if the rule set has no
/// reach, and some are null once `stop` is requested.
std::vector<SharedReach> reachesOf(const CityGraph& graph,
                                   std::span<const WalkerSpawner* const> spawners,
                                   const std::stop_token& stop);

} // namespace roam::city
