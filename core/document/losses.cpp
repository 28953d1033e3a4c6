#include "core/document/losses.h"

#include "core/base/text.h"
#include "core/engine/modules.h"
#include "core/modules/city/model/design.h"

#include <fmt/core.h>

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
    if (scene.hasModule(city::Design::module)) {
        city::saveDesign(scene.design<city::Design>(), world);
    }
    return world;
}

std::vector<std::string> lossesBeyondGround(const Scenario& scenario)
{
    const Scene& scene = scenario.scene;
    std::vector<std::string> losses;
    for (const Module* module : allModules()) {
        if (module->name() != city::Design::module && scene.hasModule(module->name()) &&
            hasDesign(*module, scene)) {
            losses.push_back(fmt::format("the design of the {} module", module->name()));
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
                fmt::format("{} of the {} layer", counted(tiles, "tile"), nameOf(layer.id)));
        }
    };
    addLayer(world.resource);
    addLayer(world.roof);
    addLayer(world.effect);
    if (world.generator() != nullptr) {
        losses.emplace_back("the world's generator");
    }
    if (!scenario.inputs.empty()) {
        losses.push_back(counted(std::ssize(scenario.inputs), "Live edit"));
    }
    if (!scenario.breakpoints.empty()) {
        losses.push_back(counted(std::ssize(scenario.breakpoints), "breakpoint"));
    }
    return losses;
}

} // namespace roam
