#pragma once

#include "core/sim/command.h"

namespace roam {

/// The edit that brings in a GRIB as the wind, a polar as the race's, or a GPX route as the course.
/// They are told apart by content.
Result<Command> importSailFile(const Scene& scene, const std::string& path,
                               const Warn& warn = ignoreWarning);

} // namespace roam
