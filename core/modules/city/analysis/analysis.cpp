#include "core/modules/city/analysis/analysis.h"

#include "core/modules/city/analysis/problems.h"

namespace roam::city {
namespace {

/// False once `stop` is requested.
bool addCoverageAndProblems(const Scene& scene, CityAnalysis& analysis, const std::stop_token& stop)
{
    std::optional<Coverage> coverage = Coverage::measure(
        analysis.town, {.firstSeed = scene.seed, .runs = affordableRuns(*analysis.town)}, stop);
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
    analysis->town = Town::of(scene);
    std::vector<const Source*> sources;
    std::ranges::transform(analysis->town->sources(), std::back_inserter(sources),
                           [](const Source& source) { return &source; });
    analysis->reaches = reachesOf(*analysis->town, sources, stop);
    if (stop.stop_requested()) {
        return nullptr;
    }
    analysis->access = AccessMap::of(*analysis->town, analysis->reaches);
    return analysis;
}

std::shared_ptr<const CityAnalysis> analyseCity(const Scene& scene, const std::stop_token& stop)
{
    const std::shared_ptr<CityAnalysis> analysis = analyseReach(scene, stop);
    return analysis && addCoverageAndProblems(scene, *analysis, stop) ? analysis : nullptr;
}

std::vector<Problem> cityProblems(const Scene& scene)
{
    static constexpr Source goesNowhere;
    CityAnalysis analysis;
    analysis.town = Town::of(scene);
    std::vector<const Source*> patrols;
    for (const Source& source : analysis.town->sources()) {
        patrols.push_back(source.trains ? &goesNowhere : &source);
    }
    analysis.reaches = reachesOf(*analysis.town, patrols, {});
    addCoverageAndProblems(scene, analysis, {});
    return analysis.problems;
}

} // namespace roam::city
