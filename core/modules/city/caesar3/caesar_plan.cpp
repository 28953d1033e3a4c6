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
    std::vector<std::vector<Spell>> spells;
    // The forecast is the first job, so that the walks are traced beside it.
    const auto work = [&](std::int64_t job, int /*thread*/) {
        if (job == 0) {
            spells = forecastServices(m_graph, stop);
        } else if (const WalkerTraits* roamer = roamerOf(town(), sites[job - 1])) {
            m_walks[job - 1] = caesar3::walksOf(town(), sites[job - 1], *roamer);
        }
    };
    forEachInParallel(std::ssize(sites) + 1, coreCount(), work, stop);
    for (std::size_t index = 0; index < sites.size() && !stop.stop_requested(); ++index) {
        if (const Site& site = sites[index]; site.level() && site.residents > 0) {
            m_outlooks[index] = Outlook::of(HouseJudge(town(), site), spells[index]);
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
