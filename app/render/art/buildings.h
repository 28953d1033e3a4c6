#pragma once

#include "app/render/art/model.h"

namespace roam::render::art {

/// The details that can differ between two buildings with the same sprite name.
struct Site {
    Plot plot; ///< The footprint, from the model's origin.
    int variant = 0;
    Colour tint;
    /// Whether a common agora's road is along the back of the plot, and not along its front.
    bool roadBehind = false;
};

/// Describes how to model the building for one sprite name. The model is stretched to fit a
/// footprint of another size, and transposed to fit one that lies the other way.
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

/// Models a building that has no blueprint, as a hall that fills its plot and has a tinted roof.
void genericBuilding(Model& model, const Site& site);

} // namespace roam::render::art
