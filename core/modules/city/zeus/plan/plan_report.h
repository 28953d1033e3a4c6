#pragma once

#include "core/modules/city/zeus/plan/zeus_plan.h"

namespace roam::zeus {

/// The paths of the numbers in ZeusPlan::figures().
std::vector<std::string> figureNames(const Design& design);

} // namespace roam::zeus
