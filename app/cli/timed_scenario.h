#pragma once

#include "app/cli/options.h"
#include "core/engine/scenario.h"

namespace roam::cli {

/// Opens FILE, lays the trace of --trace over it, and prints any warnings.
Result<Scenario> openWithTrace(const std::string& file, const std::optional<std::string>& trace);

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
    std::optional<std::string> trace;

    Option durationOption();
    Option seedOption();
    Option cacheOption();

    Result<TimedScenario> open(const std::string& file) const;
};

} // namespace roam::cli
