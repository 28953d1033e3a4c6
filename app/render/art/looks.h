#pragma once

#include "app/render/art/drawing.h"
#include "core/sim/draw_list.h"

namespace roam::render::art {

/// Water, flags and flames go round a cycle of this many pictures; so do walks.
inline constexpr int animationFramesPerCycle = 12;

/// All of a sprite that decides its art, rounded to what can be told apart: the key of caches.
struct Look {
    std::uint32_t tint = 0;
    std::uint16_t width = 0;
    std::uint16_t height = 0;
    std::uint8_t figure = 0;
    std::uint8_t spriteIndex =
        0;                    ///< An index into the figure's list; past its end for the generic.
    std::uint8_t heading = 0; ///< In 32nds of a turn, clockwise from north.
    std::uint8_t phase = 0;   ///< The picture of the cycle.
    std::int8_t variant = 0;
    bool isometric = true;
    bool distant = false; ///< Seen from so far that it is a dot or a flat block.
    bool moving = false;  ///< The part of a building that is animated.

    static Look of(const Sprite& sprite, bool isometric);
    static Look fromAfar(const Sprite& sprite, bool isometric);

    Figure kind() const { return static_cast<Figure>(figure); }
    double headingDeg() const { return heading * 360.0 / 32; }

    bool operator==(const Look&) const = default;
};

std::size_t qHash(const Look& look, std::size_t seed);

struct Artwork {
    Drawing still;
    Drawing moving; ///< Painted over the still part, and small, so that each picture is cheap.
};

Artwork artworkFor(const Look& look);

/// The pictures that have art of their own.
const std::vector<std::string_view>& spriteNames(Figure figure);

/// The names in a table of pictures.
std::vector<std::string_view> namesIn(const auto& table)
{
    std::vector<std::string_view> names(std::size(table));
    std::ranges::transform(table, names.begin(), [](const auto& entry) { return entry.name; });
    return names;
}

} // namespace roam::render::art
