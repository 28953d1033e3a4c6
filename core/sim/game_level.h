#pragma once

/// \file
/// The level seam: what the module that holds a game's own map tells the other modules about it.

#include "core/base/geometry.h"

namespace roam {

struct Scene;

/// A place where the game's map starts some animals.
struct Spawn {
    Tile at; ///< A tile of the world.
    std::string species;
    int count = 1;
    std::string tile; ///< Its picture, as for Figure::Tile; may be empty.

    bool operator==(const Spawn&) const = default;
};

struct GameLevel {
    Tile origin; ///< The world's tile at whose corner the game's 0, 0 lies. It may be off the map.
    std::vector<std::string> tileLayers; ///< Their names, from the bottom up.
    std::vector<Spawn> spawns;
};

/// Empty, with its origin at 0, 0, if the scene has no game's map.
GameLevel levelOf(const Scene& scene);
/// Lets every module follow a change to the scene's level. The world must already have its new
/// size, and `before` is in its new tiles. For a new level, `before` has its origin and nothing
/// else.
void announceLevel(Scene& scene, const GameLevel& before);

} // namespace roam
