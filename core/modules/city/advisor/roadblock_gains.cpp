#include "core/modules/city/advisor/roadblock_gains.h"

#include "core/modules/city/advisor/advisor_rules.h"
#include "core/modules/city/advisor/places.h"
#include "core/modules/city/model/rule_set.h"

namespace roam::city {
namespace {

/// A spawner whose walkers come to a tile, and how much service depends on that.
struct Meeting {
    Node node;
    int spawner;
    float walks;
    double stake;
};

/// The fraction of the time for which a spawner leaves a need unmet. It is never quite 0, so that a
/// product of several can be divided by one of them.
double missOf(const NeedCoverage& share)
{
    return std::max(1e-4, 1.0 - share.time);
}

/// The city's patrols as they are. Each building's random choices are taken as independent of the
/// others'.
class Patrols {
public:
    Patrols(const Scene& scene, const CityGraph& graph, bool cautious, const Search& search)
        : m_scene(scene),
          m_graph(graph),
          m_shares(graph.spawners().size()),
          m_passages(graph.spawners().size()),
          m_lack(NeedIndex(graph).count(), 1.0)
    {
        constexpr std::size_t usualMeetingsPerSpawner = 100;
        const std::size_t estimates = usualMeetingsPerSpawner * graph.spawners().size();
        m_scratches.reserve(search.threads);
        for (int thread = 0; thread < search.threads; ++thread) {
            m_scratches.push_back(
                {graph.rules().advisor()->makeEstimator(graph, estimates, cautious),
                 std::vector(m_lack.size(), 1.0)});
        }
        search.forEach(static_cast<int>(m_shares.size()), [&](int index, int thread) {
            if (const WalkerSpawner& spawner = graph.spawners()[index]; isActive(spawner)) {
                m_shares[index] = m_scratches[thread].estimator->patrols(spawner);
                m_passages[index] = m_scratches[thread].estimator->passages();
            }
        });
        for (const std::vector<NeedCoverage>& shares : m_shares) {
            for (const NeedCoverage& share : shares) {
                m_lack[share.need] *= missOf(share);
            }
        }
    }

    /// Sorted by node and then by spawner. In a crowded city only those with the highest stakes are
    /// kept.
    std::vector<Meeting> meetings() const
    {
        std::vector<Meeting> all;
        for (int index = 0; index < std::ssize(m_shares); ++index) {
            const WalkerSpawner& spawner = m_graph.spawners()[index];
            if (m_passages[index].empty() || spawner.walker->passesRoadblocks) {
                continue;
            }
            double lackWithout = minGain;
            for (const NeedCoverage& share : m_shares[index]) {
                lackWithout += m_lack[share.need] / missOf(share);
            }
            all.push_back({spawner.entry, index, 1, lackWithout});
            for (const auto& [node, walks] : m_passages[index]) {
                if (node != spawner.entry) {
                    all.push_back({node, index, walks, walks * lackWithout});
                }
            }
        }
        const auto max = static_cast<std::size_t>(std::max(20'000, 6 * m_graph.roads().size()));
        if (all.size() > max) {
            std::ranges::sort(all, {}, [](const Meeting& meeting) {
                return std::tuple(-meeting.stake, meeting.node, meeting.spawner);
            });
            all.resize(max);
        }
        std::ranges::sort(all, {}, [](const Meeting& meeting) {
            return std::pair(meeting.node, meeting.spawner);
        });
        return all;
    }

    /// The gain of a roadblock on the tile that all of `meetings` share.
    double gainOf(std::span<const Meeting> meetings, const std::vector<bool>& isAsked, int thread)
    {
        auto& [estimator, factors] = m_scratches[thread];
        std::vector<NeedId> touched;
        for (const Meeting& meeting : meetings) {
            estimator->roads().setBarred(meeting.node, true);
            for (const NeedCoverage& share : m_shares[meeting.spawner]) {
                factors[touched.emplace_back(share.need)] /= missOf(share);
            }
            for (const NeedCoverage& share :
                 estimator->patrols(spawnerOn(estimator->roads(), meeting))) {
                factors[touched.emplace_back(share.need)] *= missOf(share);
            }
            estimator->roads().setBarred(meeting.node, false);
        }
        double gain = 0;
        for (const NeedId need : touched) {
            const double change = m_lack[need] * (1 - std::exchange(factors[need], 1.0));
            gain += isAsked.empty() || isAsked[need] ? change : std::min(change, 0.0);
        }
        return gain;
    }

private:
    /// One thread's memory.
    struct ThreadScratch {
        std::unique_ptr<PatrolEstimator> estimator;
        std::vector<double> factors; ///< By need: what a roadblock multiplies its lack by.
    };

    bool isActive(const WalkerSpawner& spawner) const
    {
        const auto keepsItGoing = [&](const WalkerSpawner& school) {
            return school.trains && school.service == spawner.service && school.canSend();
        };
        return !spawner.needsTrainees || std::ranges::any_of(m_graph.spawners(), keepsItGoing);
    }

    /// A roadblock on a building's exit or entry tile gives it another.
    WalkerSpawner spawnerOn(const RoadGraph& roads, const Meeting& meeting) const
    {
        const WalkerSpawner& spawner = m_graph.spawners()[meeting.spawner];
        if (meeting.node != spawner.exit && meeting.node != spawner.entry) {
            return spawner;
        }
        const auto& design = m_scene.design<Design>();
        return spawnersOf({m_scene.world, roads, m_graph.gameMap()}, design,
                          *design.at(m_graph.buildings()[spawner.building].at()))
            .front();
    }

    const Scene& m_scene;
    const CityGraph& m_graph;
    std::vector<std::vector<NeedCoverage>> m_shares;               ///< By spawner.
    std::vector<std::vector<PatrolEstimator::Passage>> m_passages; ///< By spawner.
    std::vector<double> m_lack;                                    ///< By need.
    std::vector<ThreadScratch> m_scratches;
};

} // namespace

std::vector<RoadblockGain> roadblockGains(const Scene& scene, const CityGraph& graph,
                                          const std::vector<bool>& isAsked, const Search& search)
{
    constexpr float often = 0.25;
    Patrols patrols(scene, graph, !isAsked.empty(), search.part(0, 0.1));
    const std::vector<Meeting> meetings = patrols.meetings();
    const std::vector<Node> places = roadblockPlaces(scene, graph.roads());

    std::vector<RoadblockGain> gains(places.size());
    search.part(0.1, 1).forEach(static_cast<int>(places.size()), [&](int index, int thread) {
        const std::span<const Meeting> here =
            std::ranges::equal_range(meetings, places[index], {}, &Meeting::node);
        gains[index] = {graph.roads().tileOf(places[index]), patrols.gainOf(here, isAsked, thread)};
        for (const Meeting& meeting : here) {
            if (meeting.walks >= often) {
                gains[index].spawners.push_back(meeting.spawner);
            }
        }
    });
    return gains;
}

} // namespace roam::city
