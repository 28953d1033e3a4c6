#pragma once

#include "core/modules/sail/race/steering.h"

#include <numbers>

namespace roam::test {

/// VBVMG as its rule is written, trying every pair of legs. Gives the offset to steer.
inline int plainVbvmgOffset(const sail::Polar& polar, const sail::Wind& wind, double bearingDeg)
{
    const auto sine = [](int degrees) { return std::sin(degrees * std::numbers::pi / 180); };
    const auto speed = [&](int offset) {
        return polar.speedKn(wind.speedKn, bearingDeg + offset - wind.fromDeg);
    };
    const bool aIsLeft = wrap180(wind.fromDeg - bearingDeg) >= 0;
    double minHours = speed(0) > 0 ? 1 / speed(0) : std::numeric_limits<double>::infinity();
    int steered = 0;
    for (int i = 1; i <= 89; ++i) {
        const int a = aIsLeft ? i - 90 : i;
        const double speedA = speed(a);
        for (int k = 1; k <= 89 && speedA > 0; ++k) {
            const int b = aIsLeft ? k : k - 90;
            const double speedB = speed(b);
            const double legHours = (sine(std::abs(b)) / speedA + sine(std::abs(a)) / speedB) /
                                    sine(std::abs(a) + std::abs(b));
            if (speedB > 0 && legHours < minHours) {
                minHours = legHours;
                steered = speedA * sine(90 - std::abs(a)) > speedB * sine(90 - std::abs(b)) ? a : b;
            }
        }
    }
    return steered;
}

} // namespace roam::test
