#include "core/modules/city/caesar3/advisor_rules.h"

#include "core/modules/city/caesar3/houses.h"
#include "core/modules/city/caesar3/walks.h"

namespace roam::caesar3 {
namespace {

/// Takes a building's four walks one after another, and finds the gaps between a house's visits.
class WalkEstimator final : public PatrolEstimator {
public:
    explicit WalkEstimator(const CityGraph& graph)
        : m_graph(graph), m_town(Town::of(graph)), m_roads(graph.roads())
    {
    }

    RoadGraph& roads() override { return m_roads; }
    /// Only the search for roadblocks asks for these.
    std::vector<Passage> passages() const override { return {}; }

    std::vector<NeedCoverage> patrols(const WalkerSpawner& spawner) override
    {
        Site site = siteFor(m_town.catalogue(), *spawner.home, spawner.site);
        site.door = m_town.ground().doorOf(site);
        site.homeTile = m_town.ground().homeTileOf(site);
        if (!m_town.isAbleToSend(site)) {
            return {};
        }
        std::map<int, std::vector<int>> visitTicks; // By building.
        int period = 0;
        for (const Walk& walk : walksOf(m_town, site, *site.walker)) {
            for (const Trail::Stop& visit : walk.visits) {
                for (const int house : m_town.housesServedFrom(visit.tile)) {
                    visitTicks[house].push_back(period + visit.tick);
                }
            }
            period += walk.endTick + (site.traits->delays.front() + 1) * ticksPerDay;
        }
        std::vector<NeedCoverage> shares;
        const std::vector<int>& houses = m_graph.houses();
        for (const auto& [building, ticks] : visitTicks) {
            const auto house = std::ranges::lower_bound(houses, building) - houses.begin();
            const int lasts = m_graph.visitCycles(spawner.service, building) * ticksPerDay;
            shares.push_back({NeedIndex(m_graph).of(static_cast<int>(house), spawner.service),
                              shareServed(ticks, period, lasts)});
        }
        return shares;
    }

private:
    static float shareServed(std::span<const int> ticks, int period, int lasts)
    {
        int served = 0;
        for (int last = ticks.back() - period; const int tick : ticks) {
            served += std::min(lasts, tick - std::exchange(last, tick));
        }
        return static_cast<float>(served) / static_cast<float>(period);
    }

    const CityGraph& m_graph;
    const Town& m_town;
    RoadGraph m_roads;
};

class CaesarAdvisorRules final : public AdvisorRules {
public:
    std::unique_ptr<PatrolEstimator> makeEstimator(const CityGraph& graph,
                                                   std::size_t /*estimates*/,
                                                   bool /*cautious*/) const override
    {
        return std::make_unique<WalkEstimator>(graph);
    }

    std::vector<Services> coupledServices(const Catalogue& /*catalogue*/) const override
    {
        return {servicesFor(Need::Entertainment)}; // Performers choose among the venues.
    }

    std::vector<std::string> basicTypes() const override
    {
        return {"prefecture", "engineers_post"};
    }

    Services needlessServices(const Catalogue& /*catalogue*/, bool /*isElite*/) const override
    {
        return {};
    }
};

} // namespace

const AdvisorRules& caesarAdvisorRules()
{
    static const CaesarAdvisorRules instance;
    return instance;
}

} // namespace roam::caesar3
