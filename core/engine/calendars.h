#pragma once

#include "core/sim/calendar.h"
#include "core/sim/scene.h"

namespace roam {

class Module;

/// The calendars of the modules that are on in `scene`. The first gives the playback speeds.
std::vector<const Calendar*> calendarsOf(const Scene& scene);

/// False if every simulation of the map has a calendar, so that seconds would mean nothing.
bool countsInSeconds(const Scene& scene);

/// A tick in few words, by the map's own clock: "1:25.0" or "Y1 M3 D3".
Message momentText(const Scene& scene, Tick tick);

/// The unit in which a module's plots count time. `module` may be null.
TimeAxis timeAxisOf(const Scene& scene, const Module* module);

/// Reads a number and a unit: t, s, min, h, or a unit of one of the scene's calendars.
Result<Tick> parseDuration(std::string_view text, const Scene& scene);

} // namespace roam
