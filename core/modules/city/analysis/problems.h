#pragma once

#include "core/modules/city/analysis/analysis.h"

namespace roam::city {

/// Needs the analysis's town, its coverage, and the reaches of its patrols.
std::vector<Problem> listProblems(const Scene& scene, const CityAnalysis& analysis);

} // namespace roam::city
