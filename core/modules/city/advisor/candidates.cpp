#include "core/modules/city/advisor/candidates.h"

#include "core/modules/city/advisor/advisor_rules.h"
#include "core/modules/city/model/rule_set.h"

namespace roam::city {
namespace {

/// Adds the houses that trainees pass on a way that they keep walking.
void addHousesAlong(const CityGraph& graph, std::span<const Node> way, int service,
                    std::vector<NeedCoverage>& shares)
{
    const std::vector<int>& houses = graph.houses();
    for (const Node node : way) {
        for (const int building : graph.servedFrom(node)) {
            if (graph.buildings()[building].type->dwelling) {
                const auto house = std::ranges::lower_bound(houses, building) - houses.begin();
                shares.push_back({NeedIndex(graph).of(static_cast<int>(house), service), 1});
            }
        }
    }
    std::ranges::sort(shares, {},
                      [](const NeedCoverage& share) { return std::pair(share.need, -share.time); });
    shares.erase(std::ranges::unique(shares, {}, &NeedCoverage::need).begin(), shares.end());
}

/// The city's venues for a new school's trainees, or its schools for a new venue.
class Partners {
public:
    Partners(const CityGraph& graph, const WalkerSpawner& newcomer) : m_graph(graph)
    {
        std::vector<Node> exits;
        for (const WalkerSpawner& spawner : graph.spawners()) {
            if (spawner.service == newcomer.service && spawner.canSend() &&
                (newcomer.trains ? spawner.needsTrainees : spawner.trains) &&
                m_byExit.try_emplace(spawner.exit, &spawner).second) {
                exits.push_back(spawner.exit);
            }
        }
        m_search.spread(m_graph.roads(), exits, {});
    }

    std::vector<NeedCoverage> sharesWith(const WalkerSpawner& newcomer,
                                         PatrolEstimator& estimator) const
    {
        if (!newcomer.canSend() || !m_search.found(newcomer.exit)) {
            return {};
        }
        const std::vector<Node> way = m_search.wayBack(m_graph.roads(), newcomer.exit);
        std::vector<NeedCoverage> shares =
            estimator.patrols(newcomer.trains ? *m_byExit.at(way.back()) : newcomer);
        addHousesAlong(m_graph, way, newcomer.service, shares);
        return shares;
    }

private:
    const CityGraph& m_graph;
    std::map<Node, const WalkerSpawner*> m_byExit;
    RoadSearch m_search;
};

} // namespace

std::vector<Candidate> candidatesOf(const Scene& scene, const CityGraph& graph,
                                    const BuildingType& type, bool cautious, const Search& search)
{
    std::vector<PlacementGroup> groups = placementGroupsFor(scene, graph, type);
    if (groups.empty()) {
        return {};
    }
    std::vector<std::optional<Partners>> partners;
    for (const WalkerSpawner& spawner : groups.front().spawners) {
        partners.push_back(spawner.trains || spawner.needsTrainees
                               ? std::optional(Partners(graph, spawner))
                               : std::nullopt);
    }
    std::vector<std::unique_ptr<PatrolEstimator>> estimators(search.threads);
    std::ranges::generate(estimators, [&] {
        return graph.rules().advisor()->makeEstimator(graph, groups.size(), cautious);
    });

    std::vector<Candidate> candidates(groups.size());
    search.forEach(static_cast<int>(candidates.size()), [&](int index, int thread) {
        PlacementGroup& group = groups[index];
        for (std::size_t i = 0; i < partners.size(); ++i) {
            const WalkerSpawner& spawner = group.spawners[i];
            std::ranges::copy(partners[i] ? partners[i]->sharesWith(spawner, *estimators[thread])
                                          : estimators[thread]->patrols(spawner),
                              std::back_inserter(candidates[index].shares));
        }
        candidates[index].places = std::move(group.places);
    });
    // A search that was stopped leaves some candidates empty.
    std::erase_if(candidates, [](const Candidate& candidate) { return candidate.places.empty(); });
    return candidates;
}

} // namespace roam::city
