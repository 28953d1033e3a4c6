#pragma once

#include "app/render/art/model.h"
#include "app/render/art/scenery.h"

namespace roam::render::art::roman {

/// Adds a tile of fine paving round the origin, with a kerb on each side that joins no road.
/// `scale` is in pixels per tile.
void plaza(Model& model, const Scenery& tile, double scale);

} // namespace roam::render::art::roman
