#include "core/modules/tiled/formats/export.h"

#include "core/document/losses.h"
#include "core/engine/modules.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/io/paths.h"
#include "core/modules/city/model/design_section.h"
#include "core/modules/tiled/formats/map_metadata.h"
#include "core/modules/tiled/formats/map_reader.h"
#include "core/modules/tiled/formats/map_writer.h"
#include "core/modules/tiled/formats/own_tiles.h"
#include "core/modules/tiled/level.h"
#include "core/modules/tiled/painting.h"
#include "core/modules/tiled/presets.h"
#include "core/modules/tiled/section.h"
#include "core/world/load_queue.h"

#include <filesystem>

namespace roam::tiled {
namespace {

/// Whether the world is small enough to write in full. A larger one is written as an infinite map
/// of its edited blocks.
bool isWrittenWhole(const World& world)
{
    constexpr std::int64_t maxTiles = 1 << 26;
    constexpr std::int64_t maxGeneratedTiles = 1 << 22;
    return std::max(world.width, world.height) <= CellBudget::maxAcross &&
           world.bounds().area() <= (world.generator() != nullptr ? maxGeneratedTiles : maxTiles);
}

/// An empty Tiled map, as the base for exporting a scene that has none.
Design bareDesign(const World& world, const std::string& folder)
{
    const Value description = Value::Record{{"version", "1.8"},
                                            {"orientation", "isometric"},
                                            {"renderorder", "right-down"},
                                            {"width", world.width},
                                            {"height", world.height},
                                            {"tilewidth", 64},
                                            {"tileheight", 32},
                                            {"infinite", !isWrittenWhole(world)}};
    return {.map = *Map::create({description, {}, folder}), .showsLand = true};
}

Gid firstFreeGid(const Design& design)
{
    const Map& map = *design.map;
    const std::vector<Gid> used = design.usedTiles();
    Gid free = used.empty() ? 1 : used.back() + 1;
    for (const Tileset& tileset : map.tilesets()) {
        free = std::max(free, tileset.first + std::max<Gid>(tileset.count, 1));
    }
    for (const MapLayer& layer : map.layers()) {
        for (const Value& object : itemsOf((*layer.description)["objects"])) {
            free = std::max(free, (gidIn(object["gid"]) & idBits) + 1);
        }
    }
    return free;
}

/// Whether the scene's herds are just those that the map's spawns give when it is opened again.
bool hasOnlySpawnedHerds(const Scene& scene)
{
    const Result<const Module*> fauna = findModule(*scene.registry, "fauna");
    Scene reopened = scene;
    if (!scene.hasModule("fauna") || !addModule(reopened, "fauna")) {
        return false;
    }
    announceLevel(reopened, {.origin = levelOf(scene).origin});
    World world = scene.world;
    return (*fauna)->save(scene, world) == (*fauna)->save(reopened, world);
}

/// Adds a scene's own content to the Tiled map that is under it.
class MapExporter {
public:
    MapExporter(const Scene& scene, const Design& design)
        : m_scene(scene),
          m_design(design),
          m_world(groundOf(scene)),
          m_map(paintedMapOf(design)),
          m_tiles(firstFreeGid(design), design.map->tileWidth(), design.map->tileHeight(),
                  design.map->orientation() == Orientation::Isometric)
    {
        forEachPart(m_map.description, Part::Map, [&](const Value& record, Part part) {
            const bool isLayer = std::ranges::count(layerTypes(), part, &LayerType::part) > 0;
            if (isLayer || part == Part::Object) {
                int& next = isLayer ? m_nextLayerId : m_nextObjectId;
                next = std::max(next, integerOf(record["id"]) + 1);
            }
        });
    }

