#pragma once

#include "app/cli/options.h"
#include "app/cli/timed_scenario.h"
#include "core/sim/module.h"

namespace roam::cli {

/// The options with which `run` writes the boats' tracks.
struct TrackOutput {
    std::optional<std::string> file;
    std::vector<std::int64_t> boats; ///< Empty for all of them.

    Option fileOption();
    Option boatOption();

    Status checkUsage() const;
    /// Refuses, before the run, what write() would refuse after it.
    Status check(const TimedScenario& timed, const std::vector<const Module*>& running,
                 const std::vector<std::string>& inputs) const;
    Status write(const Scenario& scenario, Tick end) const;
};

} // namespace roam::cli
