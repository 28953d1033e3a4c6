#pragma once

#include "core/modules/city/analysis/analysis.h"
#include "core/sim/module.h"

namespace roam::city {

/// The reach of a new building, and the roads and houses that gain and lose services. `analysis`
/// is that of `before`; without it this takes as long as analyseReach(). The preview is empty if
/// the rule set has no reach.
EditPreview previewCityEdit(const Scene& before, const Scene& after, const CityAnalysis* analysis,
                            const std::stop_token& stop);

} // namespace roam::city
