#pragma once

#include <string_view>

namespace roam {

/// How many bytes must be inserted, removed or replaced to turn one text into the other.
std::size_t editDistance(std::string_view a, std::string_view b);

} // namespace roam
