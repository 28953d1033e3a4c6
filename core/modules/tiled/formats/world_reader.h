#pragma once

#include "core/modules/tiled/formats/map_reader.h"

namespace roam::tiled {

/// Parses `bytes`, the content of the Tiled world `path`, and joins its maps into one. Its patterns
/// are tried on `neighbours`, the paths of the files in its folder. A map that cannot be read is a
/// warning.
Result<SharedMap> parseWorld(std::string_view bytes, const std::string& path,
                             std::span<const std::string> neighbours, const FileSource& files,
                             const Warn& warn = ignoreWarning);

Result<SharedMap> readWorld(const std::string& path, const Warn& warn = ignoreWarning);

} // namespace roam::tiled
