#pragma once

#include "core/modules/city/caesar3/walks.h"

namespace roam::caesar3 {

/// "Walk 1", for the aim 0.
Message walkName(Direction aim);

/// Each in the colour of its aim, side by side: solid on the way out, and dashed on the way back.
void drawWalks(std::span<const Walk> walks, const MapFrame& frame, DrawList& list);

/// Shows the walks of the selected building or walker.
Overlay walkOverlay();

} // namespace roam::caesar3
