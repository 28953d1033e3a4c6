#pragma once

#include "core/modules/city/analysis/access.h"
#include "core/modules/city/analysis/coverage.h"
#include "core/modules/city/analysis/plan.h"
#include "core/modules/city/analysis/traffic.h"
#include "core/sim/view_context.h"

namespace roam::city {

/// All that the planner knows of a design. Its buildings, spawners and nodes are numbered as in any
/// other graph that is made from the same scene.
struct CityAnalysis final : Analysis {
    std::shared_ptr<const CityGraph> graph;
    std::vector<SharedReach> reaches; ///< By spawner. Each is empty if the rule set has no reach.
    AccessMap access;
    std::vector<Goods> loads; ///< By spawner: what its walkers carry.
    Traffic traffic;          ///< It has no teams if the rule set has none.
    Coverage coverage;
    Provision provision;
    std::shared_ptr<const CityPlan> plan; ///< Null if the rule set has none.

    /// The graph and the loads.
    static CityAnalysis started(const Scene& scene);
    /// Measures the coverage and the provision. False once `stop` is requested.
    bool measure(const Scene& scene, const std::stop_token& stop,
                 const std::optional<Traffic::Earlier>& earlier = {});
    /// The same on other seeds. The options' loads are replaced.
    bool measure(CoverageOptions options, const std::stop_token& stop,
                 const std::optional<Traffic::Earlier>& earlier = {});
    /// Makes the plan from the provision.
    void makePlan(const Scene& scene);

    /// Without a plan, a house needs every service that the city sends, bar the luxuries.
    ServiceNeeds needsOf(int house) const;
};

/// The plan of ViewContext::latestAnalysis, or null.
inline const CityPlan* latestPlan(const ViewContext& context)
{
    const auto* analysis = static_cast<const CityAnalysis*>(context.latestAnalysis);
    return analysis != nullptr ? analysis->plan.get() : nullptr;
}

/// Null once `stop` is requested.
std::shared_ptr<const CityAnalysis> analyseCity(const Scene& scene, const std::stop_token& stop);
/// Gives the same, but takes from the analysis of any other scene all that still holds.
std::shared_ptr<const CityAnalysis> reanalyseCity(const Scene& scene, const CityAnalysis& earlier,
                                                  const std::stop_token& stop);

/// The problems alone, at a cost that follows the size of the city: the ways from every school to
/// every venue are left out.
std::vector<Problem> cityProblems(const Scene& scene);

/// The plan alone, which needs no reach. Null if the rule set has none.
std::shared_ptr<const CityPlan> planCity(const Scene& scene);

/// The part that needs no run: the graph, the loads, the reaches and the access.
std::shared_ptr<CityAnalysis> analyseReach(const Scene& scene, const std::stop_token& stop);

} // namespace roam::city
