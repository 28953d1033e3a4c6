#pragma once

#include "app/render/art/drawing.h"
#include "core/sim/drawing/draw_list.h"

namespace roam::render::art {

/// The number of animation frames in one loop of water, a flag, a flame or a walk.
inline constexpr int animationFramesPerCycle = 12;

/// The properties of a sprite that decide how it is drawn, rounded to steps that are visibly
/// different. Sprites with equal keys share a cached image.
struct SpriteKey {
    std::uint32_t tint = 0;
    std::uint16_t width = 0;
    std::uint16_t height = 0;
    /// An index into spriteNames(), or past its end for the generic sprite.
    std::uint16_t spriteIndex = 0;
    std::uint8_t figure = 0;
    std::uint8_t heading = 0; ///< In 32nds of a turn, clockwise from north.
    std::uint8_t phase = 0;   ///< The animation frame.
    std::int8_t variant = 0;
    bool isometric = true;
    Relief relief = Relief::Full; ///< A figure's footprint is a dot, and a building's is flat.
    bool moving = false;          ///< Whether this is the animated part of a building.

    static SpriteKey of(const Sprite& sprite, bool isometric);
    static SpriteKey ofDistant(const Sprite& sprite, bool isometric);

    Figure kind() const { return static_cast<Figure>(figure); }
    double headingDeg() const { return heading * 360.0 / 32; }

    bool operator==(const SpriteKey&) const = default;
};

std::size_t qHash(const SpriteKey& key, std::size_t seed);

struct Artwork {
    Drawing still;
    /// The animated part, painted over the still one. It is small, so each animation frame is
    /// cheap.
    Drawing moving;
};

Artwork artworkFor(const SpriteKey& key);

/// Whether a sprite is painted before all others, because they may stand on it.
bool isUnderlay(const Sprite& sprite);

/// Returns the sprite names that have art of their own.
const std::vector<std::string_view>& spriteNames(Figure figure);

/// Returns the `name` of each entry in a table.
std::vector<std::string_view> namesIn(const auto& table)
{
    std::vector<std::string_view> names(std::size(table));
    std::ranges::transform(table, names.begin(), [](const auto& entry) { return entry.name; });
    return names;
}

} // namespace roam::render::art
