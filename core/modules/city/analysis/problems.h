#pragma once

#include "core/modules/city/analysis/analysis.h"

namespace roam::city {

/// Reads the analysis's graph, its coverage, and the reaches of its patrols.
std::vector<Problem> listProblems(const Scene& scene, const CityAnalysis& analysis);

} // namespace roam::city
