#include "core/modules/city/advisor/district.h"

#include "core/modules/city/advisor/cover.h"
#include "core/modules/city/advisor/roadblock_gains.h"
#include "core/modules/city/advisor/trials.h"

#include <fmt/core.h>

#include <numeric>
#include <set>

namespace roam::city {
namespace {

constexpr double walkerFramesPerTrial = 6e7;
constexpr double walkerFramesForTrimming = 6e8;
constexpr int mostRunsPerTrial = 24;
constexpr int mostTopUps = 6;
constexpr int freshStarts = 2;
constexpr int mostRoadblockRounds = 10;
constexpr std::size_t roadblocksPerBuilding = 4; ///< That are as much trouble as it.
/// What any risk of a lapse counts as, so that it is worth a building.
constexpr double lackForRisk = 0.25;

/// Works, and how the city does with them on the search's seeds.
struct Plan {
    Works works;
    Standing standing;
    double shortfall = 0; ///< The sum of its lacks.

    std::size_t trouble() const
    {
        return works.buildings.size() * roadblocksPerBuilding + works.roadblocks.size();
    }
    bool isBetterThan(const Plan& other) const
    {
        return std::abs(shortfall - other.shortfall) > leastGain ? shortfall < other.shortfall
                                                                 : trouble() < other.trouble();
    }
};

Concern concernOf(const Catalogue& catalogue, const DistrictQuestion& question)
{
    Concern concern{.area = question.area};
    for (const std::string& type : question.types) {
        concern.services.set(*catalogue.walkerIndex(*catalogue.find(type)->sends));
    }
    return concern;
}

class Planner {
public:
    Planner(const Scene& scene, const DistrictQuestion& question, const OnAdvice& onAdvice)
        : m_trials(scene),
          m_wants(m_trials.town()),
          m_concern(concernOf(catalogue(), question)),
          m_onAdvice(onAdvice),
          m_isAsked(m_wants.count()),
          m_before(m_wants),
          m_best{{}, m_before}
    {
        for (const std::string& name : question.types) {
            m_types.push_back(catalogue().find(name));
        }
        // The largest has the fewest places to choose from.
        std::ranges::sort(m_types, {}, [](const BuildingType* type) {
            return std::pair(-type->width * type->height, type);
        });
        const Town& town = m_trials.town();
        for (Want want = 0; want < m_wants.count(); ++want) {
            m_isAsked[want] = m_concern.services[m_wants.serviceOf(want)] &&
                              m_concern.takesIn(town.sites()[town.houses()[m_wants.houseOf(want)]]);
        }
        constexpr std::size_t usualHousesPerBuilding = 25;
        const double cost =
            m_trials.costOfRun(m_trials.touchedBy({}, m_concern.services),
                               std::ranges::count(m_isAsked, true) / usualHousesPerBuilding);
        m_seeds = Seeds::forSearch(
            scene, std::clamp(static_cast<int>(walkerFramesPerTrial / cost), 6, mostRunsPerTrial));
    }

    Advice plan(const Search& search)
    {
        m_before = m_trials.run(Works(), Services().set(), m_seeds, search.part(0, 0.1));
        m_best = {{}, m_before, shortfallOf(m_before)};
        if (m_best.shortfall > 0) {
            const Plan bare = m_best;
            const std::vector<Market> markets = marketsWith({}, search.part(0.1, 0.2));
            trim(topUp(bare, markets, search.part(0.2, 0.35)), search.part(0.35, 0.45));
            planWithRoadblocks(bare, markets, search.part(0.45, 0.95));
        }
        Advice advice = adviceOf(m_best);
        m_trials.confirm(advice, m_concern, 1, search.part(0.95, 1));
        return advice;
    }

private:
    const Catalogue& catalogue() const { return m_trials.town().catalogue(); }

    /// A want that is asked for must be met with room to spare for worse luck than the runs had.
    /// Any other must be met about as well as it was.
    double lackOf(const Standing& standing, Want want) const
    {
        const Standing::Record& record = standing[want];
        if (!m_isAsked[want]) {
            const double before = m_before[want].share();
            return std::max(0.0, before - record.share() - (before < 1 ? 2 * notableShare : 0));
        }
        const int feared =
            record.worstWaitCycles + (record.worstWaitCycles - record.bestWaitCycles) / 4;
        const int lasts = catalogue().walkers()[m_wants.serviceOf(want)].serviceCycles;
        return record.share() == 1 && feared <= lasts ? 0
                                                      : std::max(lackForRisk, 1 - record.share());
    }

