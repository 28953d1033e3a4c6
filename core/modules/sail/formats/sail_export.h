#pragma once

/// \file
/// A race up to tick `end`, as the text of a file. A boat remembers only a thinned track, so the
/// race is sailed again to get every update.

#include "core/engine/scenario.h"

namespace roam {

/// GPX 1.1, with a track for each boat.
std::string sailTracksGpx(const Scenario& scenario, Tick end);

/// A row for each update of each boat.
std::string sailTracksCsv(const Scenario& scenario, Tick end);

/// A row for each boat, in the order of the ranking.
std::string sailResultsCsv(const Scenario& scenario, Tick end);

} // namespace roam
