#include "core/sim/game_level.h"

#include "core/sim/module.h"
#include "core/sim/registry.h"

namespace roam {

GameLevel levelOf(const Scene& scene)
{
    for (const Module* module : scene.registry->all<Module>()) {
        if (std::optional<GameLevel> level =
                scene.hasModule(module->name()) ? module->level(scene) : std::nullopt) {
            return std::move(*level);
        }
    }
    return {};
}

void announceLevel(Scene& scene, const GameLevel& before)
{
    const GameLevel after = levelOf(scene);
    for (const Module* module : scene.registry->all<Module>()) {
        if (scene.hasModule(module->name())) {
            module->followLevel(scene, before, after);
        }
    }
}

} // namespace roam
