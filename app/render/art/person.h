#pragma once

/// \file
/// Describes how a walker looks, for the tables of each game's walkers.

#include "app/render/art/emblems.h"
#include "app/render/art/pigments.h"

#include <functional>

namespace roam::render::art {

inline constexpr Colour whiteHair = Colour::rgb(0xe9e6e0);
/// Where the right hand holds things.
inline constexpr Vec grip{0.11, 0.26, 0.6};

enum class Hat { None, Wreath, Helmet, Brimmed, Pointed, Cap, Crown, Veil };

struct Person {
    std::string_view name;
    void (*prop)(Model&) = nullptr;
    Vec hand = grip;
    /// The point on the ground under the prop, which decides if it is in front of the body.
    Vec propPlace{grip.x, grip.y};
    Hat hat = Hat::None;
    bool robed = false;
    bool bearded = false;
    bool bareChested = false;
    bool cloaked = false;
    bool wearsToga = false;
    Colour hair = pigment::hair;
    Colour skin = pigment::skin;
    double size = 1;
    /// Adds what the person rides instead of walking, and calls `addRider` at its place.
    void (*vehicle)(Model&, Colour tint, const std::function<void()>& addRider) = nullptr;
};

/// These put a thing in the right hand.
void staff(Model& model, double height, Colour colour);
void hold(Model& model, Emblem which, Colour colour, double size = 0.42);
void sword(Model& model);

} // namespace roam::render::art
