#include "core/document/format_detection.h"
#include "core/engine/entities.h"
#include "core/engine/modules.h"
#include "core/modules/trace/design.h"
#include "core/registry/built_in_registry.h"
#include "tests/fuzz/targets.h"

namespace roam::fuzz {
namespace {

Seeds traceSeeds()
{
    return {sample("release-2/play.trace"), sample("release-2/play.csv"),
            "A title\r\nY;X;\"ID\";T;says\r\n1,5;2;a;0;\"a \"\"b\"\"\"\r\n",
            R"({"format": "roamscope-trace", "version": 1, "map": "a.tmx"}
{"t": -1, "id": 7, "x": null, "awake": 0, "path": [1], "hp": null}
{"t": 0.001, "id": 7, "kind": "A b", "x": -1e9, "y": 2}
{"t": 0.002, "event": "pop_in", "id": "nobody", "x": 1, "y": 2}
{"t": 1})"};
}

void lookAtTrace(const Simulation& simulation)
{
    const Scene& scene = simulation.scene();
    const Module& module = *modulesOf(scene).back();
    const System& system = *simulation.system(module.name());
    const std::vector<EntityId> entities = system.entities();
    require(system.summary()["entities"] == Value(entities.size()));
    for (const EntityId entity : entities) {
        require(describe(simulation, entity).has_value());
    }
    const ViewContext context{scene, system, simulation.tick(), nullptr,
                              entities.empty() ? EntityId() : entities.front()};
    DrawList list;
    for (const Overlay& overlay : module.overlays(scene)) {
        overlay.draw(context, {module.extent(scene).value_or(scene.world.bounds().box())}, list);
    }
    module.plots(scene).back().build(context);
    simulation.hash();
}

bool runTrace(std::string_view bytes)
{
    const Registry& registry = builtInRegistry();
    const Result<Scenario> scenario =
        formatForName(registry, "a.trace")->open({registry, fileHolding(bytes)});
    if (!scenario) {
        return false;
    }
    const Tick end = scenario->scene.replay->play->lastTick();
    require(end >= 0 && end <= longestRun);
    Recorder reports;
    Simulation simulation(*scenario, modulesOf(scenario->scene), reports);
    for (const Tick tick : {end / 2, end}) {
        simulation.runTo(tick, reports);
        lookAtTrace(simulation);
    }
    return true;
}

} // namespace

std::vector<Target> traceTargets()
{
    return {{"trace", traceSeeds, runTrace}};
}

} // namespace roam::fuzz
