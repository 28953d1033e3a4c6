#pragma once

/// \file
/// What the map shows about whatever is selected or about to be built.

#include "core/modules/city/zeus/reach.h"
#include "core/sim/overlay.h"

namespace roam::city {

inline constexpr Style certainStyle{.fill = colours::blue.withAlpha(0.62)};
inline constexpr Style observedStyle{.fill = colours::skyBlue.withAlpha(0.5)};
inline constexpr Style possibleStyle{.fill = colours::blue.withAlpha(0.6), .hatched = true};
/// The palette's vermilion would be lost on tiled roofs.
inline constexpr Colour lackColour = Colour::rgb(0xff3ea5);

/// The tiles, the exit and entry, where patrols turn and their ways home. `observed` is sorted,
/// and may be empty.
void drawReach(const RoadGraph& roads, const WalkerSpawner& spawner, const Reach& reach,
               std::span<const Node> observed, DrawList& list);

/// A sign over a house's roof.
Marker houseMarker(const PlacedBuilding& house, Glyph glyph, Colour colour);

/// By site: whether it stands in front of a road that this overlay lights, and so is better faded.
std::vector<bool> buildingsHidingSelection(const ViewContext& context);

/// A building's or walker's reach, a walker's subdivisions, or the causes of a house's wants.
Overlay patrolOverlay();

} // namespace roam::city
