#pragma once

#include "core/base/result.h"
#include "core/document/format_detection.h"

#include <span>

namespace roam {

/// Every output of both programs passes this before any work is done. It refuses a path that cannot
/// be replaced, that is one of `inputs` under any name, or that holds a map, a polar or other work
/// of the user's in another format than `format`, which is null for a picture, a table or a log.
Status checkOutput(const Registry& registry, const std::string& path, const FileFormat* format,
                   std::span<const std::string> inputs);

} // namespace roam
