#pragma once

#include "core/modules/city/model/rule_set.h"

namespace roam::zeus {

/// The rules of Zeus: Master of Olympus, and of its expansion Poseidon.
const city::RuleSet& zeusRules();
void addToRegistry(Registry& registry);

} // namespace roam::zeus
