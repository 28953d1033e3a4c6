#pragma once

#include "core/sim/calendar.h"

namespace roam::city {

/// The ten speeds of the games' own slider.
std::vector<GameSpeed> gameSpeeds(Tick ticksPerFrame);

} // namespace roam::city
