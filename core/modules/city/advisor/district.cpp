#include "core/modules/city/advisor/district.h"

#include "core/modules/city/advisor/advisor_rules.h"
#include "core/modules/city/advisor/plan_simulator.h"
#include "core/modules/city/advisor/roadblock_gains.h"
#include "core/modules/city/advisor/set_cover.h"
#include "core/modules/city/analysis/coverage.h"
#include "core/modules/city/model/rule_set.h"

#include <fmt/core.h>

#include <numeric>
#include <set>

namespace roam::city {
namespace {

constexpr double walkerFramesPerTrial = 6e7;
constexpr double walkerFramesForTrimming = 6e8;
constexpr int maxRunsPerTrial = 24;
constexpr int maxTopUps = 6;
constexpr int freshStarts = 2;
constexpr int maxRoadblockRounds = 10;
constexpr std::size_t roadblocksPerBuilding =
    4; ///< This many roadblocks are as much trouble as one building.
/// Any risk of a lapse counts as a lack of this size, which makes it worth a building.
constexpr double lackForRisk = 0.25;

/// A plan, and the coverage that it gives on the search's seeds.
struct Attempt {
    BuildPlan plan;
    CoverageResult result;
    double shortfall = 0; ///< The sum of its lacks.

    std::size_t trouble() const
    {
        return plan.buildings.size() * roadblocksPerBuilding + plan.roadblocks.size();
    }
    bool isBetterThan(const Attempt& other) const
    {
        return std::abs(shortfall - other.shortfall) > minGain ? shortfall < other.shortfall
                                                               : trouble() < other.trouble();
    }
};

/// The services that some house in the area has a use for.
Services usefulServices(const Design& design, const std::optional<TileRect>& area)
{
    std::set<bool> kinds;
    for (const Building& building : design.buildings) {
        if (const BuildingType& type = design.typeOf(building);
            type.dwelling &&
            (!area || !area->intersected(design.footprintOf(building).tiles).isEmpty())) {
            kinds.insert(type.elite);
        }
    }
    Services useful;
    for (const bool isElite : kinds.empty() ? std::set{false} : kinds) {
        useful |= ~design.rules().advisor()->needlessServices(*design.catalogue, isElite);
    }
    return useful;
}

SearchScope scopeOf(const Design& design, const DistrictQuestion& question)
{
    const Catalogue& catalogue = *design.catalogue;
    SearchScope scope{.area = question.area};
    for (const std::string& type : question.types) {
        scope.services.set(catalogue.serviceOf(*catalogue.find(type)->sends));
    }
    // A service that was asked for, and that no house here has a use for, is brought to them all.
    const Services useful = usefulServices(design, question.area);
    for (const bool isElite : {false, true}) {
        scope.needless[isElite ? 1 : 0] =
            useful & design.rules().advisor()->needlessServices(catalogue, isElite);
    }
    return scope;
}

class Planner {
public:
    Planner(const Scene& scene, const DistrictQuestion& question, const OnAdvice& onAdvice)
        : m_simulator(scene),
          m_needs(m_simulator.graph()),
          m_scope(scopeOf(scene.design<Design>(), question)),
          m_onAdvice(onAdvice),
          m_isAsked(m_needs.count()),
          m_before(m_needs),
          m_best{{}, m_before}
    {
        for (const std::string& name : question.types) {
            m_types.push_back(catalogue().find(name));
        }
        // The largest has the fewest places to choose from.
        std::ranges::sort(m_types, {}, [](const BuildingType* type) {
            return std::pair(-type->width * type->height, type);
        });
        const CityGraph& graph = m_simulator.graph();
        for (NeedId need = 0; need < m_needs.count(); ++need) {
            m_isAsked[need] = m_scope.asks(graph.buildings()[graph.houses()[m_needs.houseOf(need)]],
                                           m_needs.serviceOf(need));
        }
        constexpr std::size_t usualHousesPerBuilding = 25;
        const double cost =
            m_simulator.costOfRun(m_simulator.touchedBy({}, m_scope.services),
                                  std::ranges::count(m_isAsked, true) / usualHousesPerBuilding);
        m_seeds = Seeds::forSearch(
            scene, m_simulator.usefulRuns(std::clamp(static_cast<int>(walkerFramesPerTrial / cost),
                                                     6, maxRunsPerTrial)));
    }

