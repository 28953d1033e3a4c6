#pragma once

#include <algorithm>
#include <string_view>
#include <vector>

namespace roam {

/// The parts of `text` between any of `separators`, empty ones included. There is at least one.
inline std::vector<std::string_view> splitAt(std::string_view text, std::string_view separators)
{
    std::vector<std::string_view> parts;
    for (std::size_t start = 0; start <= text.size();) {
        const std::size_t end = std::min(text.find_first_of(separators, start), text.size());
        parts.push_back(text.substr(start, end - start));
        start = end + 1;
    }
    return parts;
}

} // namespace roam
