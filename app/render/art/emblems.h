#pragma once

#include "app/render/art/model.h"

namespace roam::render::art {

/// The symbols that stand for trades and gods.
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

/// Adds an outlined emblem that faces the viewer, is `size` high and is centred on `place`.
void emblem(Model& model, Vec place, double size, Emblem which, Colour colour);

} // namespace roam::render::art
