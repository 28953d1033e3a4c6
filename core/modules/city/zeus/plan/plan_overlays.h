#pragma once

#include "core/sim/drawing/overlay.h"

namespace roam::zeus {

/// Those of appeal, of house levels, and of what is stuck or at risk.
std::vector<Overlay> planOverlays();

} // namespace roam::zeus
