#include "core/document/losses.h"

#include "core/base/text.h"
#include "core/engine/modules.h"

namespace roam {
namespace {

bool hasDesign(const Module& module, const Scene& scene)
{
    Scene blank = scene;
    blank.removeModule(module.name());
    World world = scene.world;
    return !addModule(blank, module.name()) ||
           module.save(scene, world) != module.save(blank, world);
}

} // namespace

World groundOf(const Scene& scene)
{
    World world = scene.world;
    for (const Module* module : modulesOf(scene)) {
        if (module->isSimulation()) {
            module->save(scene, world);
        }
    }
    return world;
}

std::vector<Message> lossesBeyondGround(const Scenario& scenario,
                                        std::initializer_list<std::string_view> keptModules)
{
    const Scene& scene = scenario.scene;
    std::vector<Message> losses;
    for (const Module* module : modulesOf(scene)) {
        if (std::ranges::count(keptModules, module->name()) == 0 && hasDesign(*module, scene)) {
            losses.push_back(module->designName());
        }
    }
    const World world = groundOf(scene);
    const auto addLayer = [&](const auto& layer) {
        std::int64_t tiles = 0;
        for (const auto& run : layer.runs()) {
            tiles += run.length;
        }
        if (tiles > 0) {
            losses.push_back(
                plural("%n tile(s) of the %1 layer", tiles, nounFor(nameOf(layer.id))));
        }
    };
    addLayer(world.resource);
    addLayer(world.roof);
    addLayer(world.effect);
    if (world.generator() != nullptr) {
        losses.push_back(msg("the world's generator"));
    }
    if (!scenario.inputs.empty()) {
        losses.push_back(plural("%n Live edit(s)", std::ssize(scenario.inputs)));
    }
    if (!scenario.breakpoints.empty()) {
        losses.push_back(plural("%n breakpoint(s)", std::ssize(scenario.breakpoints)));
    }
    return losses;
}

} // namespace roam
