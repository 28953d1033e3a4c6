#include "app/cli/output.h"
#include "app/cli/subcommands.h"
#include "app/cli/timed_scenario.h"
#include "core/engine/modules.h"
#include "core/modules/tiled/formats/map_reader.h"
#include "core/modules/tiled/formats/tiled_formats.h"
#include "core/modules/tiled/tiled_module.h"
#include "core/registry/built_in_registry.h"

namespace roam::cli {
namespace {

struct InfoArguments {
    std::string file;
    std::optional<std::string> trace;
    bool json = false;
};

Value layersOf(const World& world)
{
    Value::List layers;
    World::forEachLayer(world, [&](std::string_view name, const auto& layer) {
        std::int64_t tiles = 0;
        for (const auto& run : layer.runs()) {
            tiles += run.length;
        }
        layers.emplace_back(Value::Record{{"name", name},
                                          {"chunk_size", layer.chunkSize},
                                          {"edited_chunks", layer.touchedChunks()},
                                          {"edited_tiles", tiles}});
    });
    return layers;
}

Value contentsOf(const Scenario& scenario)
{
    const Scene& scene = scenario.scene;
    Value info = Value::Record{{"name", scene.name},
                               {"map", nameOf(scene.frame.kind)},
                               {"seed", scene.seed},
                               {"start", utcText(scene.startUtc)}};
    if (!scene.isChart()) {
        info.set("width", scene.world.width);
        info.set("height", scene.world.height);
        info.set("tile_m", scene.frame.tileM);
        info.set("layers", layersOf(scene.world));
        info.set("player", scene.player ? toValue(scene.player->positionAt(0).tile()) : Value());
    }
    info.set("inputs", scenario.inputs.size());
    Value modules = Value::Record();
    for (const Module* module : modulesOf(scene)) {
        modules.set(module->name(), module->contents(scene));
    }
    info.set("modules", std::move(modules));
    return info;
}

/// A Tiled map is read directly, because not every Tiled map can be converted to a scenario.
Result<Value> contentsOfFile(const std::string& file, const std::optional<std::string>& trace)
{
    if (!trace && formatOf(builtInRegistry(), file) == &tiled::mapFormat()) {
        return tiled::readMap(file, warn).map([](const std::shared_ptr<const tiled::Map>& map) {
            return tiled::contentsOf(map);
        });
    }
    return openWithTrace(file, trace).map(contentsOf);
}

} // namespace

Subcommand infoCommand()
{
    const auto arguments = std::make_shared<InfoArguments>();
    return {
        "info",
        "Say what a file holds",
        "example:island --json",
        {fileOption(arguments->file), traceOption(arguments->trace), jsonOption(arguments->json)},
        [arguments] {
            return contentsOfFile(arguments->file, arguments->trace)
                .map([&](const Value& contents) { printResult(contents, arguments->json); });
        }};
}

} // namespace roam::cli
