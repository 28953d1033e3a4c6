#pragma once

#include "core/modules/tiled/formats/map_reader.h"

namespace roam::tiled {

/// Parses `bytes`, the content of the LDtk project `path`, and joins its levels into one map. A
/// level whose own file cannot be read is a warning.
Result<SharedMap> parseLdtk(std::string_view bytes, const std::string& path,
                            const FileSource& files, const Warn& warn = ignoreWarning);

Result<SharedMap> readLdtk(const std::string& path, const Warn& warn = ignoreWarning);

} // namespace roam::tiled
