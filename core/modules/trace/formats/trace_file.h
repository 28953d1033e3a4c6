#pragma once

#include "core/modules/trace/trace.h"

namespace roam::trace {

/// Reads the file piece by piece, so it need not fit in memory. The trace can then read on from
/// where this has stopped.
Result<Trace> readTrace(const std::string& path);
/// A trace with no rows, which reads on from the start of the file once there is one.
Trace awaitTrace(const std::string& path);

} // namespace roam::trace
