#pragma once

#include "core/modules/city/zeus/designer/design_brief.h"
#include "core/sim/solver.h"

namespace roam::zeus {

/// The block designer, for the Advisor panel and `solve`.
Solver designSolver(const Design& design);

/// The reason to give when a search has found no block.
Message noBlockFound();

} // namespace roam::zeus
