#include "core/modules/city/caesar3/caesar_plan.h"

#include "core/base/parallel.h"
#include "core/modules/city/analysis/analysis.h"
#include "core/modules/city/caesar3/plan_summary.h"
#include "core/modules/city/model/field_lists.h"

namespace roam::caesar3 {
namespace {

class CaesarPlanRules final : public PlanRules {
public:
    std::vector<Goods> loadsOf(const Design& /*design*/, const CityGraph& graph) const override
    {
        return std::vector<Goods>(graph.spawners().size());
    }

    std::shared_ptr<const CityPlan> planOf(const Scene& /*scene*/,
                                           const CityAnalysis& analysis) const override
    {
        return std::make_shared<CaesarPlan>(analysis.graph, std::stop_token());
    }

    std::shared_ptr<const CityPlan> planAfterEdit(const Scene& edited,
                                                  const std::stop_token& stop) const override
    {
        const auto plan = std::make_shared<CaesarPlan>(CityGraph::of(edited), stop);
        return stop.stop_requested() ? nullptr : plan;
    }

    std::vector<std::string> reportNames(const Design& /*design*/) const override
    {
        return namesIn(fieldsOf(Totals()));
    }
};

} // namespace

CaesarPlan::CaesarPlan(std::shared_ptr<const CityGraph> graph, const std::stop_token& stop)
    : m_graph(std::move(graph)), m_walks(town().sites().size()), m_outlooks(town().sites().size())
{
    const std::vector<Site>& sites = town().sites();
    std::array<std::optional<Forecast>, 2> forecasts;
    const auto work = [&](std::size_t job, int /*thread*/) {
        if (job < forecasts.size()) {
            forecasts[job].emplace(m_graph, Forecast::halves()[job], stop);
            return;
        }
        const std::size_t index = job - forecasts.size();
        if (const WalkerTraits* roamer = roamerOf(town(), sites[index])) {
            m_walks[index] = caesar3::walksOf(town(), sites[index], *roamer);
        }
    };
    forEachInParallel(std::ssize(forecasts) + std::ssize(sites), coreCount(), work, stop);
    auto& [forecast, otherHalf] = forecasts;
    if (!forecast || !otherHalf || stop.stop_requested()) {
        return;
    }
    forecast->add(*otherHalf);
    for (std::size_t house = 0; house < m_graph->houses().size(); ++house) {
        if (const Site& site = *siteOf(m_graph->houses()[house]);
            site.level() && site.residents > 0) {
            m_outlooks[town().indexOf(site)] =
                Outlook::of(HouseJudge(town(), site), forecast->spellsOf(house));
        }
    }
}

std::span<const Walk> CaesarPlan::walksOf(const Site& site) const
{
    const std::optional<FourWalks>& walks = m_walks[town().indexOf(site)];
    return walks ? *walks : std::span<const Walk>();
}

const Outlook* CaesarPlan::outlookOf(const Site& site) const
{
    const std::optional<Outlook>& outlook = m_outlooks[town().indexOf(site)];
    return outlook ? &*outlook : nullptr;
}

std::optional<HouseLevel> CaesarPlan::levelOf(int building) const
{
    const Site* site = siteOf(building);
    const std::optional<int> level = site != nullptr ? site->level() : std::nullopt;
    if (!level) {
        return std::nullopt;
    }
    return HouseLevel{*level + 1, town().data().levels[*level].noun(), colourOfLevel(*level)};
}

ServiceNeeds CaesarPlan::needsOf(int house) const
{
    const Outlook* outlook = outlookOf(*siteOf(house));
    if (outlook == nullptr || !outlook->verdict.reason) {
        return {};
    }
    return {.helpful = servicesFor(*outlook->verdict.reason)};
}

std::vector<Tile> CaesarPlan::tilesLitFor(int building) const
{
    std::vector<Tile> tiles;
    if (const Site* site = siteOf(building)) {
        for (const Walk& walk : walksOf(*site)) {
            std::ranges::transform(walk.trail.stops, std::back_inserter(tiles), &Trail::Stop::tile);
        }
    }
    return tiles;
}

Value CaesarPlan::figures() const
{
    return toValue(totalsOf(*this, std::nullopt));
}

Colour colourOfLevel(int level)
{
    return colours::scale(0.15 + 0.85 * level / (levelCount - 1));
}

const PlanRules& caesarPlanRules()
{
    static const CaesarPlanRules instance;
    return instance;
}

} // namespace roam::caesar3
