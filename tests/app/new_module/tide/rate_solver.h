#pragma once

#include "core/sim/solver.h"

namespace roam::tide {

/// Finds the slowest rate that brings high water within a given time.
Solver rateSolver();

} // namespace roam::tide