    std::vector<double> lacksOf(const Standing& standing) const
    {
        std::vector<double> lacks(m_wants.count());
        for (Want want = 0; want < m_wants.count(); ++want) {
            lacks[want] = lackOf(standing, want);
        }
        return lacks;
    }

    double shortfallOf(const Standing& standing) const
    {
        const std::vector<double> lacks = lacksOf(standing);
        return std::accumulate(lacks.begin(), lacks.end(), 0.0);
    }

    /// Simulates `works`, which differ from those of `plan` by `change`.
    Plan tried(const Plan& plan, Works works, const Works& change, Seeds seeds,
               const Search& search) const
    {
        Standing standing =
            plan.standing.updatedBy(m_trials.run(works, m_trials.touchedBy(change), seeds, search));
        const double shortfall = shortfallOf(standing);
        return {std::move(works), std::move(standing), shortfall};
    }

    Advice adviceOf(const Plan& plan) const
    {
        Works works = plan.works;
        std::ranges::sort(works.buildings, {}, &Building::at);
        std::ranges::sort(works.roadblocks);
        return {.suggestions = {{std::move(works), plan.standing.gainOver(m_before)}},
                .searched = m_seeds};
    }

    void consider(const Plan& plan, const Search& search)
    {
        if (!search.isStopped() && plan.isBetterThan(m_best)) {
            m_best = plan;
            if (m_onAdvice) {
                m_onAdvice(adviceOf(plan));
            }
        }
    }

    std::vector<Market> marketsWith(const Works& works, const Search& search) const
    {
        const Scene scene = works.builtOn(m_trials.scene());
        const Town town(scene.world, scene.design<Design>());
        std::vector<Market> markets;
        for (const BuildingType* type : m_types) {
            const Search step = search.step(markets.size(), m_types.size());
            markets.push_back({type, offersOf(scene, town, *type, true, step)});
        }
        return markets;
    }

    /// The buildings that, by the estimates, bring each lack of `plan` down to what is `tolerated`.
    Works coverFor(const Plan& plan, std::span<const Market> markets, double tolerated,
                   const Search& search) const
    {
        std::vector<TileRect> taken;
        taken.reserve(plan.works.buildings.size());
        for (const Building& building : plan.works.buildings) {
            taken.push_back(Footprint::of(*catalogue().find(building.type), building).tiles);
        }
        return {
            chooseCover(markets, {lacksOf(plan.standing), tolerated}, taken, search.part(0, 0))};
    }

    /// Adds buildings for what the simulation finds lacking, for as long as that helps.
    Plan topUp(Plan plan, std::span<const Market> markets, const Search& search)
    {
        constexpr double tolerated = 0.02;
        for (int round = 0; round < mostTopUps && plan.shortfall > 0; ++round) {
            const Search step = search.step(round, mostTopUps);
            const Works more = coverFor(plan, markets, tolerated, step);
            if (more.isEmpty()) {
                break;
            }
            Plan next = tried(plan, plan.works.with(more), more, m_seeds, step);
            if (!next.isBetterThan(plan)) {
                break;
            }
            plan = std::move(next);
            consider(plan, search);
        }
        return plan;
    }

    /// Takes out, last first, each building and roadblock that the simulation does as well without.
    void trim(Plan plan, const Search& search)
    {
        std::vector<Works> items;
        items.reserve(plan.works.roadblocks.size() + plan.works.buildings.size());
        for (const Tile tile : plan.works.roadblocks) {
            items.push_back({.roadblocks = {tile}});
        }
        for (const Building& building : plan.works.buildings) {
            items.push_back({{building}});
        }
        std::ranges::reverse(items);

        // Two runs show up most of what is needed, though their shortfall is a rough one.
        constexpr int firstRuns = 2;
        const double allowed = plan.shortfall + leastGain;
        const double roughlyAllowed = 1.5 * allowed + 1;
        double spent = 0;
        for (std::size_t done = 0; const Works& item : items) {
            if (spent > walkerFramesForTrimming || search.isStopped()) {
                break;
            }
            const Search part = search.step(done++, items.size());
            const Works rest = plan.works.without(item);
            const double cost = m_trials.costOfRun(m_trials.touchedBy(item), rest.buildings.size());
            spent += firstRuns * cost;
            if (tried(plan, rest, item, {m_seeds.first, firstRuns}, part.part(0, 0)).shortfall >
                roughlyAllowed) {
                continue;
            }
            spent += m_seeds.count * cost;
            if (Plan leaner = tried(plan, rest, item, m_seeds, part); leaner.shortfall <= allowed) {
                plan = std::move(leaner);
                consider(plan, search);
            }
        }
    }

