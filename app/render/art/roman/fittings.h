#pragma once

/// \file
/// The tents, awnings, standards and machines that stand on and round Roman buildings.

#include "app/render/art/model.h"

namespace roam::render::art::roman {

/// A ridge tent whose open end is its front.
void tent(Model& model, const Plot& plot, double height, Colour cloth, Colour stripe);
/// A striped awning that hangs from the wall behind `plot`, and slopes down to the plot's height.
void shopAwning(Model& model, const Plot& plot, Colour stripe);
/// A wooden gallery that juts from the wall behind `plot`.
void balcony(Model& model, const Plot& plot);
/// A pole with a square banner and a golden eagle.
void standard(Model& model, Vec foot, double height, Colour banner);
/// A clipped hedge round a bed of flowers.
void parterre(Model& model, const Plot& plot, Colour petals);
/// A round fountain with a bowl on a stem and a jet of water.
void tieredFountain(Model& model, Vec foot, double radius, Colour stem);
/// A crane with a treadwheel, whose jib leans over `load`.
void treadwheelCrane(Model& model, Vec foot, Vec load, Colour cargo);
/// A statue of a rider who faces +y, on a pedestal.
void equestrianStatue(Model& model, Vec foot, double size, Colour metal);
/// A post with a crossbar and a shield, for sword practice.
void practicePost(Model& model, Vec foot);

} // namespace roam::render::art::roman
