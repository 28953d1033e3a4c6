#pragma once

/// \file
/// The sheds, fences, vehicles and goods of farms, workshops and markets.

#include "app/render/art/model.h"
#include "app/render/art/pigments.h"

namespace roam::render::art {

/// A steep, hipped roof of straw. Returns the middle of its ridge.
Vec thatchedRoof(Model& model, const Plot& eaves, Colour straw = pigment::thatch);
/// A roof of boards that slopes down to the front.
void shedRoof(Model& model, const Plot& eaves, Colour boards);
/// Adds walls of boards with a door, and returns their top.
Plot cabin(Model& model, const Plot& plot, double height, Colour boards);
/// Adds a post at each corner, and returns the level of their tops.
Plot posts(Model& model, const Plot& plot, double height, Colour colour = pigment::darkWood);

/// A round hut of mud under a cone of straw.
void roundHut(Model& model, Vec foot, double radius, Colour straw);
/// A ring of stones round the ashes of a fire.
void hearth(Model& model, Vec middle);

/// A deck of planks on piles. Returns its surface.
Plot jetty(Model& model, const Plot& plot);
/// A hull that is pointed at both ends and lies along x.
void mooredHull(Model& model, Vec middle, double length, double beam, Colour colour);

void fence(Model& model, Vec from, Vec to, Colour colour = pigment::wood);
/// Adds a fence round a plot, and calls `addInside` between its far and near sides.
void pen(Model& model, const Plot& plot, Colour colour, const auto& addInside)
{
    fence(model, plot.at(0, 0), plot.at(1, 0), colour);
    fence(model, plot.at(0, 0), plot.at(0, 1), colour);
    addInside();
    fence(model, plot.at(1, 0), plot.at(1, 1), colour);
    fence(model, plot.at(0, 1), plot.at(1, 1), colour);
}

/// A cylinder on its side, such as a log, a cask or a millstone.
void roller(Model& model, Vec from, Vec to, double radius, Colour side, Colour end);
/// Stacks logs that lie along y, with `count` of them in the bottom layer.
void logPile(Model& model, const Plot& plot, int count);
/// A spoked wheel whose axle lies along y.
void wheel(Model& model, Vec hub, double radius, Colour colour);
/// The chariot's axle is over the origin of `pose`, and its pole points along x.
void chariot(Model& model, const Pose& pose, Colour colour);

/// A millstone in a round trough of olives, about one tile across.
void oliveMill(Model& model, Vec foot);
/// An open tub that is filled to the brim. Returns the middle of its surface.
Vec tub(Model& model, Vec foot, double radius, double height, Colour contents);
/// A basket heaped with fruit.
void basket(Model& model, Vec foot, double radius, Colour fruit);
/// Stacks bars or blocks side by side along x, with `count` of them in the bottom layer.
void blockPile(Model& model, const Plot& plot, int count, double height, Colour colour);
void crates(Model& model, Vec corner);
void jars(Model& model, Vec corner);
/// A round shield that stands on its edge and faces +y.
void shield(Model& model, Vec middle, double radius, Colour colour);
/// A tapering pillar with a pointed tip.
void obelisk(Model& model, Vec foot, double height, Colour stone, Colour tip);

} // namespace roam::render::art
