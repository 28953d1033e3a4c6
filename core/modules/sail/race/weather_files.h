#pragma once

/// \file
/// The GRIB files of a race: loading them, and the edits that add, replace and remove one.

#include "core/modules/sail/earth/wind.h"
#include "core/sim/command.h"

#include <functional>

namespace roam::sail {

/// Reads the files that the weather uses, unless the scene's assets have them, and joins them.
Result<WindField> loadWeather(const Scene& scene, const Weather& weather);

/// A path's last part.
std::string gribName(const std::string& path);

/// Adds a file's wind to the forecast, or makes it the forecast in place of built-in wind. A file
/// of currents alone leaves the wind as it is. Before the race has begun, the start moves to the
/// file's first time if the file could not be sailed in otherwise. `tell` hears what became of the
/// files that the race had.
Result<Command> addGribFile(const Scene& scene, const std::string& path,
                            const std::function<void(const Message&)>& tell = {});

/// Puts `path` in the place of the race's file `old` or, if that is empty, after the others. An
/// empty `path` removes `old`.
Result<Command> replaceGribFile(const Scene& scene, const std::string& old,
                                const std::string& path);

/// Without its last forecast file, the race has the built-in steady wind.
Command removeGribFile(const Scene& scene, const std::string& path);

} // namespace roam::sail
