#pragma once

/// \file
/// How a figure that every tile has, such as appeal or desirability, is drawn.

#include "core/sim/drawing/overlay.h"

namespace roam::city {

/// Row by row, without the tiles whose value is 0.
using TileValues = std::vector<std::pair<Tile, int>>;

/// Bands of colour that can be clicked and, close up, the figures.
void drawTileValues(const TileValues& tiles, const Viewport& viewport, DrawList& list);
std::vector<LegendEntry> tileValueLegend();

/// What an edit would add to each tile.
void drawValueChanges(const TileValues& changes, DrawList& list);
/// "+3", or "−2 to +4". There must be a change.
Message valueChangesText(const TileValues& changes);

Message signedText(std::int64_t number);

} // namespace roam::city
