#pragma once

#include "core/modules/sail/fleet/route_job.h"
#include "core/sim/solver.h"

namespace roam::sail {

/// "route": the fastest way for one boat.
Solver routeSolver(const Scene& scene);

/// "departures" and "spread": many routes, for other times and for other weather.
Solver departureSolver();
Solver spreadSolver(const Scene& scene);

/// A route as something to preview and apply.
Solution solutionFor(const RouteJob& job, const Route& route, Message title);

bool isSameRace(const Scene& a, const Scene& b);

} // namespace roam::sail
