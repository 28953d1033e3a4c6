#pragma once

#include "core/sail/route.h"

namespace roam {

/// The edit that brings in a GRIB as the wind, a polar as the race's, or a GPX route as the course.
/// They are told apart by content.
Result<Command> importSailFile(const Scene& scene, const std::string& path);

/// A GPX file's first route or, failing that, its waypoints or, failing those, its tracks.
Result<sail::NamedRoute> readGpx(const std::string& path);

} // namespace roam
