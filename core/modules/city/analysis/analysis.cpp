#include "core/modules/city/analysis/analysis.h"

#include "core/base/parallel.h"
#include "core/modules/city/analysis/problems.h"

namespace roam::city {
namespace {

/// False once `stop` is requested.
bool addCoverageAndProblems(const Scene& scene, CityAnalysis& analysis, const std::stop_token& stop,
                            const std::optional<Traffic::Earlier>& earlier = {})
{
    if (!analysis.measure(scene, stop, earlier)) {
        return false;
    }
    analysis.makePlan(scene);
    analysis.problems = listProblems(scene, analysis);
    return true;
}

} // namespace

CityAnalysis CityAnalysis::started(const Scene& scene)
{
    CityAnalysis analysis;
    analysis.graph = CityGraph::of(scene);
    const PlanRules* rules = analysis.graph->rules().plan();
    analysis.loads = rules != nullptr ? rules->loadsOf(scene.design<Design>(), *analysis.graph)
                                      : std::vector<Goods>(analysis.graph->spawners().size());
    return analysis;
}

bool CityAnalysis::measure(const Scene& scene, const std::stop_token& stop,
                           const std::optional<Traffic::Earlier>& earlier)
{
    return measure(CoverageOptions{.firstSeed = scene.seed,
                                   .runs = affordableRuns(*graph),
                                   .threads = coreCount()},
                   stop, earlier);
}

bool CityAnalysis::measure(CoverageOptions options, const std::stop_token& stop,
                           const std::optional<Traffic::Earlier>& earlier)
{
    options.loads = loads;
    std::optional<Coverage> measured;
    if (graph->rules().traffic() == nullptr) {
        measured = Coverage::measure(graph, options, stop);
    } else if (std::optional<Traffic> seen = Traffic::measure(graph, options, earlier, stop)) {
        traffic = std::move(*seen);
        measured = traffic.coverageOf(*graph);
    }
    if (measured) {
        coverage = std::move(*measured);
        provision = Provision::measuredBy(coverage, *graph);
    }
    return measured.has_value();
}

void CityAnalysis::makePlan(const Scene& scene)
{
    if (const PlanRules* rules = graph->rules().plan()) {
        plan = rules->planOf(scene, *this);
    }
}

ServiceNeeds CityAnalysis::needsOf(int house) const
{
    if (plan) {
        return plan->needsOf(house);
    }
    ServiceNeeds needs;
    for (const int service : graph->necessities()) {
        needs.essential.set(service);
    }
    return needs;
}

std::shared_ptr<const CityPlan> planCity(const Scene& scene)
{
    CityAnalysis analysis = CityAnalysis::started(scene);
    analysis.measure(scene, {});
    analysis.makePlan(scene);
    return analysis.plan;
}

std::shared_ptr<CityAnalysis> analyseReach(const Scene& scene, const std::stop_token& stop)
{
    auto analysis = std::make_shared<CityAnalysis>(CityAnalysis::started(scene));
    std::vector<const WalkerSpawner*> spawners;
    std::ranges::transform(analysis->graph->spawners(), std::back_inserter(spawners),
                           [](const WalkerSpawner& spawner) { return &spawner; });
    analysis->reaches = reachesOf(*analysis->graph, spawners, stop);
    if (stop.stop_requested()) {
        return nullptr;
    }
    analysis->access = AccessMap::of(*analysis->graph, analysis->reaches);
    return analysis;
}

std::shared_ptr<const CityAnalysis> analyseCity(const Scene& scene, const std::stop_token& stop)
{
    const std::shared_ptr<CityAnalysis> analysis = analyseReach(scene, stop);
    return analysis && addCoverageAndProblems(scene, *analysis, stop) ? analysis : nullptr;
}

std::shared_ptr<const CityAnalysis> reanalyseCity(const Scene& scene, const CityAnalysis& earlier,
                                                  const std::stop_token& stop)
{
    const RuleSet& rules = scene.design<Design>().rules();
    if (&rules != &earlier.graph->rules() || rules.reach() == nullptr) {
        return analyseCity(scene, stop);
    }
    const auto analysis = std::make_shared<CityAnalysis>(CityAnalysis::started(scene));
    const CityDiff diff(*earlier.graph, earlier.reaches, *analysis->graph);
    analysis->reaches = diff.mixedReaches(stop);
    if (stop.stop_requested()) {
        return nullptr;
    }
    analysis->access = earlier.access.afterEdit(diff, analysis->reaches);
    diff.renumber(analysis->reaches);
    return addCoverageAndProblems(scene, *analysis, stop, Traffic::Earlier{earlier.traffic, diff})
               ? analysis
               : nullptr;
}

std::vector<Problem> cityProblems(const Scene& scene)
{
    static constexpr WalkerSpawner goesNowhere;
    CityAnalysis analysis = CityAnalysis::started(scene);
    std::vector<const WalkerSpawner*> patrols;
    for (const WalkerSpawner& spawner : analysis.graph->spawners()) {
        patrols.push_back(spawner.trains ? &goesNowhere : &spawner);
    }
    analysis.reaches = reachesOf(*analysis.graph, patrols, {});
    addCoverageAndProblems(scene, analysis, {});
    return analysis.problems;
}

} // namespace roam::city
