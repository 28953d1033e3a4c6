#pragma once

#include "app/render/art/model.h"

namespace roam::render::art {

/// The signs of trades and of gods.
enum class Emblem {
    Amphora,
    Anvil,
    Bident,
    Bolt,
    Bow,
    Coin,
    Cross,
    Feather,
    Gear,
    Globe,
    Grapes,
    Hammer,
    Heart,
    Lyre,
    Mask,
    Owl,
    Scroll,
    Star,
    Swords,
    Trident,
    Wheat,
    Wings,
    Wreath,
};

/// An outlined sign, `size` high, that faces the viewer with its middle at `place`.
void emblem(Model& model, Vec place, double size, Emblem which, Colour colour);

} // namespace roam::render::art
