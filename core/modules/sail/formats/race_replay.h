#pragma once

/// \file
/// Runs a scenario's race without its other modules, and records nothing.

#include "core/engine/simulation.h"
#include "core/modules/sail/fleet/fleet.h"

namespace roam::sail {

Simulation raceAt(const Scenario& scenario, Tick tick);

/// The simulation must have a race.
const Fleet& fleetOf(const Simulation& simulation);

} // namespace roam::sail
