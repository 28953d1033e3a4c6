#include "core/modules/city/advisor/candidates.h"

#include "core/modules/city/zeus/patrol_estimator.h"

namespace roam::city {
namespace {

/// The town's venues for a new school's trainees, or its schools for a new venue.
class Partners {
public:
    Partners(const CityGraph& graph, const WalkerSpawner& newcomer) : m_roads(graph.roads())
    {
        std::vector<Node> exits;
        for (const WalkerSpawner& spawner : graph.spawners()) {
            if (spawner.service == newcomer.service && spawner.canSend() &&
                (newcomer.trains ? spawner.needsShowDays : spawner.trains) &&
                m_byExit.try_emplace(spawner.exit, &spawner).second) {
                exits.push_back(spawner.exit);
            }
        }
        m_search.spread(m_roads, exits, {});
    }

    std::vector<NeedCoverage> sharesWith(const WalkerSpawner& newcomer,
                                         PatrolEstimator& estimator) const
    {
        if (!newcomer.canSend() || !m_search.found(newcomer.exit)) {
            return {};
        }
        const std::vector<Node> way = m_search.wayBack(m_roads, newcomer.exit);
        std::vector<NeedCoverage> shares =
            estimator.patrols(newcomer.trains ? *m_byExit.at(way.back()) : newcomer);
        estimator.addWay(way, newcomer.service, shares);
        return shares;
    }

private:
    const RoadGraph& m_roads;
    std::map<Node, const WalkerSpawner*> m_byExit;
    RoadSearch m_search;
};

} // namespace

std::vector<Candidate> candidatesOf(const Scene& scene, const CityGraph& graph,
                                    const BuildingType& type, bool cautious, const Search& search)
{
    std::vector<PlacementGroup> groups = placementGroupsFor(scene, graph.roads(), type);
    if (groups.empty()) {
        return {};
    }
    std::vector<std::optional<Partners>> partners;
    for (const WalkerSpawner& spawner : groups.front().spawners) {
        partners.push_back(spawner.trains || spawner.needsShowDays
                               ? std::optional(Partners(graph, spawner))
                               : std::nullopt);
    }
    std::vector<PatrolEstimator> estimators(
        search.threads,
        PatrolEstimator(graph, {PatrolEstimator::affordableCycles(groups.size()), cautious}));

    std::vector<Candidate> candidates(groups.size());
    search.forEach(static_cast<int>(candidates.size()), [&](int index, int thread) {
        PlacementGroup& group = groups[index];
        for (std::size_t i = 0; i < partners.size(); ++i) {
            const WalkerSpawner& spawner = group.spawners[i];
            std::ranges::copy(partners[i] ? partners[i]->sharesWith(spawner, estimators[thread])
                                          : estimators[thread].patrols(spawner),
                              std::back_inserter(candidates[index].shares));
        }
        candidates[index].places = std::move(group.places);
    });
    std::erase_if(candidates, [](const Candidate& candidate) {
        return candidate.places.empty();
    }); // If stopped.
    return candidates;
}

} // namespace roam::city
