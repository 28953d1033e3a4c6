#pragma once

#include "core/sim/drawing/colours.h"

#include <charconv>
#include <optional>
#include <string_view>

namespace roam {

/// Reads "#2f9be0".
inline std::optional<Colour> parseColour(std::string_view text)
{
    std::uint32_t hex = 0;
    if (text.size() != std::string_view("#rrggbb").size() || text.front() != '#' ||
        std::from_chars(text.begin() + 1, text.end(), hex, 16).ptr != text.end()) {
        return std::nullopt;
    }
    return Colour::rgb(hex);
}

} // namespace roam
