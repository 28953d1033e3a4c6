#include "core/document/document.h"

#include "core/base/members.h"
#include "core/base/range.h"
#include "core/document/document_text.h"
#include "core/document/named_files.h"
#include "core/engine/input_log.h"
#include "core/engine/modules.h"
#include "core/engine/resizing.h"
#include "core/io/files.h"
#include "core/io/format_mark.h"
#include "core/io/json.h"
#include "core/io/paths.h"
#include "core/sim/player_commands.h"
#include "core/world/block_source.h"

#include <fmt/core.h>

#include <utility>

namespace roam {
namespace {

struct SavedTiles {
    int width = 0;
    int height = 0;
    double tileM = 1;
    LatLon origin;
    bool northUp = false;
    Land fill = Land::Grass;
    std::optional<Recipe> generator;
    std::vector<Run<Land>> land;
    std::vector<Run<ResourceCell>> resource;
    std::vector<Run<BuildingCell>> building;
    std::vector<Run<RoofId>> roof;
    std::vector<Run<EffectId>> effect;

    static void fields(auto& self, auto& visit)
    {
        visit({"width"}, self.width);
        visit({"height"}, self.height);
        visit(defaulted("tile_m"), self.tileM);
        visit(defaulted("origin"), self.origin);
        visit(addedFlag("north_up"), self.northUp);
        visit(defaulted("fill"), self.fill);
        visit({"generator"}, self.generator);
        visit(defaulted("land"), self.land);
        visit(defaulted("resource"), self.resource);
        visit(defaulted("building"), self.building);
        visit(defaulted("roof"), self.roof);
        visit(defaulted("effect"), self.effect);
    }
};

struct SavedInput {
    Tick tick = 0;
    std::string command;
    Value with = Value::Record();

    static void fields(auto& self, auto& visit)
    {
        visit({"tick"}, self.tick);
        visit({"command"}, self.command);
        visit(defaulted("with"), self.with);
    }
};

struct SavedDocument {
    std::string format{documentFormatName};
    int version = documentVersion;
    std::string name;
    std::int64_t seed = Scene().seed;
    std::string start = utcText(Scene().startUtc);
    MapKind map = MapKind::Tiles;
    std::optional<SavedTiles> tiles;
    std::optional<Player> player;
    Value modules = Value::Record();
    std::vector<SavedInput> inputs;
    std::vector<Breakpoint> breakpoints;

