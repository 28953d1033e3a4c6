#pragma once

#include <map>
#include <string>

namespace roam {

/// For files that a document names and that have moved: each old absolute path, and the new.
using MovedFiles = std::map<std::string, std::string>;

} // namespace roam
