#include "core/modules/city/analysis/city_diff.h"

#include "core/base/parallel.h"

namespace roam::city {

CityDiff::CityDiff(const CityGraph& old, std::span<const SharedReach> oldReaches,
                   const CityGraph& graph)
    : m_old(old),
      m_oldReaches(oldReaches),
      m_graph(graph),
      m_newNodes(old.roads().nodesIn(graph.roads())),
      m_keepsNodes(std::ranges::equal(m_newNodes, std::views::iota(0, graph.roads().size()))),
      m_unchanged(graph.spawnersIn(old))
{
    const TileRect changed = changedRoads();
    for (std::size_t spawner = 0; spawner < m_unchanged.size(); ++spawner) {
        if (std::optional<int>& was = m_unchanged[spawner];
            was && !walksAlike(*was, graph.spawners()[spawner], changed)) {
            was.reset();
        }
    }
}

std::vector<Node> CityDiff::renumbered(std::span<const Node> oldNodes) const
{
    std::vector<Node> nodes(oldNodes.size());
    std::ranges::transform(oldNodes, nodes.begin(), [&](Node node) { return m_newNodes[node]; });
    return nodes;
}

std::vector<SharedReach> CityDiff::mixedReaches(const std::stop_token& stop) const
{
    std::vector<const WalkerSpawner*> unknown;
    for (int spawner = 0; spawner < std::ssize(m_unchanged); ++spawner) {
        if (!spawnerWithSameReach(spawner)) {
            unknown.push_back(&m_graph.spawners()[spawner]);
        }
    }
    std::vector<SharedReach> fresh = reachesOf(m_graph, unknown, stop);
    std::vector<SharedReach> reaches(m_unchanged.size());
    auto next = fresh.begin();
    for (int spawner = 0; spawner < std::ssize(reaches); ++spawner) {
        if (const std::optional<int> was = spawnerWithSameReach(spawner)) {
            reaches[spawner] = m_oldReaches[*was];
        } else {
            reaches[spawner] = std::move(*next++);
        }
    }
    return reaches;
}

void CityDiff::renumber(std::span<SharedReach> reaches) const
{
    if (m_keepsNodes) {
        return;
    }
    forEachInParallel(std::ssize(reaches), coreCount(), [&](std::int64_t spawner, int /*thread*/) {
        if (!spawnerWithSameReach(static_cast<int>(spawner))) {
            return;
        }
        Reach reach = *reaches[spawner];
        const auto newNode = [&](Node node) { return m_newNodes[node]; };
        for (std::vector<Node>* nodes : {&reach.certain, &reach.possible, &reach.turns}) {
            std::ranges::transform(*nodes, nodes->begin(), newNode);
        }
        if (reach.lostAt) {
            reach.lostAt = newNode(*reach.lostAt);
        }
        reaches[spawner] = std::make_shared<const Reach>(std::move(reach));
    });
}

/// The bounds of the road tiles that only one of the cities has, or that only one bars.
TileRect CityDiff::changedRoads() const
{
    const RoadGraph& oldRoads = m_old.roads();
    const RoadGraph& roads = m_graph.roads();
    TileRect changed;
    Node next = 0;
    const auto addNewUpTo = [&](Node end) {
        for (; next < end; ++next) {
            changed = changed.united(TileRect::of(roads.tileOf(next)));
        }
    };
    for (Node was = 0; was < oldRoads.size(); ++was) {
        const Node node = m_newNodes[was];
        if (node == noNode || roads.isBarred(node) != oldRoads.isBarred(was)) {
            changed = changed.united(TileRect::of(oldRoads.tileOf(was)));
        }
        if (node != noNode) {
            addNewUpTo(node);
            ++next;
        }
    }
    addNewUpTo(roads.size());
    return changed;
}

bool CityDiff::walksAlike(int oldSpawner, const WalkerSpawner& spawner,
                          const TileRect& changed) const
{
    const WalkerSpawner& old = m_old.spawners()[oldSpawner];
    const auto isSame = [&](Node before, Node after) {
        return before == noNode ? after == noNode : after != noNode && m_newNodes[before] == after;
    };
    if (!isSame(old.exit, spawner.exit) || !isSame(old.entry, spawner.entry) ||
        old.tuning != spawner.tuning) {
        return false;
    }
    const ReachRules* rules = m_graph.rules().reach();
    return changed.isEmpty() || spawner.exit == noNode ||
           (rules != nullptr && !spawner.trains &&
            !rules->dependsOn(m_graph.roads(), spawner, *m_oldReaches[oldSpawner], changed));
}

} // namespace roam::city
