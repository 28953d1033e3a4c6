#pragma once

#include "core/engine/scenario.h"
#include "core/sim/module.h"

namespace roam {

/// An empty tile world with `modules` on.
Result<Scenario> newTileWorld(const Registry& registry, int width, int height,
                              const std::vector<std::string>& modules, Land fill = Land::Grass);

/// A world of seas, lands and towns that are generated from `seed`.
Result<Scenario> newGeneratedWorld(const Registry& registry, int width, int height,
                                   const std::vector<std::string>& modules, std::int64_t seed);

/// The modules' templates and one with every module, grouped by their ground.
std::vector<MapTemplate> mapTemplates(const Registry& registry);

/// What the New map dialog asks for. A template uses those that apply to its ground.
struct NewMapOptions {
    int width = 128;
    int height = 128;
    Land fill = Land::Grass;
    std::int64_t seed = 1;
};

Result<Scenario> newMap(const Registry& registry, const MapTemplate& kind,
                        const NewMapOptions& options);

} // namespace roam
