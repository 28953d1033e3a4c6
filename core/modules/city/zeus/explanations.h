#pragma once

#include "core/modules/city/zeus/zeus_run.h"
#include "core/sim/module.h"

namespace roam::zeus {

/// Adds the rules that decided a walker's last choice of way, the end of its patrol and its route.
void explainWalker(const ZeusRun& city, const Walker& walker, Description& about);

/// Adds when and where a building sends its walkers. It must have a spawner.
void explainSending(const ZeusRun& city, const PlacedBuilding& building, Description& about);

} // namespace roam::zeus
