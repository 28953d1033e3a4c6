#pragma once

/// \file
/// What stands on a tile of marsh, cliff, ramp, ore or scrub, round the tile's centre.

#include "app/render/art/model.h"
#include "core/base/random.h"

namespace roam::render::art {

void reedyPool(Model& model, RandomStream& random);
/// It fills its tile, so that a row of them is one rock face.
void crag(Model& model, RandomStream& random);
/// Steps that fill their tile, for a way that runs along x or along y.
void rampSteps(Model& model, bool isAlongX);
void veinedRocks(Model& model, RandomStream& random);
void scrubBushes(Model& model, RandomStream& random);

} // namespace roam::render::art
