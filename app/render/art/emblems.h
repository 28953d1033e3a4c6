#pragma once

#include "app/render/art/model.h"

namespace roam::render::art {

/// The symbols that stand for trades and gods.
enum class Emblem {
    Amphora,
    Anvil,
    Axe,
    Bident,
    Bolt,
    Bow,
    Bucket,
    Coin,
    Cross,
    Dolphin,
    Eagle,
    Feather,
    Fish,
    Gear,
    Globe,
    Grapes,
    Hammer,
    Heart,
    Helmet,
    Horseshoe,
    Lyre,
    Mask,
    Moon,
    Owl,
    Paw,
    Scroll,
    Shears,
    Sheep,
    Shell,
    Star,
    Sun,
    Swords,
    Tablet,
    Trident,
    Urchin,
    Wheat,
    Wheel,
    Wings,
    Wreath,
};

/// Adds an outlined emblem that faces the viewer, is `size` high and is centred on `place`.
void emblem(Model& model, Vec place, double size, Emblem which, Colour colour);

} // namespace roam::render::art
