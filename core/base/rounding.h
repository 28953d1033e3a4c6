#pragma once

#include <cmath>

namespace roam {

/// Rounds to that many decimal places, with halves away from zero. The result is never -0.
inline double roundToDecimals(double number, int decimals)
{
    double scale = 1;
    for (int i = 0; i < decimals; ++i) {
        scale *= 10;
    }
    return std::round(number * scale) / scale + 0.0;
}

} // namespace roam
