#pragma once

#include "core/modules/city/model/rule_set.h"

namespace roam::test {

/// A tiny rule set that shares nothing with Zeus, and has neither reach nor an advisor.
///
/// A frame is 10 ticks, a day is 4 frames and a year is 20 days. Each building's one walker comes
/// out on the road tile north of its corner, walks one tile along x in each frame, and jumps back
/// to its exit from the end of the road. It serves the tiles next to it.
const city::RuleSet& lanternRules();

} // namespace roam::test
