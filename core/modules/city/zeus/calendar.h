#pragma once

#include "core/sim/calendar.h"

namespace roam::zeus {

inline constexpr Tick ticksPerFrame = 3;
inline constexpr int framesPerCycle = 51;
inline constexpr int daysPerCycle = 2;
inline constexpr int framesPerMonth = 816;
inline constexpr int framesPerYear = 12 * framesPerMonth;
inline constexpr int cyclesPerYear = framesPerYear / framesPerCycle;

const Calendar& calendar();

} // namespace roam::zeus
