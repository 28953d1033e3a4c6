#pragma once

#include "app/render/art/model.h"

namespace roam::render::art {

/// At size 1, a tree is about one and a half tiles high.
void cypress(Model& model, Vec foot, double size = 1);
void pine(Model& model, Vec foot, double size = 1);
void olive(Model& model, Vec foot, double size = 1);
void fruitTree(Model& model, Vec foot, Colour fruit, double size = 1);
void bush(Model& model, Vec foot, double radius);
/// A vine on a trellis that lies along x and is nearly a tile long.
void vine(Model& model, Vec foot);
void wheatStalks(Model& model, Vec foot);

/// A raised bed of green, dotted with one colour.
void flowerBed(Model& model, const Plot& plot, Colour petals);
/// Rows of wheat or vines, along x.
void crops(Model& model, const Plot& plot, Colour colour, Colour fruit = {});

/// A boulder, different for each seed.
void rock(Model& model, Vec foot, double radius, std::uint64_t seed, Colour colour);

} // namespace roam::render::art
