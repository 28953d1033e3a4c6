#pragma once

/// \file
/// Where a building's walkers can get to, worked out from the rules without running the city.

#include "core/modules/city/model/city_graph.h"

#include <stop_token>

namespace roam::city {

/// For one walk out and home. The lists of nodes are in no particular order.
struct Reach {
    std::vector<Node> certain;  ///< Reached under every choice at junctions.
    std::vector<Node> possible; ///< Reached under some.
    std::vector<Node> turns;    ///< Where a patrol may end.
    std::optional<Node> lostAt; ///< One of those that has no way home.
    std::vector<int> venues;    ///< The sites that a trainee may be sent to.
    int tiles = 0;              ///< Of the longest patrol or trainee's walk, the start included.
    int longestWayHome = 0;
    TileRect bounds; ///< Of `possible`.
};

/// Works out the reach of a town's sources one after another, in the same memory.
class ReachFinder {
public:
    explicit ReachFinder(const CityGraph& graph);

    Reach reachOf(const WalkerSpawner& spawner);

private:
    /// One bit for each of the tiles that are being tested for certainty.
    using TileMask = std::uint64_t;

    /// All the patrols that are on one tile, heading one way, after the same number of steps.
    struct Front {
        Node node;
        Heading heading;
        TileMask passedByAll;
    };
    /// The lists of the present reach that a node is on.
    struct Noted {
        bool possible = false;
        bool turn = false;
    };
    struct Rules {
        const WalkerSpawner& spawner;
        int steps;
        int halfSpentCentre;
    };

    Reach reachOfTrainees(const WalkerSpawner& spawner);
    Ways waysOn(const Rules& rules, const Front& front, int step) const;
    std::vector<Node> oneWalk(const Rules& rules) const;
    std::vector<Front> explore(const Rules& rules, Reach& reach);
    void advance(const Front& front, Ways ways, Reach& reach);
    TileMask comeHome(std::span<const Front> ends, Reach& reach);
    void notePossible(Node node, Reach& reach);
    void finish(Reach& reach);

    const CityGraph& m_graph;
    const RoadGraph& m_roads;
    RoadSearch m_search;
    std::vector<Front> m_fronts;
    std::vector<Front> m_nextFronts;
    // By node, and wiped after each use.
    std::vector<std::array<int, 4>> m_nextFrontAt;
    std::vector<TileMask> m_suspectAt;
    std::vector<Noted> m_noted;
    std::vector<std::optional<TileMask>> m_passedGoingHome;
};

/// The reach of each of `spawners`, on every core. Some are left empty once `stop` is requested.
std::vector<Reach> reachesOf(const CityGraph& graph, std::span<const WalkerSpawner* const> spawners,
                             const std::stop_token& stop);

} // namespace roam::city
