#include "core/document/open.h"

#include "core/base/text.h"
#include "core/document/database.h"
#include "core/document/document.h"
#include "core/document/file_kind.h"
#include "core/engine/modules.h"
#include "core/io/files.h"
#include "core/modules/city/formats/layout_export.h"
#include "core/modules/city/formats/layout_text.h"
#include "core/modules/tiled/formats/export.h"
#include "core/modules/tiled/formats/import.h"
#include "core/registry/asset_readers.h"
#include "core/world/block_source.h"

#include <fmt/core.h>

#include <filesystem>

namespace roam {
namespace {

Result<Scenario> openExample(const std::string& name)
{
    const std::vector<std::string> known = exampleNames();
    if (std::ranges::find(known, lowered(name)) == known.end()) {
        return fail(unknownName("example", name, known));
    }
    return readDocument(":/examples/" + lowered(name) + ".roam");
}

Result<Scenario> openAs(FileKind kind, const std::string& path, const Warn& warn,
                        const MovedFiles& moved)
{
    switch (kind) {
    case FileKind::Database: return readDatabase(path, warn, moved);
    case FileKind::TiledMap: return tiled::importMap(path, warn);
    case FileKind::Layout: return readLayoutFile(path);
    default: return readDocument(path, moved);
    }
}

Result<Scenario> withModules(Scene scene, const std::vector<std::string>& modules)
{
    scene.assets = makeAssets();
    for (const std::string& module : modules) {
        if (const Status status = addModule(scene, module); !status) {
            return fail(status.error());
        }
    }
    return Scenario{std::move(scene)};
}

} // namespace

std::vector<std::string> exampleNames()
{
    std::vector<std::string> names;
    for (const std::string& path : filesIn(":/examples")) {
        names.push_back(std::filesystem::path(path).stem());
    }
    return names;
}

Result<Scenario> openScenario(const std::string& file, const Warn& warn, const MovedFiles& moved)
{
    if (file.starts_with(examplePrefix)) {
        return openExample(file.substr(examplePrefix.size()));
    }
    const FileKind likely = likelyKindOf(file);
    Result<Scenario> scenario = openAs(likely, file, warn, moved);
    if (scenario || !checkReadable(file)) {
        return scenario;
    }
    const FileKind kind = kindOf(file);
    if (kind == FileKind::Layout && likely != kind) {
        return readLayoutFile(file);
    }
    // What is wrong with it as a map is of no help if it was never meant as one.
    const bool isForeign = kind == FileKind::Other ? !mayBeMistypedMap(file) : !isMap(kind);
    if (isForeign) {
        return fail(Error{fmt::format("this is {}, not a map", describeFile(file))}.inFile(file));
    }
    return scenario;
}

Status saveScenario(const Scenario& scenario, const std::string& path, const Warn& warn,
                    const std::string& source)
{
    switch (kindForName(path)) {
    case FileKind::Database: return writeDatabase(scenario, path, warn);
    case FileKind::TiledMap: return tiled::exportMap(scenario, path, warn);
    case FileKind::Layout: return writeLayoutFile(scenario, path, warn, source);
    default: return writeDocument(scenario, path);
    }
}

Result<Scenario> newTileWorld(int width, int height, const std::vector<std::string>& modules,
                              Land fill)
{
    return World::create(width, height, fill).and_then([&](World&& world) {
        Scene scene;
        scene.world = std::move(world);
        return withModules(std::move(scene), modules);
    });
}

Result<Scenario> newGeneratedWorld(int width, int height, const std::vector<std::string>& modules,
                                   std::int64_t seed)
{
    return World::create(width, height).and_then([&](World&& world) {
        world.setBlockSource(
            std::make_shared<BlockSource>(Generator({.seed = seed}, width, height)));
        Scene scene;
        scene.world = std::move(world);
        return withModules(std::move(scene), modules);
    });
}

Result<Scenario> newChart()
{
    Scene scene;
    scene.frame.kind = MapKind::Chart;
    std::vector<std::string> modules;
    for (const Module* module : allModules()) {
        if (module->suits(MapKind::Chart)) {
            modules.emplace_back(module->name());
        }
    }
    return withModules(std::move(scene), modules);
}

} // namespace roam
