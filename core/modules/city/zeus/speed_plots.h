#pragma once

#include "core/sim/drawing/plot.h"

namespace roam::zeus {

/// These two show the selected walker, or the selected building's. With neither selected they show
/// the patrol that has been out longest.
Plot occupancyPlot(const ViewContext& context);
Plot patrolHeatPlot(const ViewContext& context);

/// Reach against speed value, with the whole speed table.
Plot reachPlot(const ViewContext& context);

} // namespace roam::zeus
