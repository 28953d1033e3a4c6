#pragma once

#include "core/engine/scenario.h"

namespace roam {

/// Makes the world cover `area`. What is on the map keeps its place, and so gets new numbers if the
/// area does not start at 0, 0: the terrain, the player, the designs, a recorded play, Live edits
/// and the places in breakpoints. It fails if a design would be cut off.
Status resizeWorld(Scenario& scenario, const TileRect& area);

/// What the world must cover for the scene's modules. It holds the world's bounds.
TileRect areaNeededBy(const Scene& scene);
/// Resizes the world to areaNeededBy() its scene.
Status fitWorld(Scenario& scenario);

} // namespace roam
