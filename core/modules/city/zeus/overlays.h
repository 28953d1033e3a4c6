#pragma once

#include "core/sim/drawing/overlay.h"

namespace roam::zeus {

/// The colours tell apart up to this many frames on one subdivision. Only a walker that has stopped
/// shows more.
inline constexpr int maxFramesTold = 4;

/// The colour of a subdivision on which a walker showed so many frames.
Style occupancyStyle(int frames);

/// What Zeus adds to the shared overlays: speed labels, and the selected walker's route and
/// subdivisions.
std::vector<Overlay> overlayAdditions();

} // namespace roam::zeus
