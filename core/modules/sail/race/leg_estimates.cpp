#include "core/modules/sail/race/leg_estimates.h"

#include "core/base/portable_math.h"

#include <cstring>

namespace roam::sail {
namespace {

// Vectors of a size that every 64-bit processor has. Compilers do not vectorise a search for the
// largest float by themselves.
constexpr int lanes = 4;
using Floats = float __attribute__((vector_size(lanes * sizeof(float))));
using Ints = int __attribute__((vector_size(lanes * sizeof(int))));

using DegreeFan = Polar::Curve::Fan;
constexpr int fanSize = std::tuple_size_v<DegreeFan>;
static_assert(fanSize >= widestOffsetDeg && fanSize % lanes == 0);

/// The unit vectors of the legs. Those past the widest are zero, like a leg with no speed.
struct LegDirections {
    alignas(Floats) DegreeFan ahead{};
    alignas(Floats) DegreeFan aside{};
};

const LegDirections legDirections = [] {
    LegDirections directions;
    for (int i = 0; i < widestOffsetDeg; ++i) {
        directions.ahead[i] = static_cast<float>(portable::cos(portable::radians(i + 1)));
        directions.aside[i] = static_cast<float>(portable::sin(portable::radians(i + 1)));
    }
    return directions;
}();

Floats lanesAt(const DegreeFan& values, int first)
{
    Floats result;
    std::memcpy(&result, &values[first], sizeof result);
    return result;
}

Floats larger(Floats a, Floats b)
{
    return a > b ? a : b;
}

/// Puts the largest of the lanes in all of them.
Floats largestLane(Floats values)
{
    values = larger(values, __builtin_shufflevector(values, values, 2, 3, 0, 1));
    return larger(values, __builtin_shufflevector(values, values, 1, 0, 3, 2));
}

constexpr Floats firstDegrees{1, 2, 3, 4};

} // namespace

LegEstimates::LegEstimates(const Polar::Curve& curve, double twaDeg)
    : m_speedsKn(curve.upperBoundsKn(twaDeg + 1))
{
}

int LegEstimates::bestPartnerOf(const LegEstimates& otherSide, int otherDeg) const
{
    // The best partner is the one to which the chord rises most steeply.
    constexpr float neverZero = 1e-20F;
    const float otherKn = otherSide.m_speedsKn[otherDeg - 1];
    const float otherAheadKn = otherKn * legDirections.ahead[otherDeg - 1];
    const float otherAsideKn = otherKn * legDirections.aside[otherDeg - 1] + neverZero;
    Floats steepest = Floats{} + std::numeric_limits<float>::lowest();
    Floats best = firstDegrees;
    Floats degrees = firstDegrees;
    for (int i = 0; i < fanSize; i += lanes, degrees += lanes) {
        const Floats speedKn = lanesAt(m_speedsKn, i);
        const Floats slope = (speedKn * lanesAt(legDirections.ahead, i) - otherAheadKn) /
                             (speedKn * lanesAt(legDirections.aside, i) + otherAsideKn);
        best = larger(best, slope > steepest ? degrees : Floats{});
        steepest = larger(steepest, slope);
    }
    best = largestLane(steepest == largestLane(steepest) ? best : Floats{});
    return std::clamp(static_cast<int>(best[0]), 1, widestOffsetDeg);
}

LegEstimates::Range LegEstimates::legsReaching(double onCourseKn, double slope) const
{
    // An estimate goes through about ten roundings, each of 6e-8 of its size.
    constexpr double roundingKn = 2e-6 * Polar::fastestKn;
    const auto minKn = static_cast<float>(onCourseKn - roundingKn * (1 + std::abs(slope)));
    const auto tilt = static_cast<float>(slope);
    // The first leg is the one that is furthest from the end of the fan.
    Floats firstFromEnd{};
    Floats last{};
    Floats degrees = firstDegrees;
    for (int i = 0; i < fanSize; i += lanes, degrees += lanes) {
        const Floats share =
            lanesAt(legDirections.ahead, i) - tilt * lanesAt(legDirections.aside, i);
        const Ints reaches = lanesAt(m_speedsKn, i) * share >= minKn;
        firstFromEnd = larger(firstFromEnd, reaches ? fanSize - degrees : Floats{});
        last = larger(last, reaches ? degrees : Floats{});
    }
    return {fanSize - static_cast<int>(largestLane(firstFromEnd)[0]),
            std::min(static_cast<int>(largestLane(last)[0]), widestOffsetDeg)};
}

} // namespace roam::sail
