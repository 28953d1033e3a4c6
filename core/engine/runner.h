#pragma once

/// \file
/// Whole runs with no history, for the command line.

#include "core/engine/breakpoints/breakpoint_monitor.h"

namespace roam {

struct RunOptions {
    Tick end = 0;
    std::vector<const Module*> modules;
    int threads = 1;
    std::vector<Condition> breaks;
    /// Is given every event, in order and in batches. A failure ends the run.
    std::function<Status(std::span<const Event>)> onEvents;
    Warn onWarning = ignoreWarning;
};

struct RunOutcome {
    Simulation simulation;
    std::optional<Hit> stoppedBy;
};

Result<RunOutcome> runScenario(const Scenario& scenario, const RunOptions& options);

/// Runs forwards to `end`, then scrubs back through keyframes, and compares the state at evenly
/// spaced due ticks (at each of them, in a short run). Gives how many states were compared; an
/// error names the first that differs.
Result<int> verifyScenario(const Scenario& scenario, Tick end);

} // namespace roam
