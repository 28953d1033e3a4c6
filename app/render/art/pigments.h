#pragma once

#include "core/sim/drawing/colours.h"

/// The colours of all the map's art, as they look in full sun.
namespace roam::render::art::pigment {

inline constexpr Colour marble = Colour::rgb(0xfffaee);
inline constexpr Colour plaster = Colour::rgb(0xfdf1d6);
inline constexpr Colour ochre = Colour::rgb(0xf2cd8a);
inline constexpr Colour rose = Colour::rgb(0xf5c9b4);
inline constexpr Colour limestone = Colour::rgb(0xe6d8b8);
inline constexpr Colour granite = Colour::rgb(0xb9b2a4);
inline constexpr Colour basalt = Colour::rgb(0x5b5866);
inline constexpr Colour flagstone = Colour::rgb(0xeee3c8);
inline constexpr Colour earth = Colour::rgb(0xd9bf8c);
inline constexpr Colour sand = Colour::rgb(0xf0dca6);
inline constexpr Colour terracotta = Colour::rgb(0xdd7442);
inline constexpr Colour brick = Colour::rgb(0xc25a3a);
inline constexpr Colour slate = Colour::rgb(0x6f8299);
inline constexpr Colour verdigris = Colour::rgb(0x62b5a0);
inline constexpr Colour wood = Colour::rgb(0xb98550);
inline constexpr Colour darkWood = Colour::rgb(0x7a5233);
inline constexpr Colour doorway = Colour::rgb(0x4a3430);
inline constexpr Colour gold = Colour::rgb(0xf7c53f);
inline constexpr Colour bronze = Colour::rgb(0xc9903f);
inline constexpr Colour iron = Colour::rgb(0x9aa3ad);
inline constexpr Colour silver = Colour::rgb(0xdde5ee);
inline constexpr Colour orichalc = Colour::rgb(0xf0543c);
inline constexpr Colour blackMarble = Colour::rgb(0x3d3b4c);
inline constexpr Colour mudBrick = Colour::rgb(0xcfa270);
inline constexpr Colour thatch = Colour::rgb(0xe3bd5c);
inline constexpr Colour night = Colour::rgb(0x4558a8);
inline constexpr Colour aegean = Colour::rgb(0x2f7fc4);
inline constexpr Colour crimson = Colour::rgb(0xcb3a34);
inline constexpr Colour tyrian = Colour::rgb(0x8e4a9e);
inline constexpr Colour pink = Colour::rgb(0xf28bac);
inline constexpr Colour flame = Colour::rgb(0xff8324);
inline constexpr Colour water = Colour::rgb(0x4fc0dc);
inline constexpr Colour spray = Colour::rgb(0xe8fbff);
inline constexpr Colour lawn = Colour::rgb(0x8fbd58);
inline constexpr Colour leaf = Colour::rgb(0x5a9a45);
inline constexpr Colour darkLeaf = Colour::rgb(0x35714a);
inline constexpr Colour oliveLeaf = Colour::rgb(0x93ab6b);
inline constexpr Colour wheat = Colour::rgb(0xecc75e);
inline constexpr Colour skin = Colour::rgb(0xf0b98a);
inline constexpr Colour hair = Colour::rgb(0x4b2f20);

/// lighter() mixes a colour with the warm white of sunlight, and darker() with the violet of shade.
inline Colour lighter(Colour colour, double amount)
{
    return colours::mix(colour, Colour::rgb(0xfffbe0), amount);
}

inline Colour darker(Colour colour, double amount)
{
    return colours::mix(colour, Colour::rgb(0x2e2238), amount);
}

} // namespace roam::render::art::pigment
