#include "app/cli/timed_scenario.h"

#include "core/formats/open.h"

namespace roam::cli {

Option RunLength::durationOption()
{
    return {"--for", "DURATION", "How long to run: a number and t, f, d, mo, y, s, min or h",
            &duration, true};
}

Option RunLength::seedOption()
{
    return {"--seed", "N", "Use this seed in place of the document's", &seed};
}

Result<TimedScenario> RunLength::open(const std::string& file) const
{
    Result<Scenario> scenario = openScenario(file);
    if (!scenario) {
        return fail(scenario.error());
    }
    const Result<Tick> end = parseDuration(duration, scenario->cityUnits());
    if (!end) {
        return fail(end.error().under("--for").inFile(file));
    }
    scenario->scene.seed = seed.value_or(scenario->scene.seed);
    return TimedScenario{std::move(*scenario), *end};
}

} // namespace roam::cli
