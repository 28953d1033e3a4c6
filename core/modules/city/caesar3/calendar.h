#pragma once

#include "core/modules/city/caesar3/saved_city.h"

namespace roam::caesar3 {

/// The game's calendar, in which one of its ticks is one of ours. Tick 0 is on `start` or, if there
/// is none, opens year 1. It lasts as long as the process.
const Calendar& calendarFrom(const std::optional<GameDate>& start);

} // namespace roam::caesar3
