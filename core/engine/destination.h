#pragma once

/// \file
/// What a user can type to go to a place, a time or an entity.

#include "core/sim/scene.h"

#include <variant>

namespace roam {

using Destination = std::variant<Tick, Point, EntityId>;

/// Gives a word in the user's language, in lower case.
using Spelling = std::function<std::string(const Message&)>;

/// Reads any of these:
///
///     12, 7                  a tile or, on a chart, LAT,LON in any form that parseLatLon() reads
///     tick 500, frame 641    or any parts of a date, as in "year 1, month 3"
///     90s, 1:25, 2 d 03:07:12    the time since the start
///     2026-02-08 06:00       a time in UTC
///     boat:2                 an entity
///
/// The words of a date are understood in English and as `spelling` gives them.
Result<Destination> parseDestination(std::string_view text, const Scene& scene,
                                     const Spelling& spelling = &Message::english);

/// Some things that parseDestination() accepts on this map, as a hint.
Message destinationExamples(const Scene& scene);

} // namespace roam