    Status write(const std::string& path, const Warn& warn)
    {
        const std::size_t importedLayers = itemsOf(m_map.description["layers"]).size();
        if (const Status status = addTileLayers(); !status) {
            return fail(status.error().inFile(path));
        }
        const bool usesTiles = m_map.cells.size() > m_design.map->data().cells.size();
        addBuildings();
        addMetadata(itemsOf(m_map.description["layers"]).size() > importedLayers);
        if (m_tiles.isFull()) {
            warn(msg("the tileset cannot hold over %1 sorts of land and structure",
                     OwnTiles::maxTiles));
        }
        if (!usesTiles) {
            return writeMap(std::move(m_map), path, warn);
        }
        const std::string image =
            resolvedPath("./" + stemOf(path) + ".roamscope.png", folderOf(path));
        listIn(m_map.description, "tilesets")
            .push_back(m_tiles.description(
                std::filesystem::path(image).lexically_proximate(m_map.folder).generic_string()));
        return writeMap(std::move(m_map), path, warn).and_then([&] {
            return writeFile(image, m_tiles.png());
        });
    }

private:
    std::set<Tile> blocksToWrite() const
    {
        std::set<Tile> corners;
        for (const std::vector<Tile>& some :
             {m_world.land.touchedBlocks(), m_world.building.touchedBlocks(),
              m_design.blocksWithRoles(m_world)}) {
            corners.insert(some.begin(), some.end());
        }
        if (m_design.showsLand && isWrittenWhole(m_world)) {
            const std::vector<Tile> all = blocksOver(m_world.bounds());
            corners.insert(all.begin(), all.end());
        }
        return corners;
    }

    /// The cells of the ground, land and structures layers for one block of the world.
    std::array<std::vector<Gid>, 3> cellsIn(const TileRect& area)
    {
        const Footing bare{m_world.land.fill()};
        const std::vector<Footing> footing = m_design.footingIn(area, bare.land);
        const auto lands = m_world.land.view(area.corner());
        const auto built = m_world.building.view(area.corner());
        std::array<std::vector<Gid>, 3> cells;
        cells.fill(std::vector<Gid>(area.area()));
        std::size_t i = 0;
        for (const Tile tile : area) {
            if (m_design.showsLand && footing[i] == bare) {
                cells[0][i] = m_tiles.gidOf(lands.at(tile));
            } else if (lands.at(tile) != footing[i].land) {
                cells[1][i] = m_tiles.gidOf(lands.at(tile));
            }
            if (built.at(tile) !=
                BuildingCell{footing[i].road ? structure::road : structure::none}) {
                cells[2][i] = m_tiles.gidOf(built.at(tile));
            }
            ++i;
        }
        return cells;
    }

    Status addTileLayers()
    {
        CellBudget budget;
        std::array builders{CellsBuilder(budget), CellsBuilder(budget), CellsBuilder(budget)};
        for (const Tile corner : blocksToWrite()) {
            const TileRect area = blockTiles(corner).intersected(m_world.bounds());
            const auto cells = cellsIn(area);
            for (std::size_t layer = 0; layer < cells.size(); ++layer) {
                for (int row = 0; row < area.height; ++row) {
                    Status status = builders[layer].putRow(
                        corner + m_design.origin + Tile{0, row},
                        std::span(cells[layer])
                            .subspan(std::size_t{1} * row * area.width, area.width));
                    if (!status) {
                        return status;
                    }
                }
            }
        }
        addTileLayer("Ground", marks::ground, builders[0].finish());
        addTileLayer("Painted land", marks::land, builders[1].finish());
        addTileLayer("Roads", marks::structures, builders[2].finish());
        return {};
    }

    Value newLayer(std::string_view type, std::string_view name, std::string_view mark)
    {
        Value layer = Value::Record{{"type", type},
                                    {"id", m_nextLayerId++},
                                    {"name", name},
                                    {"properties", Value::List{makeProperty(ownMark, mark)}}};
        m_map.description.set("nextlayerid", m_nextLayerId);
        return layer;
    }

    void addTileLayer(std::string_view name, std::string_view mark, SharedCells cells)
    {
        if (cells->filledCount() == 0) {
            return;
        }
        Value layer = newLayer("tilelayer", name, mark);
        layer.set("width", m_map.description["width"]);
        layer.set("height", m_map.description["height"]);
        layer.set("encoding", "base64");
        layer.set("compression", "zlib");
        Value::List& layers = listIn(m_map.description, "layers");
        const bool goesUnder = mark == marks::ground;
        layers.insert(goesUnder ? layers.begin() : layers.end(), std::move(layer));
        m_map.cells.insert(goesUnder ? m_map.cells.begin() : m_map.cells.end(), std::move(cells));
    }

