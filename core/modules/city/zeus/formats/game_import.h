#pragma once

#include "core/engine/scenario.h"
#include "core/modules/city/zeus/formats/block_table.h"
#include "core/sim/registry.h"

namespace roam::zeus {

/// Makes a city of a map or a save of Zeus. For a save, the first warning says how well the rules
/// matched it. There is no warning unless it succeeds.
Result<Scenario> importGame(const Registry& registry, const BlockTable& blocks, const Warn& warn);

} // namespace roam::zeus
