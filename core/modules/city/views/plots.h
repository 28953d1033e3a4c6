#pragma once

#include "core/sim/plot.h"

namespace roam::city {

/// Of the selected walker or building's walker or, with neither, of the patrol out longest.
Plot occupancyPlot(const ViewContext& context);
Plot patrolHeatPlot(const ViewContext& context);

/// Reach against speed value, with the whole speed table.
Plot reachPlot(const ViewContext& context);

/// How long houses wait between visits, with a summary of each service.
Plot waitingPlot(const ViewContext& context);

/// A table of every house's share of time with each service.
Plot housesTable(const ViewContext& context);

} // namespace roam::city
