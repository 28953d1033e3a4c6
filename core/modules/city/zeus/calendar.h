#pragma once

#include "core/sim/calendar.h"

namespace roam::city {

inline constexpr Tick ticksPerFrame = 3;
inline constexpr int framesPerCycle = 51; ///< Two city days.
inline constexpr int framesPerMonth = 816;
inline constexpr int framesPerYear = 12 * framesPerMonth;

} // namespace roam::city

namespace roam::zeus {

const Calendar& calendar();

} // namespace roam::zeus
