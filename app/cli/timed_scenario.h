#pragma once

#include "app/cli/options.h"
#include "core/engine/scenario.h"

namespace roam::cli {

/// A file to run, and the tick to run it to.
struct TimedScenario {
    Scenario scenario;
    Tick end = 0;
};

/// The options `--for` and `--seed`, which every command that runs a file has.
struct RunLength {
    std::string duration;
    std::optional<std::int64_t> seed;

    Option durationOption();
    Option seedOption();

    Result<TimedScenario> open(const std::string& file) const;
};

} // namespace roam::cli
