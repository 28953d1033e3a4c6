#pragma once

#include "core/engine/scenario.h"

namespace roam::bench {

/// At this size the large city keeps some 5,000 walkers out.
inline constexpr int fullCityTiles = 228;
inline constexpr int tenfoldCityTiles = 721;

/// A square city with every tile built on: a street every five tiles, and between them plots of
/// four buildings, most of which send walkers. No roadblock confines them, which is the worst case
/// both for ways home and for working out reach.
Scenario largeCity(int tilesAcross = fullCityTiles);

} // namespace roam::bench
