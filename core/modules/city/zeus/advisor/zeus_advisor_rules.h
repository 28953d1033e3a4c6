#pragma once

#include "core/modules/city/advisor/advisor_rules.h"
#include "core/modules/city/zeus/city_names.h"

namespace roam::zeus {

const AdvisorRules& zeusAdvisorRules();

} // namespace roam::zeus
