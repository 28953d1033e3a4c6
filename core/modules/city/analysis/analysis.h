#pragma once

#include "core/modules/city/analysis/access.h"
#include "core/modules/city/analysis/coverage.h"
#include "core/sim/view_context.h"

namespace roam::city {

/// All that the planner knows of a design. Its buildings, spawners and nodes are numbered as in any
/// other graph that is made from the same scene.
struct CityAnalysis final : Analysis {
    std::shared_ptr<const CityGraph> graph;
    std::vector<Reach> reaches; ///< By spawner. Each is empty if the rule set has no reach.
    AccessMap access;
    Coverage coverage;
};

/// Null once `stop` is requested.
std::shared_ptr<const CityAnalysis> analyseCity(const Scene& scene, const std::stop_token& stop);

/// The problems alone, at a cost that follows the size of the city: the ways from every school to
/// every venue are left out.
std::vector<Problem> cityProblems(const Scene& scene);

/// The part that needs no run: all but the coverage and the problems.
std::shared_ptr<CityAnalysis> analyseReach(const Scene& scene, const std::stop_token& stop);

} // namespace roam::city
