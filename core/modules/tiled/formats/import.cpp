#include "core/modules/tiled/formats/import.h"

#include "core/base/text.h"
#include "core/engine/modules.h"
#include "core/engine/new_map.h"
#include "core/io/files.h"
#include "core/io/format_mark.h"
#include "core/io/json.h"
#include "core/modules/city/model/design.h"
#include "core/modules/tiled/formats/map_reader.h"
#include "core/modules/tiled/formats/notes.h"
#include "core/modules/tiled/formats/own_content.h"
#include "core/modules/tiled/section.h"
#include "core/sim/player_commands.h"

#include <fmt/core.h>

namespace roam::tiled {
namespace {

Status checkSimulable(const Map& map)
{
    const char* reason = nullptr;
    switch (map.orientation()) {
    case Orientation::Hexagonal: reason = "its cells have six neighbours"; break;
    case Orientation::Staggered: reason = "every other row of its cells is shifted"; break;
    case Orientation::Oblique: reason = "its grid is skewed"; break;
    default: return {};
    }
    return fail(
        fmt::format("this {} map cannot be simulated: {}, and walkers, boats and animals "
                    "need an orthogonal or isometric grid. roamscope-cli can still give its "
                    "info, and convert it between .tmx and .tmj",
                    nameOf(map.orientation()), reason));
}

void warnOfMissingArt(const Map& map, const Warn& warn)
{
    std::set<std::string> images = map.imagePaths();
    std::erase_if(images, isPlainFile);
    if (images.size() == 1) {
        warn(fmt::format("the image {} is missing", *images.begin()));
    } else if (!images.empty()) {
        warn(fmt::format("{} images are missing, such as {}", images.size(), *images.begin()));
    }
    const auto strays = std::ranges::count_if(
        map.usedTiles(), [&](Gid gid) { return map.tileOf(gid).tileset == nullptr; });
    if (strays > 0) {
        warn(fmt::format("the layers use {} that no tileset has", counted(strays, "tile")));
    }
}

void addBuildingsFrom(std::span<const BuildingObject> objects, Tile origin, Scene& scene,
                      const Warn& warn)
{
    std::vector<city::Building> buildings;
    for (auto [at, quarterTurns, fields] : objects) {
        fields.set("at", toValue(at - origin));
        if (Result<city::Building> building = fromValue<city::Building>(fields)) {
            if (quarterTurns != 0) {
                building->turn = (building->turn.value_or(0) % 4 + quarterTurns) % 4;
            }
            buildings.push_back(std::move(*building));
        } else {
            warn(fmt::format("the building at {} is left out: {}", at.text(),
                             building.error().message()));
        }
    }
    if (const CheckResult checkResult = city::addBuildings(scene, buildings); !checkResult) {
        const auto lost =
            std::ssize(buildings) - std::ssize(scene.design<city::Design>().buildings);
        const std::string place =
            checkResult.tiles.empty() ? "" : " at " + (checkResult.tiles.front() + origin).text();
        warn(fmt::format("left out {} that cannot stand. {}{}", counted(lost, "building"),
                         checkResult.reason, place));
    }
}

Result<Scenario> blankScenario(const Registry& registry, const Notes& notes)
{
    const MapFrame frame{MapKind::Tiles, notes.tileM, notes.origin};
    const Result<UtcSeconds> start = frame.check().and_then([&] { return parseUtc(notes.start); });
    if (!start) {
        return fail(start.error());
    }
    return newTileWorld(registry, notes.area.width, notes.area.height, {}, notes.fill)
        .map([&](Scenario&& scenario) {
            scenario.scene.name = notes.name;
            scenario.scene.seed = notes.seed;
            scenario.scene.startUtc = *start;
            scenario.scene.frame = frame;
            return std::move(scenario);
        });
}

Status addModulesOf(const Notes& notes, Scene& scene)
{
    for (const std::string& name : notes.modules) {
        const Value section = name == city::Design::module ? notes.city : Value(Value::Record());
        Status status = findModule(*scene.registry, name).and_then([&](const Module* module) {
            return module->load(section, scene);
        });
        if (!status) {
            return status;
        }
    }
    return {};
}

Status layMap(std::shared_ptr<const Map> map, const Notes& notes, Scene& scene)
{
    if (notes.showsLand && map->layers().empty()) {
        return {};
    }
    return choicesFromValue(notes.roles, *map).map([&](Choices&& choices) {
        layDesign(scene,
                  {std::move(map), std::move(choices), notes.area.corner(), notes.showsLand});
    });
}

Result<Scenario> plainScenario(const Registry& registry, const std::shared_ptr<const Map>& map,
                               const std::string& name)
{
    const Notes notes{.name = name, .area = map->area()};
    return blankScenario(registry, notes).and_then([&](Scenario&& scenario) {
        Scene& scene = scenario.scene;
        return layMap(map, notes, scene)
            .and_then([&] { return addModulesOf(notes, scene); })
            .map([&] {
                scene.player = startingPlayer(*designOf(scene), scene.world);
                return std::move(scenario);
            });
    });
}

Result<Notes> notesOf(const Map& map)
{
    Result<Notes> notes =
        parseJson(textOf(propertyOf(map.description(), ownMark))).and_then([](const Value& json) {
            return checkVersion(json, Notes::latestVersion).and_then([&] {
                return fromValue<Notes>(json);
            });
        });
    if (!notes) {
        return notes;
    }
    const TileRect& noted = notes->area;
    const bool isSound = std::max(noted.width, noted.height) <= World::maxTilesAcross &&
                         CellBudget().spendOn(TileRect::of(noted.corner()));
    notes->area = map.isInfinite() && isSound ? noted.united(map.area()) : map.area();
    return notes;
}

Result<Scenario> exportedScenario(const Registry& registry, const Map& map, const Notes& notes,
                                  const Warn& warn)
{
    Result<Scenario> scenario = blankScenario(registry, notes);
    if (!scenario) {
        return scenario;
    }
    Scene& scene = scenario->scene;
    const Tile origin = notes.area.corner();
    const OwnContent own(map);
    own.lay(OwnContent::Level::UnderRoles, scene.world, origin);
    return Map::create(own.rest())
        .and_then([&](std::shared_ptr<const Map>&& rest) {
            return layMap(std::move(rest), notes, scene);
        })
        .and_then([&] {
            own.lay(OwnContent::Level::OverRoles, scene.world, origin);
            return addModulesOf(notes, scene);
        })
        .and_then([&] {
            const bool needsCity =
                !own.buildings().empty() && !scene.hasModule(city::Design::module);
            return needsCity ? addModule(scene, city::Design::module) : Status();
        })
        .map([&] {
            if (!own.buildings().empty()) {
                addBuildingsFrom(own.buildings(), origin, scene, warn);
            }
            if (const Status fits =
                    notes.player ? checkPlayer(*notes.player, scene.world) : Status()) {
                scene.player = notes.player;
            } else {
                warn("the player is left out: " + fits.error().message());
            }
            return std::move(*scenario);
        });
}

} // namespace

Result<Scenario> scenarioOn(const Registry& registry, const std::shared_ptr<const Map>& map,
                            const std::string& name, const Warn& warn)
{
    Result<Scenario> scenario = checkSimulable(*map).and_then([&] {
        if (propertyOf(map->description(), ownMark).isNull()) {
            return plainScenario(registry, map, name);
        }
        return notesOf(*map)
            .and_then(
                [&](const Notes& notes) { return exportedScenario(registry, *map, notes, warn); })
            .map_error([](const Error& error) {
                return Error{error.message(), fmt::format("property \"{}\"", ownMark)};
            });
    });
    if (const Design* design = scenario ? designOf(scenario->scene) : nullptr) {
        warnOfMissingArt(*design->map, warn);
    }
    return scenario;
}

Result<Scenario> importMap(const Registry& registry, const std::string& path, const Warn& warn)
{
    return readMap(path, warn)
        .and_then([&](const std::shared_ptr<const Map>& map) {
            return scenarioOn(registry, map, stemOf(path), warn);
        })
        .map_error([&](const Error& error) { return error.inFile(path); });
}

bool hasOtherLayers(const std::string& path, const Scene& scene)
{
    const Result<Scenario> held = importMap(*scene.registry, path);
    const Design* theirs = held ? designOf(held->scene) : nullptr;
    const Design* ours = designOf(scene);
    return theirs != nullptr && (ours == nullptr || !haveSameLayers(*theirs->map, *ours->map));
}

std::optional<Player> startingPlayer(const Design& design, const World& world)
{
    constexpr int farthestFromMiddle = 32;
    const TileRect drawn = design.drawnArea(world);
    const Tile middle = drawn.corner() + Tile{drawn.width / 2, drawn.height / 2};
    for (int reach = 0; reach <= farthestFromMiddle; ++reach) {
        for (const Tile tile : TileRect::of(middle).grown(reach)) {
            if (world.isWalkable(tile)) {
                return Player{.route = {SubtilePosition::centreOf(tile)}};
            }
        }
    }
    return std::nullopt;
}

} // namespace roam::tiled
