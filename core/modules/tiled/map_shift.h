#pragma once

#include "core/modules/tiled/map_match.h"

namespace roam::tiled {

/// How far the content of a finite map has moved in a version of another size. The file does not
/// say, so this is the offset at which most of the old cells and objects are found again.
Tile findShift(const Map& before, const Map& after, const MapMatch& match);

} // namespace roam::tiled
