#pragma once

/// \file
/// The arches, vaults and walls that Roman buildings are made of.

#include "app/render/art/kit.h"
#include "app/render/art/roman/pigments.h"

namespace roam::render::art::roman {

/// Adds a flat, round-headed opening on the wall between two points of its sill.
void archPanel(Model& model, Vec left, Vec right, double height, Colour colour);
/// Adds an arch in a frame of pale stone, in the middle of the bay between two points.
void framedArch(Model& model, Vec left, Vec right, double height,
                Colour opening = pigment::doorway);
/// Adds a stripe to the two walls of a box that are in view.
void band(Model& model, const Plot& plot, double height, Colour colour);

/// An open arch between two piers, which can be passed along y.
struct Archway {
    double pier;   ///< The width of each pier.
    double crown;  ///< The height of the opening.
    double height; ///< The height of the wall.
    Colour wall = firedBrick;
    Colour rim = travertine;
};
/// Returns the top of the wall.
Plot archway(Model& model, const Plot& plot, const Archway& shape);

/// Adds four arches round a square, between corner posts that are `post` wide, so that it can be
/// crossed both ways. `addPost` adds each post.
void crossingArches(Model& model, const Plot& plot, double post, const Archway& shape,
                    const std::function<void(const Plot&)>& addPost);

struct Facade {
    Colour wall = yellowPlaster;
    /// The colour of the ground floor, or of the foot of the wall if there is only one storey.
    Colour base = redPlaster;
    int storeys = 1;
    double storey = 0.45;
    bool arcaded = false; ///< Whether the ground floor is a row of arches.

    /// The top of the wall is higher than the storeys, because the eaves hide some of it.
    constexpr double height() const { return storeys * storey + 0.07; }
};
/// Adds walls with their doors and windows, and returns their top.
Plot block(Model& model, const Plot& plot, const Facade& facade);
/// Adds four tiled wings round a court, and calls `addInside` with the court between the far wings
/// and the near ones.
void courtyard(Model& model, const Plot& plot, double wing, const Facade& facade, Colour tiles,
               const std::function<void(const Plot&)>& addInside);

/// A half cylinder whose axis lies along y, with a window in its front.
void barrelVault(Model& model, const Plot& eaves, Colour roof, Colour wall);
/// A round hall with arched windows, under a stepped dome. Returns the top of the dome.
Vec rotunda(Model& model, Vec foot, double radius, double height, Colour wall, Colour roof);
/// Columns under a tiled roof that leans on the wall behind them.
void veranda(Model& model, const Plot& plot, double height, Colour tiles);
/// A flight of steps that rises towards -y.
void stairs(Model& model, const Plot& plot, double height);
/// A temple on a high base, with stairs and a deep porch in front. Returns the middle of its ridge.
Vec podiumTemple(Model& model, const Plot& plot, double height, const Scheme& scheme);
/// Adds battlements along the edges of a flat top.
void merlons(Model& model, const Plot& top, Colour colour);

/// Calls `add` for the middle of a tile and for an arm to each side that joins, from back to front.
/// `joins` has a bit for each of edgeSteps.
void forJoinedParts(int joins, double width, const std::function<void(const Plot&)>& add);

} // namespace roam::render::art::roman
