#pragma once

#include "core/base/result.h"
#include "core/document/file_kind.h"

#include <span>

namespace roam {

/// Every output of both programs passes this before any work is done. It refuses a path that cannot
/// be replaced, that is one of `inputs` under any name, or that holds a map, a polar or other work
/// of the user's of another kind than `kind`. Pictures, tables and logs are of kind Other.
Status checkOutput(const std::string& path, FileKind kind, std::span<const std::string> inputs);

} // namespace roam