    void addBuildings()
    {
        if (!m_scene.hasModule(city::Design::module) ||
            m_scene.design<city::Design>().buildings.empty()) {
            return;
        }
        const auto& cityDesign = m_scene.design<city::Design>();
        const Point unit = m_design.map->objectUnit();
        Value layer = newLayer("objectgroup", "Buildings", marks::buildings);
        for (const city::Building& building : cityDesign.buildings) {
            const Value fields = toValue(building);
            Value::List properties;
            for (const std::string_view name : buildingProperties) {
                if (!fields[name].isNull()) {
                    properties.push_back(makeProperty(name, fields[name]));
                }
            }
            const TileRect tiles = cityDesign.footprintOf(building).tiles;
            listIn(layer, "objects")
                .emplace_back(Value::Record{{"id", m_nextObjectId++},
                                            {"name", cityDesign.typeOf(building).title().english()},
                                            {"type", building.type},
                                            {"x", (tiles.x + m_design.origin.x) * unit.x},
                                            {"y", (tiles.y + m_design.origin.y) * unit.y},
                                            {"width", tiles.width * unit.x},
                                            {"height", tiles.height * unit.y},
                                            {"properties", std::move(properties)}});
        }
        listIn(m_map.description, "layers").push_back(std::move(layer));
        m_map.description.set("nextobjectid", m_nextObjectId);
    }

    /// The city's section without its buildings or any empty list.
    Value citySettings() const
    {
        Value section = Value::Record();
        if (m_scene.hasModule(city::Design::module)) {
            World world = m_scene.world;
            section = city::saveDesign(m_scene.design<city::Design>(), world);
            std::erase_if(*section.as<Value::Record>(), [](const Value::Member& member) {
                return member.name == "buildings" || member.value == Value(Value::List());
            });
        }
        return section;
    }

    /// The metadata is left out if the map would open as this scene without it.
    void addMetadata(bool hasAddedLayers)
    {
        const Map& map = *m_design.map;
        MapMetadata metadata{
            .name = m_scene.name,
            .seed = m_scene.seed,
            .start = utcText(m_scene.startUtc),
            .tileM = m_scene.frame.tileM,
            .origin = m_scene.frame.origin,
            .northUp = m_scene.frame.northUp,
            .fill = m_world.land.fill(),
            .area = {m_design.origin.x, m_design.origin.y, m_world.width, m_world.height},
            .showsLand = m_design.showsLand,
            .modules = {},
            .city = citySettings(),
            .player = m_scene.player};
        if (m_design.choices != presetChoices(map)) {
            metadata.roles = choicesToValue(m_design.choices, map);
        }
        if (m_design.objects->choices() != objectChoicesOf(metadata, map) &&
            (map.hasObjects() || !m_design.objects->choices().rules.empty())) {
            metadata.objects = m_design.objects->choices();
        }
        for (const Module* module : simulationModules(*m_scene.registry)) {
            if (m_scene.hasModule(module->name())) {
                metadata.modules.emplace_back(module->name());
            }
        }
        MapMetadata plain = plainMetadata(map, m_scene.name);
        plain.player = startingPlayer(m_design, m_world);
        if (hasAddedLayers || toValue(metadata) != toValue(plain)) {
            listIn(m_map.description, "properties")
                .push_back(makeProperty(ownMark, jsonLine(toValue(metadata))));
        }
    }

    const Scene& m_scene;
    const Design& m_design;
    World m_world;
    MapData m_map;
    OwnTiles m_tiles;
    int m_nextLayerId = integerOf(m_map.description["nextlayerid"], 1);
    int m_nextObjectId = integerOf(m_map.description["nextobjectid"], 1);
};

} // namespace

Status exportMap(const Scenario& scenario, const std::string& path, const Warn& warn)
{
    const Scene& scene = scenario.scene;
    if (scene.isChart()) {
        return fail(Error{msg("a chart has no tiles, so it cannot be a Tiled map")}.inFile(path));
    }
    const Design design =
        designOf(scene) != nullptr ? *designOf(scene) : bareDesign(scene.world, folderOf(path));
    return MapExporter(scene, design).write(path, warn).map([&] {
        std::vector<Message> losses =
            lossesBeyondGround(scenario, {city::Design::module, Design::module,
                                          hasOnlySpawnedHerds(scene) ? "fauna" : ""});
        if (design.showsLand && !isWrittenWhole(scene.world)) {
            losses.push_back(msg("%1 x %2 tiles, so only the edited parts are drawn",
                                 scene.world.width, scene.world.height));
        }
        for (const Message& loss : losses) {
            warn(msg("a Tiled map cannot hold %1", loss));
        }
    });
}

} // namespace roam::tiled
