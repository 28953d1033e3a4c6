#include "core/modules/city/analysis/reach.h"

#include "core/base/parallel.h"

namespace roam::city {

Reach reachOf(const CityGraph& graph, const WalkerSpawner& spawner)
{
    const ReachRules* rules = graph.rules().reach();
    return rules != nullptr ? rules->makeFinder(graph)->reachOf(spawner) : Reach();
}

std::vector<Reach> reachesOf(const CityGraph& graph, std::span<const WalkerSpawner* const> spawners,
                             const std::stop_token& stop)
{
    std::vector<Reach> reaches(spawners.size());
    const ReachRules* rules = graph.rules().reach();
    if (rules == nullptr) {
        return reaches;
    }
    const int threads = coreCount();
    std::vector<std::unique_ptr<ReachFinder>> finders(threads);
    const auto find = [&](std::int64_t index, int thread) {
        if (!finders[thread]) {
            finders[thread] = rules->makeFinder(graph);
        }
        reaches[index] = finders[thread]->reachOf(*spawners[index]);
    };
    forEachInParallel(std::ssize(spawners), threads, find, stop);
    return reaches;
}

} // namespace roam::city
