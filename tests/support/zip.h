#pragma once

#include <string>
#include <utility>
#include <vector>

namespace roam::test {

/// A zip archive of these paths and contents.
std::string zipped(const std::vector<std::pair<std::string, std::string>>& files);

} // namespace roam::test
