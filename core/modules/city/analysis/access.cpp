#include "core/modules/city/analysis/access.h"

#include <functional>

namespace roam::city {
namespace {

std::vector<bool> activeSpawners(const CityGraph& graph, std::span<const SharedReach> reaches)
{
    const std::vector<WalkerSpawner>& spawners = graph.spawners();
    std::vector<bool> getsTrainees(graph.buildings().size());
    for (std::size_t i = 0; i < spawners.size(); ++i) {
        if (spawners[i].trains && spawners[i].canSend()) {
            for (const int venue : reaches[i]->venues) {
                getsTrainees[venue] = true;
            }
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

} // namespace

AccessMap AccessMap::of(const CityGraph& graph, std::span<const SharedReach> reaches)
{
    AccessMap map{activeSpawners(graph, reaches), std::vector<Access>(graph.roads().size())};
    for (std::size_t i = 0; i < reaches.size(); ++i) {
        if (map.active[i]) {
            addReach(*reaches[i], graph.spawners()[i].service, std::identity(), map);
        }
    }
    passOnToBuildings(graph, map);
    return map;
}

AccessMap AccessMap::afterEdit(const CityDiff& diff, std::span<const SharedReach> reaches) const
{
    const CityGraph& graph = diff.graph();
    const RoadGraph& oldRoads = diff.old().roads();
    const std::span<const Node> newNodes = diff.newNodes();
    AccessMap map{activeSpawners(graph, reaches), std::vector<Access>(graph.roads().size())};

    // The old map holds wherever all that made it still stands. The rest is made again.
    std::vector<bool> isLost = active;
    for (int spawner = 0; spawner < std::ssize(reaches); ++spawner) {
        if (const std::optional<int> was = diff.spawnerWithSameReach(spawner);
            was && map.active[spawner]) {
            isLost[*was] = false;
        }
    }
    TileRect stale;
    for (std::size_t was = 0; was < isLost.size(); ++was) {
        stale = isLost[was] ? stale.united(diff.oldReaches()[was]->bounds) : stale;
    }
    for (Node was = 0; was < oldRoads.size(); ++was) {
        if (newNodes[was] != noNode && !stale.contains(oldRoads.tileOf(was))) {
            map.nodes[newNodes[was]] = nodes[was];
        }
    }
    for (int spawner = 0; spawner < std::ssize(reaches); ++spawner) {
        const Reach& reach = *reaches[spawner];
        const int service = graph.spawners()[spawner].service;
        const std::optional<int> was = diff.spawnerWithSameReach(spawner);
        if (map.active[spawner] && !was) {
            addReach(reach, service, std::identity(), map);
        } else if (map.active[spawner] &&
                   (!active[*was] ||
                    (!stale.isEmpty() && !reach.bounds.intersected(stale).isEmpty()))) {
            addReach(reach, service, [&](Node node) { return newNodes[node]; }, map);
        }
    }
    passOnToBuildings(graph, map);
    return map;
}

} // namespace roam::city