    Advice plan(const Search& search)
    {
        m_before = m_simulator.run(BuildPlan(), Services().set(), m_seeds, search.part(0, 0.1));
        m_best = {{}, m_before, shortfallOf(m_before)};
        if (m_best.shortfall > 0) {
            const Attempt bare = m_best;
            const std::vector<CandidatesOfType> candidates =
                candidatesWith({}, search.part(0.1, 0.2));
            trim(topUp(bare, candidates, search.part(0.2, 0.35)), search.part(0.35, 0.45));
            if (catalogue().rules().features().roadblocks) {
                planWithRoadblocks(bare, candidates, search.part(0.45, 0.95));
            }
        }
        Advice advice = adviceOf(m_best);
        m_simulator.confirm(advice, m_scope, 1, search.part(0.95, 1));
        return advice;
    }

private:
    const Catalogue& catalogue() const { return m_simulator.graph().catalogue(); }

    /// How far a need falls short. A need in the question must be met with a margin, in case other
    /// seeds do worse. Any other need must be met about as well as it was before.
    double lackOf(const CoverageResult& result, NeedId need) const
    {
        const CoverageResult::Record& record = result[need];
        if (!m_isAsked[need]) {
            const double before = m_before[need].share();
            return std::max(0.0, before - record.share() - (before < 1 ? 2 * notableShare : 0));
        }
        const int feared =
            record.worstWaitCycles + (record.worstWaitCycles - record.bestWaitCycles) / 4;
        const CityGraph& graph = m_simulator.graph();
        const int lasts =
            graph.visitCycles(m_needs.serviceOf(need), graph.houses()[m_needs.houseOf(need)]);
        return record.share() == 1 && feared <= lasts ? 0
                                                      : std::max(lackForRisk, 1 - record.share());
    }

    std::vector<double> lacksOf(const CoverageResult& result) const
    {
        std::vector<double> lacks(m_needs.count());
        for (NeedId need = 0; need < m_needs.count(); ++need) {
            lacks[need] = lackOf(result, need);
        }
        return lacks;
    }

    double shortfallOf(const CoverageResult& result) const
    {
        const std::vector<double> lacks = lacksOf(result);
        return std::accumulate(lacks.begin(), lacks.end(), 0.0);
    }

    /// Simulates `plan`, which differs from that of `attempt` by `change`.
    Attempt tried(const Attempt& attempt, BuildPlan plan, const BuildPlan& change, Seeds seeds,
                  const Search& search) const
    {
        CoverageResult result = attempt.result.updatedBy(
            m_simulator.run(plan, m_simulator.touchedBy(change), seeds, search));
        const double shortfall = shortfallOf(result);
        return {std::move(plan), std::move(result), shortfall};
    }

    Advice adviceOf(const Attempt& attempt) const
    {
        BuildPlan plan = attempt.plan;
        std::ranges::sort(plan.buildings, {}, &Building::at);
        std::ranges::sort(plan.roadblocks);
        return {.suggestions = {{std::move(plan), attempt.result.gainOver(m_before)}},
                .searched = m_seeds};
    }

    void consider(const Attempt& attempt, const Search& search)
    {
        if (!search.isStopped() && attempt.isBetterThan(m_best)) {
            m_best = attempt;
            if (m_onAdvice) {
                m_onAdvice(adviceOf(attempt));
            }
        }
    }

    std::vector<CandidatesOfType> candidatesWith(const BuildPlan& plan, const Search& search) const
    {
        const Scene scene = plan.builtOn(m_simulator.scene());
        const CityGraph graph(scene.world, scene.design<Design>());
        std::vector<CandidatesOfType> candidates;
        for (const BuildingType* type : m_types) {
            const Search step = search.step(candidates.size(), m_types.size());
            candidates.push_back({type, candidatesOf(scene, graph, *type, true, step)});
        }
        return candidates;
    }

