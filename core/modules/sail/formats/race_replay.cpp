#include "core/modules/sail/formats/race_replay.h"

#include "core/modules/sail/sail_module.h"

namespace roam::sail {

Simulation raceAt(const Scenario& scenario, Tick tick)
{
    Recorder noRecording(Recorder::Mode::Discard);
    Simulation race(scenario, {&sailModule()}, noRecording);
    race.runTo(tick);
    return race;
}

const Fleet& fleetOf(const Simulation& simulation)
{
    return static_cast<const Fleet&>(*simulation.system(RaceDesign::module));
}

} // namespace roam::sail
