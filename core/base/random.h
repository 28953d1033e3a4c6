#pragma once

#include <cstdint>

namespace roam {

/// Mixes a word so that each of its bits affects every bit of the result (SplitMix64's finalizer).
constexpr std::uint64_t scramble(std::uint64_t word)
{
    word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
    word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
    return word ^ (word >> 31);
}

/// A random-looking word that depends on its arguments alone: a seed and a position, say.
constexpr std::uint64_t noise(std::uint64_t seed, auto... keys)
{
    constexpr std::uint64_t offset = 0x9e3779b97f4a7c15;
    seed = scramble(seed + offset);
    ((seed = scramble(seed + offset + static_cast<std::uint64_t>(keys))), ...);
    return seed;
}

/// One entity's own random numbers, so that what one entity draws does not affect any other.
struct RandomStream {
    std::uint64_t state = 0;

    constexpr std::uint64_t next() { return scramble(state += 0x9e3779b97f4a7c15); }

    /// From 0 to `count` - 1.
    constexpr int below(int count)
    {
        return static_cast<int>(((next() >> 32) * static_cast<std::uint64_t>(count)) >> 32);
    }

    /// From `min` to `max`, both included.
    constexpr int between(int min, int max) { return min + below(max - min + 1); }

    /// A number in the range [min, max).
    constexpr double real(double min = 0, double max = 1)
    {
        return min + (max - min) * static_cast<double>(next() >> 11) * 0x1p-53;
    }

    bool operator==(const RandomStream&) const = default;

    static void fields(auto& self, auto& visit) { visit({"state"}, self.state); }
};

} // namespace roam
