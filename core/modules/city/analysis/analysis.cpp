#include "core/modules/city/analysis/analysis.h"

#include "core/modules/city/analysis/problems.h"

namespace roam::city {
namespace {

/// False once `stop` is requested.
bool addCoverageAndProblems(const Scene& scene, CityAnalysis& analysis, const std::stop_token& stop)
{
    std::optional<Coverage> coverage = Coverage::measure(
        analysis.graph, {.firstSeed = scene.seed, .runs = affordableRuns(*analysis.graph)}, stop);
    if (coverage) {
        analysis.coverage = std::move(*coverage);
        analysis.problems = listProblems(scene, analysis);
    }
    return coverage.has_value();
}

} // namespace

std::shared_ptr<CityAnalysis> analyseReach(const Scene& scene, const std::stop_token& stop)
{
    auto analysis = std::make_shared<CityAnalysis>();
    analysis->graph = CityGraph::of(scene);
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

std::vector<Problem> cityProblems(const Scene& scene)
{
    static constexpr WalkerSpawner goesNowhere;
    CityAnalysis analysis;
    analysis.graph = CityGraph::of(scene);
    std::vector<const WalkerSpawner*> patrols;
    for (const WalkerSpawner& spawner : analysis.graph->spawners()) {
        patrols.push_back(spawner.trains ? &goesNowhere : &spawner);
    }
    analysis.reaches = reachesOf(*analysis.graph, patrols, {});
    addCoverageAndProblems(scene, analysis, {});
    return analysis.problems;
}

} // namespace roam::city
