#pragma once

#include "core/sim/calendar.h"
#include "core/sim/scene.h"

namespace roam {

/// The calendars of the modules that are on in `scene`. The first gives the playback speeds.
std::vector<const Calendar*> calendarsOf(const Scene& scene);

/// Reads a number and a unit: t, s, min, h, or a unit of one of the scene's calendars.
Result<Tick> parseDuration(std::string_view text, const Scene& scene);

} // namespace roam
