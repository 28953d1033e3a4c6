#include "core/sim/drawing/colours.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace roam::colours {

Colour category(int index)
{
    constexpr std::array palette{vermilion, yellow, purple, green, orange, skyBlue, blue};
    return palette[static_cast<unsigned>(index) % palette.size()];
}

Colour scale(double fraction)
{
    constexpr std::array stops{Colour::rgb(0x440154), Colour::rgb(0x3b528b), Colour::rgb(0x21918c),
                               Colour::rgb(0x5ec962), Colour::rgb(0xfde725)};
    const double position = std::clamp(fraction, 0.0, 1.0) * (stops.size() - 1);
    const std::size_t below = std::min(static_cast<std::size_t>(position), stops.size() - 2);
    return mix(stops[below], stops[below + 1], position - static_cast<double>(below));
}

Colour mix(Colour from, Colour to, double fraction)
{
    Colour result;
    for (const int shift : {0, 8, 16, 24}) {
        const double channel =
            std::lerp(from.argb >> shift & 0xff, to.argb >> shift & 0xff, fraction);
        result.argb |= static_cast<std::uint32_t>(std::lround(channel)) << shift;
    }
    return result;
}

} // namespace roam::colours