    /// The buildings that, by the estimates, bring each lack of `attempt` down to what is
    /// `tolerated`.
    BuildPlan coverFor(const Attempt& attempt, std::span<const CandidatesOfType> candidates,
                       double tolerated, const Search& search) const
    {
        std::vector<TileRect> taken;
        taken.reserve(attempt.plan.buildings.size());
        for (const Building& building : attempt.plan.buildings) {
            taken.push_back(Footprint::of(*catalogue().find(building.type), building).tiles);
        }
        return {chooseCover(candidates, {lacksOf(attempt.result), tolerated}, taken,
                            search.part(0, 0))};
    }

    /// Adds buildings for what the simulation finds lacking, for as long as that helps.
    Attempt topUp(Attempt attempt, std::span<const CandidatesOfType> candidates,
                  const Search& search)
    {
        constexpr double tolerated = 0.02;
        for (int round = 0; round < maxTopUps && attempt.shortfall > 0; ++round) {
            const Search step = search.step(round, maxTopUps);
            const BuildPlan more = coverFor(attempt, candidates, tolerated, step);
            if (more.isEmpty()) {
                break;
            }
            Attempt next = tried(attempt, attempt.plan.with(more), more, m_seeds, step);
            if (!next.isBetterThan(attempt)) {
                break;
            }
            attempt = std::move(next);
            consider(attempt, search);
        }
        return attempt;
    }

    /// Takes out, last first, each building and roadblock that the simulation does as well without.
    void trim(Attempt attempt, const Search& search)
    {
        std::vector<BuildPlan> items;
        items.reserve(attempt.plan.roadblocks.size() + attempt.plan.buildings.size());
        for (const Tile tile : attempt.plan.roadblocks) {
            items.push_back({.roadblocks = {tile}});
        }
        for (const Building& building : attempt.plan.buildings) {
            items.push_back({{building}});
        }
        std::ranges::reverse(items);

        // Two runs show up most of what is needed, though their shortfall is a rough one.
        const int firstRuns = m_simulator.usefulRuns(2);
        const double allowed = attempt.shortfall + minGain;
        const double roughlyAllowed = 1.5 * allowed + 1;
        double spent = 0;
        for (std::size_t done = 0; const BuildPlan& item : items) {
            if (spent > walkerFramesForTrimming || search.isStopped()) {
                break;
            }
            const Search part = search.step(done++, items.size());
            const BuildPlan rest = attempt.plan.without(item);
            const double cost =
                m_simulator.costOfRun(m_simulator.touchedBy(item), rest.buildings.size());
            spent += firstRuns * cost;
            if (tried(attempt, rest, item, {m_seeds.first, firstRuns}, part.part(0, 0)).shortfall >
                roughlyAllowed) {
                continue;
            }
            spent += m_seeds.count * cost;
            if (Attempt leaner = tried(attempt, rest, item, m_seeds, part);
                leaner.shortfall <= allowed) {
                attempt = std::move(leaner);
                consider(attempt, search);
            }
        }
    }

    /// Starts again from just enough buildings to reach every house now and then, puts up the
    /// roadblocks that keep their walkers to those houses, and plans for the roads that this
    /// leaves.
    void planWithRoadblocks(Attempt start, std::vector<CandidatesOfType> candidates,
                            const Search& search)
    {
        constexpr double tolerated = 0.6;
        for (int round = 0; round < freshStarts; ++round) {
            const Search step = search.step(round, freshStarts);
            const BuildPlan sketch = coverFor(start, candidates, tolerated, step);
            if (m_best.shortfall == 0 && m_best.plan.buildings.size() <= sketch.buildings.size()) {
                return;
            }
            const BuildPlan roadblocks{
                .roadblocks = roadblocksFor(start.plan.with(sketch), step.part(0, 0.5))};
            if (roadblocks == start.plan) {
                return;
            }
            candidates = candidatesWith(roadblocks, step.part(0.5, 0.6));
            start = tried(start, roadblocks, roadblocks, m_seeds, step.part(0.6, 0.65));
            consider(start, step);
            trim(topUp(start, candidates, step.part(0.65, 0.8)), step.part(0.8, 1));
            if (m_best.plan.roadblocks.empty()) {
                return;
            }
        }
    }

