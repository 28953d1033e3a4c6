#pragma once

#include "core/modules/city/advisor/advisor_rules.h"
#include "core/modules/city/caesar3/catalogue.h"

namespace roam::caesar3 {

const AdvisorRules& caesarAdvisorRules();

} // namespace roam::caesar3
