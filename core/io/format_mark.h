#pragma once

#include "core/base/result.h"
#include "core/base/value.h"

namespace roam {

/// Checks the "format" and "version" with which each of our JSON files starts. It comes before all
/// other checks, so that a newer file is refused for the right reason. `noun` is "experiment".
Status checkFormat(const Value& file, std::string_view format, const Message& noun,
                   int newestVersion);

/// The "version" alone.
Status checkVersion(const Value& file, int newestVersion);

} // namespace roam
