#pragma once

#include "core/modules/trace/trace_system.h"
#include "core/sim/module.h"

namespace roam::trace {

std::vector<Overlay> traceOverlays(const Trace& trace);
std::vector<PlotSource> tracePlots(const Trace& trace);
std::optional<Description> describeEntity(const ViewContext& context, EntityId entity);
Summary summariseTrace(const ViewContext& context);

} // namespace roam::trace
