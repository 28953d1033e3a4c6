#pragma once

#include "core/city/analysis.h"

namespace roam::city {

/// Needs the analysis's town, its coverage, and the reaches of its patrols.
std::vector<Problem> listProblems(const Scene& scene, const CityAnalysis& analysis);

} // namespace roam::city
