#pragma once

/// \file
/// How buildings and ghosts are put into draw lists.

#include "core/modules/city/model/design.h"
#include "core/sim/drawing/overlay.h"

namespace roam::city {

inline constexpr Style ghostRoadStyle{.fill = Colour::rgb(0xf3e6c4).withAlpha(0.8)};
inline constexpr Style ghostStripStyle{.fill = colours::green.withAlpha(0.6)};
inline constexpr Style ghostRoadblockStyle{.fill = colours::orange.withAlpha(0.8),
                                           .stroke = colours::ink};
inline constexpr Style ghostBorderStyle{.stroke = colours::white};

Sprite spriteOf(const BuildingType& type, const Footprint& footprint, Colour tint);

/// A market is drawn plot by plot. `vendor` is null for an empty plot.
Sprite plotSprite(const BuildingType* vendor, const TileRect& plot, const TileRect& road,
                  Colour tint);

/// A see-through building. Its road, if it has one, goes into `roads`.
void drawGhost(const Catalogue& catalogue, const Building& building, ShapeBatch& roads,
               DrawList& ghost);

/// Houses hide the street behind them, so a coloured tile also gets a dot, which is drawn over
/// roofs.
void colourRoad(Tile tile, ShapeBatch& batch, const Viewport& viewport, DrawList& list);

/// A line through the centres of these tiles.
void drawWay(std::span<const Tile> way, ShapeBatch& batch);

/// The compass bearing of a step, diagonal ones included.
double bearingOf(Tile step);

} // namespace roam::city
