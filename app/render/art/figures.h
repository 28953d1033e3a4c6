#pragma once

/// \file
/// Models of people, animals and boats. Each has its feet at the origin and faces +x.

#include "app/render/art/model.h"

namespace roam::render::art {

/// A `spriteIndex` is an index into walkerNames() or animalNames(). An index past the end of the
/// list gives a generic figure.
std::vector<std::string_view> walkerNames();
void walker(Model& model, std::size_t spriteIndex, Colour tunic);
void player(Model& model, Colour tunic);
/// A robed figure all in one material, for statues.
void carvedFigure(Model& model, Colour material);

std::vector<std::string_view> animalNames();
void animal(Model& model, std::size_t spriteIndex, Colour coat, bool grazing);
/// Adds an animal as a part of a building, where it casts an ordinary shadow.
void livestock(Model& model, const Pose& pose, std::string_view species, bool grazing,
               Colour coat = {});

/// `twaDeg` is the true wind angle, negative with the wind on the starboard side.
void boat(Model& model, Colour sail, double twaDeg);

} // namespace roam::render::art
