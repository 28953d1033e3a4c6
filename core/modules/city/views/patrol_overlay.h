#pragma once

/// \file
/// What the map shows about whatever is selected or about to be built.

#include "core/modules/city/analysis/reach.h"
#include "core/sim/drawing/overlay.h"

namespace roam::city {

inline constexpr Style certainStyle{.fill = colours::blue.withAlpha(0.62)};
inline constexpr Style observedStyle{.fill = colours::skyBlue.withAlpha(0.5)};
inline constexpr Style possibleStyle{.fill = colours::blue.withAlpha(0.6), .hatched = true};
/// The palette's vermilion would be lost on tiled roofs.
inline constexpr Colour lackColour = Colour::rgb(0xff3ea5);
inline constexpr Marker stuckMarker{.glyph = Glyph::Triangle, .colour = colours::yellow};
inline constexpr Marker riskMarker{.glyph = Glyph::Cross, .colour = lackColour, .sizePx = 14};

/// Draws the reached tiles, the exit and entry, the turning points and the ways home from them.
/// `observed` is sorted, and may be empty.
void drawReach(const MapFrame& frame, const RoadGraph& roads, const WalkerSpawner& spawner,
               const Reach& reach, std::span<const Node> observed, DrawList& list);

/// A sign over a house's roof.
Marker houseMarker(const PlacedBuilding& house, Glyph glyph, Colour colour);
/// The same with the look of `sign`, which is made smaller from afar.
Marker houseMarker(const PlacedBuilding& house, const Marker& sign, const Viewport& viewport);

/// By building: whether it stands in front of a road that this overlay highlights, and so should be
/// faded.
std::vector<bool> buildingsHidingSelection(const ViewContext& context);

/// Shows the reach of the selected building or walker, or why the selected house lacks a service.
Overlay patrolOverlay();

} // namespace roam::city
