#pragma once

#include "core/sim/plot.h"

namespace roam::city {

/// Of the selected walker or building's walker or, with neither, of the patrol out longest.
Plot occupancyPlot(const Moment& moment);
Plot patrolHeatPlot(const Moment& moment);

/// Reach against speed value, with the whole speed table.
Plot reachPlot(const Moment& moment);

/// How long houses wait between visits, with a summary of each service.
Plot waitingPlot(const Moment& moment);

/// A table of every house's share of time with each service.
Plot housesTable(const Moment& moment);

} // namespace roam::city
