#pragma once

#include "core/modules/city/zeus/plan/saved_city.h"
#include "core/sim/drawing/overlay.h"

namespace roam::zeus {

/// The landmarks of the game's map, and for a save, where the import differed from it.
std::vector<Overlay> savedCityOverlays(const SavedCity& saved);

} // namespace roam::zeus
