#pragma once

/// \file
/// The race up to the cursor, as the text of a file. The moment is the sail module's. A track
/// holds what the boat remembers: in a long race its older part is thinned.

#include "core/sim/moment.h"

namespace roam {

/// GPX 1.1, with a track for each boat.
std::string sailTracksGpx(const Moment& moment);

/// A row for each fix of each boat.
std::string sailTracksCsv(const Moment& moment);

/// A row for each boat, in the order of the ranking.
std::string sailResultsCsv(const Moment& moment);

} // namespace roam