    static void fields(auto& self, auto& visit)
    {
        visit({"format"}, self.format);
        visit({"version"}, self.version);
        visit(defaulted("name"), self.name);
        visit(defaulted("seed"), self.seed);
        visit(defaulted("start"), self.start);
        visit({"map"}, self.map);
        visit({"tiles"}, self.tiles);
        visit({"player"}, self.player);
        visit(defaulted("modules"), self.modules);
        visit(defaulted("inputs"), self.inputs);
        visit(defaulted("breakpoints"), self.breakpoints);
    }
};

template <class Layer, class Cell>
Status fillLayer(Layer& layer, const std::vector<Run<Cell>>& runs, const World& world,
                 std::string_view name)
{
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const Run<Cell>& run = runs[i];
        const auto refuse = [&](Message cause) {
            return fail(std::move(cause), fmt::format("{}[{}]", name, i));
        };
        if (run.length < 1 || run.length > blockSize) {
            return refuse(msg("a run is 1 to %1 tiles, not %2", blockSize, run.length));
        }
        if (!world.contains({run.x, run.y}) || run.x + run.length > world.width) {
            return refuse(msg("the run at %1, %2 reaches off the map", run.x, run.y));
        }
        for (const Tile tile : run.tiles()) {
            layer.set(tile, run.cell);
        }
        if (layer.at({run.x, run.y}) != run.cell) {
            return refuse(msg("hit points are at most %1", BuildingCell::maxHitPoints));
        }
    }
    return {};
}

/// A damaged block can differ from the generator's beyond the map's edge too.
template <class Cell>
std::vector<Run<Cell>> onMap(std::vector<Run<Cell>> runs, const World& world)
{
    std::erase_if(runs, [&](const Run<Cell>& run) { return !world.contains({run.x, run.y}); });
    for (Run<Cell>& run : runs) {
        run.length = std::min(run.length, world.width - run.x);
    }
    return runs;
}

Status loadBlockSource(const SavedTiles& saved, const OpenChunks& openChunks, World& world)
{
    std::optional<Generator> generator;
    if (saved.generator) {
        if (const Status status = saved.generator->check(); !status) {
            return fail(status.error().under("generator"));
        }
        generator.emplace(*saved.generator, world.width, world.height);
    }
    if (generator || openChunks) {
        world.setBlockSource(std::make_shared<BlockSource>(
            generator, openChunks ? openChunks(world.bounds()) : nullptr));
    }
    return {};
}

Status loadTiles(const SavedTiles& saved, const OpenChunks& openChunks, Scene& scene)
{
    scene.frame = {MapKind::Tiles, saved.tileM, saved.origin, saved.northUp};
    if (Status status = scene.frame.check(); !status) {
        return status;
    }
    Result<World> created = World::create(saved.width, saved.height, saved.fill);
    if (!created) {
        return fail(created.error());
    }
    World& world = scene.world = std::move(*created);
    return loadBlockSource(saved, openChunks, world)
        .and_then([&] { return fillLayer(world.land, saved.land, world, "land"); })
        .and_then([&] { return fillLayer(world.resource, saved.resource, world, "resource"); })
        .and_then([&] { return fillLayer(world.building, saved.building, world, "building"); })
        .and_then([&] { return fillLayer(world.roof, saved.roof, world, "roof"); })
        .and_then([&] { return fillLayer(world.effect, saved.effect, world, "effect"); });
}

Status loadMap(const SavedDocument& saved, const OpenChunks& openChunks, Scene& scene)
{
    const Result<UtcSeconds> start = parseUtc(saved.start);
    if (!start) {
        return fail(start.error().under("start"));
    }
    scene.name = saved.name;
    scene.seed = saved.seed;
    scene.startUtc = *start;
    scene.frame.kind = saved.map;
    scene.player = saved.player;
    if (saved.tiles.has_value() == scene.isChart()) {
        return fail(scene.isChart() ? msg("a chart has none") : msg("missing"), "tiles");
    }
    if (const Status status = saved.tiles ? loadTiles(*saved.tiles, openChunks, scene) : Status();
        !status) {
        return fail(status.error().under("tiles"));
    }
    if (const Status status = scene.player ? checkPlayer(*scene.player, scene.world) : Status();
        !status) {
        return fail(status.error().under("player"));
    }
    return {};
}

Status loadModules(const Value& sections, Scene& scene)
{
    std::vector<std::string_view> names;
    for (const Module* module : documentModules(*scene.registry)) {
        names.push_back(module->name());
    }
    if (Status status = detail::checkMembers(sections, names); !status) {
        return status;
    }
    for (const Module* module : documentModules(*scene.registry)) {
        const Value& section = sections[module->name()];
        if (section.isNull()) {
            continue;
        }
        const Status status =
            module->suits(scene.frame.kind)
                ? module->load(section, scene)
                : fail(msg("does not run on a map of kind \"%1\"", nameOf(scene.frame.kind)));
        if (!status) {
            return fail(status.error().under(module->name()));
        }
    }
    return {};
}

Status loadInputs(const std::vector<SavedInput>& inputs, Scenario& scenario)
{
    InputLog counted;
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        const SavedInput& input = inputs[i];
        Result<Command> command = checkWithin(input.tick, 0, longestRun, "tick").and_then([&] {
            return readCommand(scenario.scene, input.command, input.with);
        });
        const Status status =
            command.and_then([&](const Command& read) { return counted.checkRoomFor(read); });
        if (!status) {
            return fail(status.error().under(fmt::format("inputs[{}]", i)));
        }
        counted.add({0, *command});
        scenario.inputs.push_back({input.tick, std::move(*command)});
    }
    std::ranges::stable_sort(scenario.inputs, {}, &Input::tick);
    return {};
}