    /// Starts again from just enough buildings to reach every house now and then, puts up the
    /// roadblocks that keep their walkers to those houses, and plans for the roads that this
    /// leaves.
    void planWithRoadblocks(Plan start, std::vector<Market> markets, const Search& search)
    {
        constexpr double tolerated = 0.6;
        for (int round = 0; round < freshStarts; ++round) {
            const Search step = search.step(round, freshStarts);
            const Works sketch = coverFor(start, markets, tolerated, step);
            if (m_best.shortfall == 0 && m_best.works.buildings.size() <= sketch.buildings.size()) {
                return;
            }
            const Works roadblocks{.roadblocks =
                                       roadblocksFor(start.works.with(sketch), step.part(0, 0.5))};
            if (roadblocks == start.works) {
                return;
            }
            markets = marketsWith(roadblocks, step.part(0.5, 0.6));
            start = tried(start, roadblocks, roadblocks, m_seeds, step.part(0.6, 0.65));
            consider(start, step);
            trim(topUp(start, markets, step.part(0.65, 0.8)), step.part(0.8, 1));
            if (m_best.works.roadblocks.empty()) {
                return;
            }
        }
    }

    /// In rounds, each of which takes the best roadblocks that do not meet the same walkers.
    std::vector<Tile> roadblocksFor(Works works, const Search& search) const
    {
        for (int round = 0; round < mostRoadblockRounds && !search.isStopped(); ++round) {
            const Scene scene = works.builtOn(m_trials.scene());
            std::vector<RoadblockGain> gains =
                roadblockGains(scene, Town(scene.world, scene.design<Design>()), m_isAsked,
                               search.step(round, mostRoadblockRounds));
            std::erase_if(gains, [](const RoadblockGain& each) { return each.gain < lackForRisk; });
            if (gains.empty()) {
                break;
            }
            std::ranges::sort(gains, {}, [](const RoadblockGain& each) {
                return std::pair(-each.gain, each.at);
            });
            std::set<int> met;
            for (const RoadblockGain& each : gains) {
                if (each.gain >= gains.front().gain / 3 &&
                    std::ranges::none_of(each.sources,
                                         [&](int source) { return met.contains(source); })) {
                    met.insert(each.sources.begin(), each.sources.end());
                    works.roadblocks.push_back(each.at);
                }
            }
        }
        return works.roadblocks;
    }

    Trials m_trials;
    Wants m_wants;
    Concern m_concern;
    const OnAdvice& m_onAdvice;
    std::vector<const BuildingType*> m_types;
    std::vector<bool> m_isAsked; ///< By want.
    Seeds m_seeds;
    Standing m_before;
    Plan m_best;
};

} // namespace

bool DistrictQuestion::allows(const Catalogue& catalogue, const BuildingType& type)
{
    return isServiceBuilding(type) && type.sends &&
           !catalogue.walkers()[*catalogue.walkerIndex(*type.sends)].luxury;
}

std::vector<std::string> DistrictQuestion::usualTypes(const Design& design)
{
    std::set<std::string> used{"fountain", "infirmary", "maintenance_office"};
    for (const Building& building : design.buildings) {
        used.insert(building.type);
    }
    const Catalogue& catalogue = *design.catalogue;
    std::vector<std::string> names;
    for (const BuildingType& type : catalogue.types()) {
        if (used.contains(type.name) && allows(catalogue, type)) {
            names.push_back(type.name);
        }
    }
    return names;
}

Status DistrictQuestion::check(const Catalogue& catalogue) const
{
    for (const std::string& name : types) {
        if (name == roadblockType) {
            return fail("roadblocks are always tried: name only buildings");
        }
        const Result<const BuildingType*> type = serviceBuilding(catalogue, name);
        if (!type) {
            return fail(type.error());
        }
        if (!allows(catalogue, **type)) {
            return fail(fmt::format("\"{}\" sends no patrol that houses need", name));
        }
    }
    return types.empty() ? Status(fail("no type is named")) : Status();
}

int DistrictQuestion::housesIn(const Design& design) const
{
    return static_cast<int>(std::ranges::count_if(design.buildings, [&](const Building& building) {
        return design.typeOf(building).dwelling &&
               (!area || !area->intersected(design.footprintOf(building).tiles).isEmpty());
    }));
}

std::optional<Advice> serveDistrict(const Scene& scene, const DistrictQuestion& question,
                                    const Search& search, const OnAdvice& onAdvice)
{
    Advice advice = Planner(scene, question, onAdvice).plan(search);
    return search.isStopped() ? std::nullopt : std::optional(std::move(advice));
}

} // namespace roam::city
