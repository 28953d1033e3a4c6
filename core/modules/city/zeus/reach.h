#pragma once

#include "core/modules/city/analysis/reach.h"
#include "core/modules/city/zeus/city_names.h"

namespace roam::zeus {

/// Finds a reach by following every choice that a patrol could make.
class ZeusReachFinder final : public ReachFinder {
public:
    explicit ZeusReachFinder(const CityGraph& graph);

    Reach reachOf(const WalkerSpawner& spawner) override;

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
        bool returnsEarly;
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
    std::vector<TileMask> m_candidateAt;
    std::vector<Noted> m_noted;
    std::vector<std::optional<TileMask>> m_passedGoingHome;
};

const ReachRules& zeusReachRules();

} // namespace roam::zeus
