#pragma once

#include "core/modules/tiled/design.h"

namespace roam::tiled {

/// The roles that the map's own classes, properties, terrains and collision shapes suggest, by the
/// rules in docs/tiled.md.
Choices presetChoices(const Map& map);

} // namespace roam::tiled
