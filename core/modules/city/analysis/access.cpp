#include "core/modules/city/analysis/access.h"

#include <functional>

namespace roam::city {
namespace {

/// Widens `changed` to hold the road tiles of `roads` that `other` lacks, or has barred otherwise.
void addChanges(const RoadGraph& roads, const RoadGraph& other, TileRect& changed)
{
    const std::vector<Node> there = roads.nodesIn(other);
    for (Node node = 0; node < roads.size(); ++node) {
        if (there[node] == noNode || roads.isBarred(node) != other.isBarred(there[node])) {
            changed = changed.united(TileRect::of(roads.tileOf(node)));
        }
    }
}

bool couldChange(const CityGraph& graph, const WalkerSpawner& spawner, const Reach& reach,
                 const TileRect& changed)
{
    const ReachRules* rules = graph.rules().reach();
    return rules != nullptr && !changed.isEmpty() && spawner.exit != noNode &&
           rules->dependsOn(graph.roads(), spawner, reach, changed);
}

bool walksAlike(const WalkerSpawner& old, const WalkerSpawner& now,
                std::span<const Node> renumbered)
{
    const auto same = [&](Node before, Node after) {
        return before == noNode ? after == noNode : after != noNode && renumbered[before] == after;
    };
    return same(old.exit, now.exit) && same(old.entry, now.entry) && old.tuning == now.tuning;
}

std::vector<bool> activeSpawners(const CityGraph& graph, std::span<const Reach* const> reaches)
{
    const std::vector<WalkerSpawner>& spawners = graph.spawners();
    std::vector<bool> getsTrainees(graph.buildings().size());
    for (std::size_t i = 0; i < spawners.size(); ++i) {
        for (const int venue : reaches[i]->venues) {
            getsTrainees[venue] = getsTrainees[venue] || spawners[i].canSend();
        }
    }
    std::vector<bool> active(spawners.size());
    for (std::size_t i = 0; i < spawners.size(); ++i) {
        active[i] = spawners[i].canSend() &&
                    (!spawners[i].needsTrainees || getsTrainees[spawners[i].building]);
    }
    return active;
}

/// `nodeOf` gives the map's node for one of the reach's.
void addReach(const Reach& reach, int service, const auto& nodeOf, AccessMap& map)
{
    const Services added = Services().set(service);
    for (const Node node : reach.possible) {
        map.nodes[nodeOf(node)].possible |= added;
    }
    for (const Node node : reach.certain) {
        map.nodes[nodeOf(node)].certain |= added;
    }
}

void passOnToBuildings(const CityGraph& graph, AccessMap& map)
{
    map.buildings.resize(graph.buildings().size());
    for (Node node = 0; node < graph.roads().size(); ++node) {
        for (const int building : graph.servedFrom(node)) {
            map.buildings[building] |= map.nodes[node];
        }
    }
}

/// For each spawner of `graph`, the one of `old` whose reach it is sure to have, if any.
std::vector<std::optional<int>> keptSpawners(const CityGraph& old,
                                             std::span<const Reach> oldReaches,
                                             const CityGraph& graph,
                                             std::span<const Node> renumbered)
{
    TileRect changed;
    addChanges(old.roads(), graph.roads(), changed);
    addChanges(graph.roads(), old.roads(), changed);

    std::vector<std::optional<int>> kept(graph.spawners().size());
    for (int index = 0; index < std::ssize(kept); ++index) {
        const WalkerSpawner& spawner = graph.spawners()[index];
        if (const std::optional<int> was = graph.sameSpawnerIn(old, index);
            was && !spawner.trains && walksAlike(old.spawners()[*was], spawner, renumbered) &&
            !couldChange(graph, spawner, oldReaches[*was], changed)) {
            kept[index] = was;
        }
    }
    return kept;
}

} // namespace

AccessMap AccessMap::of(const CityGraph& graph, std::span<const Reach> reaches)
{
    std::vector<const Reach*> each(reaches.size());
    std::ranges::transform(reaches, each.begin(), [](const Reach& reach) { return &reach; });
    AccessMap map{activeSpawners(graph, each), std::vector<Access>(graph.roads().size())};
    for (std::size_t i = 0; i < reaches.size(); ++i) {
        if (map.active[i]) {
            addReach(reaches[i], graph.spawners()[i].service, std::identity(), map);
        }
    }
    passOnToBuildings(graph, map);
    return map;
}

std::optional<AccessMap> AccessMap::afterEdit(const CityGraph& old,
                                              std::span<const Reach> oldReaches,
                                              const CityGraph& graph,
                                              const std::stop_token& stop) const
{
    const std::vector<Node> renumbered = old.roads().nodesIn(graph.roads());
    const std::vector<std::optional<int>> kept = keptSpawners(old, oldReaches, graph, renumbered);
    std::vector<const WalkerSpawner*> unknown;
    for (std::size_t i = 0; i < kept.size(); ++i) {
        if (!kept[i]) {
            unknown.push_back(&graph.spawners()[i]);
        }
    }
    const std::vector<Reach> fresh = reachesOf(graph, unknown, stop);
    if (stop.stop_requested()) {
        return std::nullopt;
    }
    std::vector<const Reach*> reaches(kept.size());
    std::ranges::transform(kept, reaches.begin(),
                           [&, next = fresh.data()](std::optional<int> was) mutable {
                               return was ? &oldReaches[*was] : next++;
                           });
    AccessMap map{activeSpawners(graph, reaches), std::vector<Access>(graph.roads().size())};

    // The old map holds wherever all that made it still stands. The rest is made again.
    std::vector<bool> isLost = active;
    for (std::size_t i = 0; i < kept.size(); ++i) {
        if (kept[i] && map.active[i]) {
            isLost[*kept[i]] = false;
        }
    }
    TileRect stale;
    for (std::size_t was = 0; was < isLost.size(); ++was) {
        stale = isLost[was] ? stale.united(oldReaches[was].bounds) : stale;
    }
    for (Node was = 0; was < old.roads().size(); ++was) {
        if (renumbered[was] != noNode && !stale.contains(old.roads().tileOf(was))) {
            map.nodes[renumbered[was]] = nodes[was];
        }
    }
    for (std::size_t i = 0; i < kept.size(); ++i) {
        const int service = graph.spawners()[i].service;
        if (map.active[i] && !kept[i]) {
            addReach(*reaches[i], service, std::identity(), map);
        } else if (map.active[i] &&
                   (!active[*kept[i]] || !reaches[i]->bounds.intersected(stale).isEmpty())) {
            addReach(*reaches[i], service, [&](Node was) { return renumbered[was]; }, map);
        }
    }
    passOnToBuildings(graph, map);
    return map;
}

} // namespace roam::city
