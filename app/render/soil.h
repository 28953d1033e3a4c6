#pragma once

/// \file
/// The colour of bare ground, from the kinds of land that meet at a point.

#include "core/world/cells.h"

#include <QRgb>

#include <algorithm>
#include <array>

namespace roam::render {

struct Rgb {
    float red = 0;
    float green = 0;
    float blue = 0;

    constexpr Rgb() = default;
    constexpr Rgb(float r, float g, float b) : red(r), green(g), blue(b) {}
    constexpr explicit Rgb(QRgb hex) : red(qRed(hex)), green(qGreen(hex)), blue(qBlue(hex)) {}

    constexpr Rgb operator+(Rgb b) const { return {red + b.red, green + b.green, blue + b.blue}; }
    constexpr Rgb operator-(Rgb b) const { return {red - b.red, green - b.green, blue - b.blue}; }
    constexpr Rgb operator*(float factor) const
    {
        return {red * factor, green * factor, blue * factor};
    }
    constexpr QRgb packed() const
    {
        return qRgb(static_cast<int>(red), static_cast<int>(green), static_cast<int>(blue));
    }
};

constexpr Rgb mix(Rgb from, Rgb to, float fraction)
{
    return from + (to - from) * std::clamp(fraction, 0.0F, 1.0F);
}

/// The mix of land types at a point. Each share runs from 0 to 1, and is 0.5 on the border of its
/// land type.
struct Soil {
    enum Share { Wet, Depth, Meadow, Sand, Forest, Rock, Patches, Grain, Count };
    std::array<float, Count> shares{};

    float operator[](Share share) const { return shares[share]; }
    void add(const Soil& other, float weight)
    {
        for (std::size_t share = 0; share < Count; ++share) {
            shares[share] += other.shares[share] * weight;
        }
    }

    static Soil of(Land land)
    {
        // Each share costs time at every pixel, so the rarer lands borrow those of the others.
        const auto is = [&](Land other) { return land == other ? 1.0F : 0.0F; };
        return {{is(Land::Water) + is(Land::DeepWater),
                 0.5F * is(Land::Water) + is(Land::DeepWater),
                 is(Land::Meadow) + 0.6F * is(Land::Scrub), is(Land::Sand),
                 is(Land::Forest) + is(Land::Marsh) + 0.4F * is(Land::Scrub),
                 is(Land::Rock) + is(Land::Cliff) + is(Land::Ramp) + is(Land::Ore), 0.5F, 0.5F}};
    }
    static Soil between(const Soil& from, const Soil& to, float fraction)
    {
        Soil soil;
        soil.add(from, 1 - fraction);
        soil.add(to, fraction);
        return soil;
    }
};

/// `sharpness` is about how many pixels a share takes to go from 0 to 1.
Rgb colourOf(const Soil& soil, float sharpness);

} // namespace roam::render
