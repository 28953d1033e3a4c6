#pragma once

#include "app/cli/options.h"
#include "core/engine/scenario.h"

namespace roam::cli {

/// A file to run, and the tick to run it to.
struct TimedScenario {
    Scenario scenario;
    Tick end = 0;
};

/// The options that the commands which run a file share.
struct RunLength {
    std::string duration;
    std::optional<std::int64_t> seed;
    std::optional<std::int64_t> cacheMib;

    Option durationOption();
    Option seedOption();
    Option cacheOption();

    Result<TimedScenario> open(const std::string& file) const;
};

} // namespace roam::cli
