#pragma once

#include "core/modules/city/analysis/reach.h"

namespace roam::city {

/// What a city has kept of an earlier one that has the same rules. Any number of edits may lie
/// between the two. The graphs and the reaches must outlive it.
class CityDiff {
public:
    /// `oldReaches` has one for each spawner of `old`.
    CityDiff(const CityGraph& old, std::span<const SharedReach> oldReaches, const CityGraph& graph);

    const CityGraph& old() const { return m_old; }
    const CityGraph& graph() const { return m_graph; }
    std::span<const SharedReach> oldReaches() const { return m_oldReaches; }

    /// For each old node, the node on the same tile.
    std::span<const Node> newNodes() const { return m_newNodes; }
    /// Whether every road tile has the number that it had.
    bool keepsNodes() const { return m_keepsNodes; }
    /// Old nodes, none of which has gone, as they are numbered now.
    std::vector<Node> renumbered(std::span<const Node> oldNodes) const;

    /// The old spawner that this one is, if it has the same doors and settings, and no road that
    /// its walkers could come upon has changed.
    std::optional<int> unchangedSpawner(int spawner) const { return m_unchanged[spawner]; }
    /// The same, if it is sure to have the old one's reach too. A school's depends on the venues.
    std::optional<int> spawnerWithSameReach(int spawner) const
    {
        return m_graph.spawners()[spawner].trains ? std::nullopt : m_unchanged[spawner];
    }

    /// By spawner. Those that spawnerWithSameReach() finds still have their old nodes, and the rest
    /// are worked out. Some are null once `stop` is requested.
    std::vector<SharedReach> mixedReaches(const std::stop_token& stop) const;
    /// Gives those of mixedReaches() that have old nodes their new ones.
    void renumber(std::span<SharedReach> reaches) const;

private:
    TileRect changedRoads() const;
    bool walksAlike(int oldSpawner, const WalkerSpawner& spawner, const TileRect& changed) const;

    const CityGraph& m_old;
    std::span<const SharedReach> m_oldReaches;
    const CityGraph& m_graph;
    std::vector<Node> m_newNodes;
    bool m_keepsNodes;
    std::vector<std::optional<int>> m_unchanged; ///< By spawner.
};

} // namespace roam::city