/// Also removes from `world` the cells that the modules put back when the document is opened.
SavedDocument savedWithoutRuns(const Scenario& scenario, World& world)
{
    const Scene& scene = scenario.scene;
    SavedDocument saved{.name = scene.name,
                        .seed = scene.seed,
                        .start = utcText(scene.startUtc),
                        .map = scene.frame.kind,
                        .player = scene.player,
                        .breakpoints = scenario.breakpoints};
    for (const Module* module : modulesOf(scene)) {
        saved.modules.set(module->name(), module->save(scene, world));
    }
    if (!scene.isChart()) {
        saved.tiles = {world.width,        world.height,        scene.frame.tileM,
                       scene.frame.origin, scene.frame.northUp, world.land.fill()};
    }
    if (const Generator* generator = world.generator()) {
        saved.tiles->generator = generator->recipe();
    }
    for (const auto& [tick, command] : scenario.inputs) {
        saved.inputs.push_back({tick, std::string(command.name()), command.arguments()});
    }
    return saved;
}

/// The modules' sections are moved and not copied, here and on opening, since a Tiled map's can be
/// very large.
Value documentOf(SavedDocument saved, const std::string& folder)
{
    Value sections = std::exchange(saved.modules, Value::Record());
    Value document = toValue(saved);
    document.set("modules", std::move(sections));
    forEachFileField(document, [&](std::string& path) { path = relativePath(path, folder); });
    return document;
}

Value takeSections(Value& document)
{
    Value* sections = findMember(document, "modules");
    return sections == nullptr || sections->isNull() ? Value(Value::Record())
                                                     : std::exchange(*sections, {});
}

} // namespace

Result<Scenario> scenarioFromValue(const Registry& registry, Value document,
                                   const std::string& folder, const OpenChunks& openChunks,
                                   const MovedFiles& moved)
{
    dropMergeAnchors(registry, document);
    forEachFileField(document, [&](std::string& path) {
        path = absolutePath(path, folder);
        if (const auto found = moved.find(path); found != moved.end()) {
            path = found->second;
        }
    });

    const Value sections = takeSections(document);
    SavedDocument saved;
    Scenario scenario{Scene(registry)};
    return checkFormat(document, documentFormatName, msg("document"), documentVersion)
        .and_then([&] { return readValue(document, saved); })
        .and_then([&] { return loadMap(saved, openChunks, scenario.scene); })
        .and_then([&] {
            return loadModules(sections, scenario.scene).map_error([](const Error& error) {
                return error.under("modules");
            });
        })
        .and_then([&] { return loadInputs(saved.inputs, scenario); })
        .and_then([&] {
            scenario.breakpoints = saved.breakpoints;
            return fitWorld(scenario);
        })
        .map([&] { return std::move(scenario); });
}

Result<Scenario> scenarioFromFile(Value document, const OpenRequest& file,
                                  const OpenChunks& openChunks)
{
    std::vector<std::string> written;
    forEachFileField(document, [&](const std::string& path) { written.push_back(path); });
    return scenarioFromValue(file.registry, std::move(document), baseFolderOf(file.path, written),
                             openChunks, file.moved);
}

Value scenarioToValue(const Scenario& scenario, const std::string& folder)
{
    World world = scenario.scene.world;
    SavedDocument saved = savedWithoutRuns(scenario, world);
    if (std::optional<SavedTiles>& tiles = saved.tiles) {
        tiles->land = onMap(world.land.runs(), world);
        tiles->resource = onMap(world.resource.runs(), world);
        tiles->building = onMap(world.building.runs(), world);
        tiles->roof = onMap(world.roof.runs(), world);
        tiles->effect = onMap(world.effect.runs(), world);
    }
    return documentOf(std::move(saved), folder);
}

SplitDocument splitDocument(const Scenario& scenario, const std::string& folder)
{
    World world = scenario.scene.world;
    Value document = documentOf(savedWithoutRuns(scenario, world), folder);
    return {std::move(document), std::move(world)};
}

Result<Scenario> readDocument(const OpenRequest& file)
{
    return readJsonFile(file.path)
        .and_then([&](Value&& document) { return scenarioFromFile(std::move(document), file, {}); })
        .map_error([&](const Error& error) { return error.inFile(file.path); });
}

Status writeDocument(const Scenario& scenario, const std::string& path)
{
    return writeJsonFile(
        path, documentText(*scenario.scene.registry, scenarioToValue(scenario, folderOf(path))));
}

} // namespace roam
