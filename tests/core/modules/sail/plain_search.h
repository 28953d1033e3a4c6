#pragma once

#include "core/modules/sail/race/steering.h"

#include <numbers>

namespace roam::test {

/// VBVMG as its rule is written, trying every pair of legs. `speed` gives the boat's speed at an
/// offset from the bearing, and `sine` takes whole degrees. Gives the offset to steer.
int tryEveryPair(const sail::Wind& wind, double bearingDeg, const auto& speed, const auto& sine)
{
    const bool aIsLeft = wrap180(wind.fromDeg - bearingDeg) >= 0;
    double minHours = speed(0) > 0 ? 1 / speed(0) : std::numeric_limits<double>::infinity();
    int steered = 0;
    for (int i = 1; i <= 89; ++i) {
        const int a = aIsLeft ? i - 90 : i;
        const double speedA = speed(a);
        const double sineA = sine(std::abs(a));
        for (int k = 1; k <= 89 && speedA > 0; ++k) {
            const int b = aIsLeft ? k : k - 90;
            const double speedB = speed(b);
            const double legHours =
                (sine(std::abs(b)) / speedA + sineA / speedB) / sine(std::abs(a) + std::abs(b));
            if (speedB > 0 && legHours < minHours) {
                minHours = legHours;
                steered = speedA * sine(90 - std::abs(a)) > speedB * sine(90 - std::abs(b)) ? a : b;
            }
        }
    }
    return steered;
}

inline double sineOfDegrees(int degrees)
{
    return std::sin(degrees * (std::numbers::pi / 180));
}

/// The straightforward search, which looks up a speed and works out two sines for each pair.
inline int plainVbvmgOffset(const sail::Polar& polar, const sail::Wind& wind, double bearingDeg)
{
    const sail::Polar::Curve curve = polar.at(wind.speedKn);
    const auto speed = [&](int offset) {
        return curve.speedKn(bearingDeg + offset - wind.fromDeg);
    };
    return tryEveryPair(wind, bearingDeg, speed, sineOfDegrees);
}

/// The same with its speeds and sines in tables.
inline int tabledVbvmgOffset(const sail::Polar& polar, const sail::Wind& wind, double bearingDeg)
{
    static const auto sines = [] {
        std::array<double, 180> table{};
        std::ranges::generate(table, [degrees = 0]() mutable { return sineOfDegrees(degrees++); });
        return table;
    }();
    const sail::Polar::Curve curve = polar.at(wind.speedKn);
    std::array<double, 179> speeds{};
    for (int offset = -89; offset <= 89; ++offset) {
        speeds[offset + 89] = curve.speedKn(bearingDeg + offset - wind.fromDeg);
    }
    return tryEveryPair(
        wind, bearingDeg, [&](int offset) { return speeds[offset + 89]; },
        [&](int degrees) { return sines[degrees]; });
}

} // namespace roam::test
