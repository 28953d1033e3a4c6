#include "core/modules/city/analysis/provision.h"

#include "core/modules/city/analysis/analysis.h"

namespace roam::city {
namespace {

Provision emptyProvision(const CityGraph& graph)
{
    const std::size_t count = graph.buildings().size();
    return {std::vector<Services>(count), std::vector<Goods>(count), std::vector<bool>(count)};
}

/// The spawners that send walkers with goods to sell, or would if they had any.
class Markets {
public:
    explicit Markets(const CityAnalysis& analysis) : m_analysis(analysis)
    {
        for (const PlacedBuilding& building : analysis.graph->buildings()) {
            for (const int spawner : building.spawners()) {
                if (analysis.access.active[spawner] &&
                    (!building.vendors.empty() || analysis.loads[spawner] != 0)) {
                    m_spawners.push_back(spawner);
                    m_services.set(analysis.graph->spawners()[spawner].service);
                }
            }
        }
    }

    Services services() const { return m_services; }

    /// The load of the market nearest to a tile.
    Goods loadNear(Tile tile) const
    {
        const CityGraph& graph = *m_analysis.graph;
        const auto nearest = std::ranges::min_element(m_spawners, {}, [&](int spawner) {
            const Tile gap = graph.roads().tileOf(graph.spawners()[spawner].exit) - tile;
            return std::abs(gap.x) + std::abs(gap.y);
        });
        return nearest != m_spawners.end() ? m_analysis.loads[*nearest] : 0;
    }

    /// Whether every market is one of `before`, with the same load, and none has gone.
    bool areLike(const Markets& before) const
    {
        return std::ranges::equal(m_spawners, before.m_spawners, [&](int now, int old) {
            return m_analysis.graph->sameSpawnerIn(*before.m_analysis.graph, now) == old &&
                   m_analysis.loads[now] == before.m_analysis.loads[old];
        });
    }

private:
    const CityAnalysis& m_analysis;
    std::vector<int> m_spawners;
    Services m_services;
};

} // namespace

Provision Provision::measuredBy(const Coverage& coverage, const CityGraph& graph)
{
    Provision provision = emptyProvision(graph);
    provision.goods = coverage.goodsAlways;
    for (const int service : graph.services()) {
        for (const int house : graph.houses()) {
            provision.services[house][service] = coverage.gradeOf(house, service) == Grade::Always;
        }
        for (const int venue : graph.venuesFor(service)) {
            provision.shows[venue] =
                coverage.showsAlways[venue] &&
                graph.spawners()[graph.buildings()[venue].firstSpawner].canSend();
        }
    }
    return provision;
}

Provision Provision::carriedOver(const CityAnalysis& before, const CityAnalysis& after)
{
    const CityGraph& graph = *after.graph;
    const Markets oldMarkets(before);
    const Markets markets(after);
    const bool sellsTheSame = markets.areLike(oldMarkets);
    const std::vector<std::optional<int>> oldBuildings = graph.buildingsIn(*before.graph);
    Provision provision = emptyProvision(graph);
    for (const int house : graph.houses()) {
        const std::optional<int> old = oldBuildings[house];
        const Access was = old ? before.access.buildings[*old] : Access();
        const Access& now = after.access.buildings[house];
        const Services had = old ? before.provision.services[*old] : Services();
        const Services gained = (now.possible & ~was.possible) | (now.certain & ~was.certain);
        provision.services[house] = (had | gained) & now.possible;
        provision.isEstimate = provision.isEstimate || (gained & ~had).any();

        const Tile at = graph.buildings()[house].at();
        const Services sellers = provision.services[house] & markets.services();
        if (old && sellers == (had & markets.services()) &&
            (sellsTheSame || markets.loadNear(at) == oldMarkets.loadNear(at))) {
            provision.goods[house] = before.provision.goods[*old];
        } else if (sellers.any()) {
            provision.goods[house] = markets.loadNear(at);
        }
    }
    for (const int service : graph.services()) {
        for (const int venue : graph.venuesFor(service)) {
            const std::optional<int> old = oldBuildings[venue];
            const bool wasActive =
                old && before.access.active[before.graph->buildings()[*old].firstSpawner];
            provision.shows[venue] = after.access.active[graph.buildings()[venue].firstSpawner] &&
                                     (!wasActive || before.provision.shows[*old]);
        }
    }
    return provision;
}

} // namespace roam::city
