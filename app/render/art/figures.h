#pragma once

/// \file
/// What moves about. Each is modelled round its feet, facing +x.

#include "app/render/art/model.h"

namespace roam::render::art {

/// Pictures are numbered as in these lists. One past the end is the generic look.
std::vector<std::string_view> walkerNames();
void walker(Model& model, std::size_t spriteIndex, Colour tunic);
void player(Model& model, Colour tunic);
/// A robed figure all in one material, for statues.
void carvedFigure(Model& model, Colour material);

std::vector<std::string_view> animalNames();
void animal(Model& model, std::size_t spriteIndex, Colour coat, bool grazing);

/// `twaDeg` is the true wind angle, negative with the wind on the starboard side.
void boat(Model& model, Colour sail, double twaDeg);

} // namespace roam::render::art
