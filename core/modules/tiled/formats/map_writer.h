#pragma once

#include "core/modules/tiled/formats/syntax.h"

namespace roam::tiled {

/// The text of the map, for a file that will be saved in `folder`. Layers keep their encoding, and
/// paths still lead to their files. An external tileset whose file is gone is written into the map.
Result<std::string> mapText(MapData map, Syntax syntax, const std::string& folder,
                            const Warn& warn = ignoreWarning);

/// Writes the map atomically, in the syntax that the path's extension implies.
Status writeMap(MapData map, const std::string& path, const Warn& warn = ignoreWarning);

} // namespace roam::tiled
