#pragma once

#include "core/modules/city/caesar3/catalogue.h"

namespace roam::caesar3 {

inline constexpr std::string_view rulesName = "caesar3";

const RuleSet& caesarRules();

} // namespace roam::caesar3
