#pragma once

#include "core/modules/city/advisor/advice.h"
#include "core/sim/drawing/overlay.h"

namespace roam::city {

/// Ghosts of the planned buildings, the roads that their walkers can reach, and the houses that
/// gain and lose.
DrawList previewOf(const Scene& scene, const Suggestion& suggestion);

/// The heat map and the ranks of `advice`, under `preview`.
Overlay adviceOverlay(const Advice& advice, DrawList preview);

} // namespace roam::city
