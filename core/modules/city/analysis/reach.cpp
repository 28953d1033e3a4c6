#include "core/modules/city/analysis/reach.h"

#include "core/base/parallel.h"

namespace roam::city {

Reach reachOf(const CityGraph& graph, const WalkerSpawner& spawner)
{
    const ReachRules* rules = graph.rules().reach();
    return rules != nullptr ? rules->makeFinder(graph)->reachOf(spawner) : Reach();
}

std::vector<SharedReach> reachesOf(const CityGraph& graph,
                                   std::span<const WalkerSpawner* const> spawners,
                                   const std::stop_token& stop)
{
    const ReachRules* rules = graph.rules().reach();
    if (rules == nullptr) {
        return std::vector(spawners.size(), std::make_shared<const Reach>());
    }
    std::vector<SharedReach> reaches(spawners.size());
    const int threads = coreCount();
    std::vector<std::unique_ptr<ReachFinder>> finders(threads);
    const auto find = [&](std::int64_t index, int thread) {
        if (!finders[thread]) {
            finders[thread] = rules->makeFinder(graph);
        }
        reaches[index] = std::make_shared<const Reach>(finders[thread]->reachOf(*spawners[index]));
    };
    forEachInParallel(std::ssize(spawners), threads, find, stop);
    return reaches;
}

} // namespace roam::city
