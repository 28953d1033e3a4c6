#pragma once

/// \file
/// Finding out why there is no route, by searching again without each possible cause.

#include "core/modules/sail/routing/isochrone_search.h"

namespace roam::sail {

/// What rules out any search for the boat with that index, if anything does.
std::optional<NoRoute> whyNotRoutable(const Race& race, std::size_t index, const Boat& boat);

/// The passage for a boat that makes the same speed on every heading, where only land, zones and
/// the margin can stop a boat.
Passage inFairWeather(const Passage& passage);

/// Which of those stops it. `failed` is a survey of inFairWeather().
NoRoute blameObstacles(const IsochroneSearch& failed, const Search& search);

/// What in the weather stops a passage that can be sailed in fair weather.
NoRoute blameWeather(const IsochroneSearch& failed, const Search& search);

} // namespace roam::sail
