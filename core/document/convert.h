#pragma once

#include "core/base/result.h"

namespace roam {

/// Refuses a name whose extension is that of no format that a map can be written in.
Status checkMapName(const std::string& path);

/// Reads any FILE, and writes it in the format that the extension of `to` names. From one Tiled map
/// to another nothing is simulated, so that works for any orientation and adds nothing.
Status convertFile(const std::string& from, const std::string& to,
                   const Warn& warn = ignoreWarning);

} // namespace roam
