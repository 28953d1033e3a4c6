#pragma once

#include "core/modules/city/analysis/traffic.h"
#include "core/modules/city/zeus/city_names.h"

namespace roam::zeus {

const TrafficRules& zeusTrafficRules();

} // namespace roam::zeus
