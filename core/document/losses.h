#pragma once

/// \file
/// For the formats that hold less than a document does.

#include "core/engine/scenario.h"

namespace roam {

/// The scene's world without the cells that modules write into it, such as those of buildings.
World groundOf(const Scene& scene);

/// What the scenario has besides its land, roads, player, settings and the designs of
/// `keptModules`, each as a phrase: "3 Live edits".
std::vector<Message> lossesBeyondGround(const Scenario& scenario,
                                        std::initializer_list<std::string_view> keptModules);

} // namespace roam
