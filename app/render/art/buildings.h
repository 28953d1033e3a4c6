#pragma once

#include "app/render/art/model.h"

#include <functional>
#include <span>

namespace roam::render::art {

/// The details that can differ between two buildings with the same sprite name.
struct Site {
    Plot plot; ///< The footprint, from the model's origin.
    int variant = 0;
    Colour tint;
    /// Whether the building faces -y, away from the viewer. See Orientation::FacesHeading.
    bool facesAway = false;

    /// Takes a place in a layout that faces +y, and mirrors it if the building faces away.
    Vec faced(Vec place) const
    {
        return {place.x, facesAway ? plot.depth - place.y : place.y, place.z};
    }
    Plot faced(Plot part) const
    {
        part.y = facesAway ? plot.depth - part.y - part.depth : part.y;
        return part;
    }
    /// Takes the rows of a layout from its rear to the side it faces, and adds the farthest first.
    void addRows(std::vector<std::function<void()>> rows) const
    {
        if (facesAway) {
            std::ranges::reverse(rows);
        }
        for (const auto& add : rows) {
            add();
        }
    }
};

enum class Orientation {
    /// The model is transposed to fit its footprint, or to follow the heading if that is square.
    Any,
    /// The model is never transposed.
    Fixed,
    /// The model's y axis lies along the heading, and Site::facesAway says which way.
    FacesHeading,
};

/// Describes how to model the building for one sprite name. The model is stretched to fit a
/// footprint of another size.
struct Blueprint {
    std::string_view name;
    int width;
    int depth;
    void (*build)(Model&, const Site&);
    int variants = 1;
    Orientation orientation = Orientation::Any;
    /// Whether other buildings may stand on it, so that it must be painted before them.
    bool isUnderlay = false;
};

std::span<const Blueprint> homes();
std::span<const Blueprint> eliteHomes();
std::span<const Blueprint> services();
std::span<const Blueprint> vendors();
std::span<const Blueprint> culture();
std::span<const Blueprint> husbandry();
std::span<const Blueprint> waterfront();
std::span<const Blueprint> industry();
std::span<const Blueprint> military();
std::span<const Blueprint> gardens();
std::span<const Blueprint> ornaments();
std::span<const Blueprint> hippodrome();
std::span<const Blueprint> sanctuaries();
std::span<const Blueprint> pyramids();

/// Returns the blueprints of those families and of the Roman ones, in the order of
/// SpriteKey::spriteIndex.
const std::vector<Blueprint>& blueprints();

/// Models a building that has no blueprint, as a hall that fills its plot and has a tinted roof.
void genericBuilding(Model& model, const Site& site);

} // namespace roam::render::art
