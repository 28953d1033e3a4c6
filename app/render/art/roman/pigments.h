#pragma once

#include "app/render/art/buildings.h"
#include "app/render/art/pigments.h"

namespace roam::render::art::roman {

inline constexpr Colour redTile = Colour::rgb(0xc94f35);
inline constexpr Colour paleTile = Colour::rgb(0xe58a55);
inline constexpr Colour darkTile = Colour::rgb(0xa63a34);
inline constexpr Colour firedBrick = Colour::rgb(0xd98c62);
inline constexpr Colour travertine = Colour::rgb(0xf5e9cb);
inline constexpr Colour tufa = Colour::rgb(0xcdbb98);
inline constexpr Colour yellowPlaster = Colour::rgb(0xf7c865);
inline constexpr Colour redPlaster = Colour::rgb(0xc0453a);
inline constexpr Colour canvas = Colour::rgb(0xf1e3c2);
inline constexpr Colour porphyry = Colour::rgb(0x8a3f78);

/// Returns the colour of a building's service, or red if it was given none.
inline Colour accentOf(const Site& site)
{
    return site.tint.isVisible() ? site.tint : redPlaster;
}

} // namespace roam::render::art::roman
