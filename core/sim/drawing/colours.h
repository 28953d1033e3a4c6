#pragma once

#include <cstdint>

namespace roam {

struct Colour {
    std::uint32_t argb = 0; ///< 0, the default, draws nothing.

    static constexpr Colour rgb(std::uint32_t hex) { return {0xff000000 | hex}; }
    constexpr Colour withAlpha(double opacity) const
    {
        return {static_cast<std::uint32_t>(opacity * 255) << 24 | (argb & 0xffffff)};
    }
    constexpr bool isVisible() const { return argb >> 24 != 0; }
    bool operator==(const Colour&) const = default;
};

/// Okabe and Ito's palette, which people with any common colour blindness can tell apart.
namespace colours {

inline constexpr Colour orange = Colour::rgb(0xe69f00);
inline constexpr Colour skyBlue = Colour::rgb(0x56b4e9);
inline constexpr Colour green = Colour::rgb(0x009e73);
inline constexpr Colour yellow = Colour::rgb(0xf0e442);
inline constexpr Colour blue = Colour::rgb(0x0072b2);
inline constexpr Colour vermilion = Colour::rgb(0xd55e00);
inline constexpr Colour purple = Colour::rgb(0xcc79a7);
inline constexpr Colour grey = Colour::rgb(0x8c939c);
inline constexpr Colour ink = Colour::rgb(0x1d232b);
inline constexpr Colour white = Colour::rgb(0xffffff);

/// One of the palette's colours for each index, going round.
Colour category(int index);

/// From dark purple at 0 to yellow at 1, growing lighter all the way (after viridis).
Colour scale(double fraction);

/// `from` at 0, `to` at 1.
Colour mix(Colour from, Colour to, double fraction);

} // namespace colours
} // namespace roam
