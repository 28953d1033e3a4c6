#pragma once

#include "core/sim/drawing/plot.h"

namespace roam::city {

/// How long houses wait between visits, with a summary of each service.
Plot waitingPlot(const ViewContext& context);

/// A table of every house's share of time with each service.
Plot housesTable(const ViewContext& context);

} // namespace roam::city
