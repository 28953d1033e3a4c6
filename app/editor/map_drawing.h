#pragma once

/// \file
/// Gathers everything that the map shows at one moment into a draw list.

#include "core/sim/overlay.h"

namespace roam::editor {

class Session;

/// The overlays that are shown, the pinned run's ghosts, the player and the breakpoints' areas.
DrawList drawMap(const Session& session, const Viewport& viewport);

/// Rings the selected entity.
void drawSelection(const Session& session, const Viewport& viewport, DrawList& list);

} // namespace roam::editor