    /// In rounds, each of which takes the best roadblocks that do not meet the same walkers.
    std::vector<Tile> roadblocksFor(BuildPlan plan, const Search& search) const
    {
        for (int round = 0; round < maxRoadblockRounds && !search.isStopped(); ++round) {
            const Scene scene = plan.builtOn(m_simulator.scene());
            std::vector<RoadblockGain> gains =
                roadblockGains(scene, CityGraph(scene.world, scene.design<Design>()), m_isAsked,
                               search.step(round, maxRoadblockRounds));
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
                    std::ranges::none_of(each.spawners,
                                         [&](int spawner) { return met.contains(spawner); })) {
                    met.insert(each.spawners.begin(), each.spawners.end());
                    plan.roadblocks.push_back(each.at);
                }
            }
        }
        return plan.roadblocks;
    }

    PlanSimulator m_simulator;
    NeedIndex m_needs;
    SearchScope m_scope;
    const OnAdvice& m_onAdvice;
    std::vector<const BuildingType*> m_types;
    std::vector<bool> m_isAsked; ///< By need.
    Seeds m_seeds;
    CoverageResult m_before;
    Attempt m_best;
};

} // namespace

bool DistrictQuestion::allows(const Catalogue& catalogue, const BuildingType& type)
{
    return isServiceBuilding(type) && type.sends &&
           !catalogue.services()[catalogue.serviceOf(*type.sends)].luxury;
}

std::vector<std::string> DistrictQuestion::usualTypes(const Design& design)
{
    const std::vector<std::string> basics = design.rules().advisor()->basicTypes();
    std::set<std::string> used(basics.begin(), basics.end());
    for (const Building& building : design.buildings) {
        used.insert(building.type);
    }
    const Catalogue& catalogue = *design.catalogue;
    const Services useful = usefulServices(design, std::nullopt);
    std::vector<std::string> names;
    for (const BuildingType& type : catalogue.types()) {
        if (used.contains(type.name) && allows(catalogue, type) &&
            useful[catalogue.serviceOf(*type.sends)]) {
            names.push_back(type.name);
        }
    }
    return names;
}

Status DistrictQuestion::check(const Catalogue& catalogue) const
{
    for (const std::string& name : types) {
        if (name == roadblockType && catalogue.rules().features().roadblocks) {
            return fail(msg("roadblocks are always tried: name only buildings"));
        }
        const Result<const BuildingType*> type = serviceBuilding(catalogue, name);
        if (!type) {
            return fail(type.error());
        }
        if (!allows(catalogue, **type)) {
            return fail(msg("\"%1\" sends no patrol that houses need", name));
        }
    }
    return types.empty() ? Status(fail(msg("no type is named"))) : Status();
}

int DistrictQuestion::housesIn(const Design& design) const
{
    return static_cast<int>(std::ranges::count_if(design.buildings, [&](const Building& building) {
        return design.typeOf(building).dwelling &&
               (!area || !area->intersected(design.footprintOf(building).tiles).isEmpty());
    }));
}

std::optional<Advice> raiseDistrict(const Scene& scene, const DistrictQuestion& question,
                                    const Search& search)
{
    const auto& design = scene.design<Design>();
    if (!design.rules().advisor()->canRaiseHouses()) {
        return serveDistrict(scene, question, search);
    }
    const std::optional<Suggestion> suggestion =
        design.rules().advisor()->raiseHouses(scene, question, search.part(0, 0.9));
    if (!suggestion) {
        return std::nullopt;
    }
    Advice advice{.suggestions = {*suggestion},
                  .searched = Seeds::forSearch(scene, CoverageOptions().runs)};
    PlanSimulator(scene).confirm(advice, scopeOf(design, question), 1, search.part(0.9, 1));
    return search.isStopped() ? std::nullopt : std::optional(std::move(advice));
}

std::optional<Advice> serveDistrict(const Scene& scene, const DistrictQuestion& question,
                                    const Search& search, const OnAdvice& onAdvice)
{
    Advice advice = Planner(scene, question, onAdvice).plan(search);
    return search.isStopped() ? std::nullopt : std::optional(std::move(advice));
}

} // namespace roam::city
