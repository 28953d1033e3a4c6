#pragma once

/// \file
/// For the formats that hold less than a document does.

#include "core/engine/scenario.h"

namespace roam {

/// The scene's world without the marks of the city's buildings.
World groundOf(const Scene& scene);

/// What the scenario has besides its land, roads, city, player, settings and Tiled map, each as a
/// phrase: "3 Live edits".
std::vector<std::string> lossesBeyondGround(const Scenario& scenario);

} // namespace roam
