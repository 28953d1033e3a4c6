#pragma once

#include "app/render/art/model.h"

namespace roam::render::art {

/// What varies between two buildings of one picture.
struct Site {
    Plot plot; ///< The footprint, from the model's origin.
    int variant = 0;
    Colour tint;
    /// Whether a common agora's road is along the back of the plot, and not along its front.
    bool roadBehind = false;
};

/// How to model one picture. It is stretched to a footprint of another size, and transposed for
/// one that lies the other way.
struct Blueprint {
    std::string_view name;
    int width;
    int depth;
    void (*build)(Model&, const Site&);
    int variants = 1;
};

std::span<const Blueprint> homes();
std::span<const Blueprint> services();
std::span<const Blueprint> culture();
std::span<const Blueprint> gardens();
std::span<const Blueprint> sanctuaries();

/// For any other picture: a hall that fills its plot, under a roof in the tint.
void genericBuilding(Model& model, const Site& site);

} // namespace roam::render::art
