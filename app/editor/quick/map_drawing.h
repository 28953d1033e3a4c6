#pragma once

/// \file
/// Gathers everything that the map shows at one moment into a draw list.

#include "core/sim/overlay.h"

#include <set>

namespace roam::editor {

class Session;

struct MapDrawing {
    DrawList list;
    std::set<std::string> overlays; ///< Those that drew anything.
};

/// The overlays that are shown, the pinned run's ghosts, the player and the breakpoints' areas.
MapDrawing drawMap(const Session& session, const Viewport& viewport);

/// What a chart is drawn on.
std::optional<Backdrop> backdropOf(const Scene& scene);

/// Rings the selected entity.
void drawSelection(const Session& session, const Viewport& viewport, DrawList& list);

} // namespace roam::editor
