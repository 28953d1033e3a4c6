#pragma once

#include "core/modules/sail/race/route.h"

namespace roam {

/// A GPX file's first route or, failing that, its first track or, failing that, its waypoints. A
/// long track is simplified.
Result<sail::NamedRoute> readGpx(const std::string& path);

} // namespace roam
