#include "app/cli/city_file.h"

#include "app/cli/output.h"
#include "app/cli/problem_warnings.h"
#include "core/document/open.h"
#include "core/engine/calendars.h"
#include "core/engine/simulation.h"
#include "core/modules/city/model/design.h"
#include "core/registry/built_in_registry.h"

namespace roam::cli {
namespace {

/// No edit depends on a module's running state, so none is run.
Scene sceneAt(const Scenario& scenario, Tick tick)
{
    Recorder nobody(Recorder::Mode::Discard);
    Simulation simulation(scenario, {}, nobody);
    simulation.runTo(tick);
    return simulation.scene();
}

void warnOfLiveEdits(const Scenario& scenario)
{
    const Tick last = scenario.inputs.empty() ? 0 : scenario.inputs.back().tick;
    if (!city::isSameCity(scenario.scene, sceneAt(scenario, last))) {
        warn(msg("this is the city before its Live edits; --at %1t takes them all in", last));
    }
}

} // namespace

Option CityFile::atOption()
{
    return {"--at", "DURATION", "Take the city with its Live edits up to this time (none)", &at};
}

Result<OpenedCity> CityFile::open() const
{
    return openScenario(builtInRegistry(), file, warn)
        .and_then([&](const Scenario& scenario) -> Result<OpenedCity> {
            if (!scenario.scene.hasModule(city::Design::module)) {
                return fail(Error{msg("there is no city in it")}.inFile(file));
            }
            noteAssumptions(scenario.scene);
            if (!at) {
                warnOfLiveEdits(scenario);
                return OpenedCity{scenario, scenario.scene};
            }
            return parseDuration(*at, scenario.scene)
                .map([&](Tick tick) { return OpenedCity{scenario, sceneAt(scenario, tick)}; })
                .map_error([](const Error& error) { return error.under("--at"); });
        });
}

} // namespace roam::cli
