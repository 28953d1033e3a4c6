#pragma once

#include "core/sim/overlay.h"

namespace roam::city {

std::vector<Overlay> cityOverlays();

} // namespace roam::city
