#include "core/modules/tiled/formats/import.h"

#include "core/base/text.h"
#include "core/engine/modules.h"
#include "core/engine/new_map.h"
#include "core/io/files.h"
#include "core/io/format_mark.h"
#include "core/io/json.h"
#include "core/io/paths.h"
#include "core/modules/city/model/design.h"
#include "core/modules/tiled/formats/following.h"
#include "core/modules/tiled/formats/map_metadata.h"
#include "core/modules/tiled/formats/map_reader.h"
#include "core/modules/tiled/formats/own_content.h"
#include "core/modules/tiled/level.h"
#include "core/modules/tiled/painting.h"
#include "core/modules/tiled/section.h"
#include "core/sim/player_commands.h"

#include <filesystem>

namespace roam::tiled {
namespace {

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
            warn(msg("the building at %1 is left out: %2", at.text(), building.error().text()));
        }
    }
    if (const CheckResult checkResult = city::addBuildings(scene, buildings); !checkResult) {
        const auto lost =
            std::ssize(buildings) - std::ssize(scene.design<city::Design>().buildings);
        const Message reason =
            checkResult.tiles.empty()
                ? checkResult.reason
                : msg("%1 at %2", checkResult.reason, (checkResult.tiles.front() + origin).text());
        warn(plural("left out %n building(s) that cannot stand. %1", lost, reason));
    }
}

Result<Scenario> blankScenario(const Registry& registry, const MapMetadata& metadata)
{
    const MapFrame frame{MapKind::Tiles, metadata.tileM, metadata.origin, metadata.northUp};
    const Result<UtcSeconds> start =
        frame.check().and_then([&] { return parseUtc(metadata.start); });
    if (!start) {
        return fail(start.error());
    }
    return newTileWorld(registry, metadata.area.width, metadata.area.height, {}, metadata.fill)
        .map([&](Scenario&& scenario) {
            scenario.scene.name = metadata.name;
            scenario.scene.seed = metadata.seed;
            scenario.scene.startUtc = *start;
            scenario.scene.frame = frame;
            return std::move(scenario);
        });
}

Status addModulesOf(const MapMetadata& metadata, Scene& scene)
{
    for (const std::string& name : metadata.modules) {
        const Value section = name == city::Design::module ? metadata.city : Value(Value::Record());
        Status status = findModule(*scene.registry, name).and_then([&](const Module* module) {
            return module->load(section, scene);
        });
        if (!status) {
            return status;
        }
    }
    return {};
}

Status layMap(const SharedMap& map, const MapMetadata& metadata, Scene& scene)
{
    if (metadata.showsLand && map->layers().empty()) {
        return {};
    }
    return choicesFromValue(metadata.roles, *map).map([&](Choices&& choices) {
        layDesign(scene, {map, std::move(choices), metadata.area.corner(), metadata.showsLand,
                          planObjects(map, objectChoicesOf(metadata, *map))});
    });
}

Result<Scenario> plainScenario(const Registry& registry, const std::shared_ptr<const Map>& map,
                               const std::string& name)
{
    const MapMetadata metadata = plainMetadata(*map, name);
    return blankScenario(registry, metadata).and_then([&](Scenario&& scenario) {
        Scene& scene = scenario.scene;
        return layMap(map, metadata, scene)
            .and_then([&] { return addModulesOf(metadata, scene); })
            .map([&] {
                scene.player = startingPlayer(*designOf(scene), scene.world);
                return std::move(scenario);
            });
    });
}

Result<MapMetadata> metadataOf(const Map& map)
{
    Result<MapMetadata> metadata =
        parseJson(textOf(propertyOf(map.description(), ownMark))).and_then([](const Value& json) {
            return checkVersion(json, MapMetadata::latestVersion).and_then([&] {
                return fromValue<MapMetadata>(json);
            });
        });
    if (!metadata) {
        return metadata;
    }
    const TileRect& savedArea = metadata->area;
    const bool isValid = std::max(savedArea.width, savedArea.height) <= World::maxTilesAcross &&
                         CellBudget().spendOn(TileRect::of(savedArea.corner()));
    metadata->area = map.isInfinite() && isValid ? savedArea.united(map.area()) : map.area();
    return metadata;
}

Result<Scenario> exportedScenario(const Registry& registry, const Map& map,
                                  const MapMetadata& metadata, const Warn& warn)
{
    Result<Scenario> scenario = blankScenario(registry, metadata);
    if (!scenario) {
        return scenario;
    }
    Scene& scene = scenario->scene;
    const Tile origin = metadata.area.corner();
    const OwnContent own(map);
    own.lay(OwnContent::Level::UnderRoles, scene.world, origin);
    return Map::create(own.rest())
        .and_then([&](const SharedMap& rest) { return layMap(rest, metadata, scene); })
        .and_then([&] {
            own.lay(OwnContent::Level::OverRoles, scene.world, origin);
            return addModulesOf(metadata, scene);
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
                    metadata.player ? checkPlayer(*metadata.player, scene.world) : Status()) {
                scene.player = metadata.player;
            } else {
                warn(msg("the player is left out: %1", fits.error().text()));
            }
            return std::move(*scenario);
        });
}

} // namespace

Status checkSimulable(const Map& map)
{
    Message reason;
    switch (map.orientation()) {
    case Orientation::Hexagonal: reason = msg("its cells have six neighbours"); break;
    case Orientation::Staggered: reason = msg("every other row of its cells is shifted"); break;
    case Orientation::Oblique: reason = msg("its grid is skewed"); break;
    default: return {};
    }
    return fail(msg("this %1 map cannot be simulated: %2, and walkers, boats and animals "
                    "need an orthogonal or isometric grid. roamscope-cli can still give its "
                    "info, and convert it between .tmx and .tmj",
                    lookUp(nameOf(map.orientation())), reason));
}

void warnOfProblems(const Design& design, const Warn& warn)
{
    const Map& map = *design.map;
    std::set<std::string> images = map.imagePaths();
    std::erase_if(images, isPlainFile);
    if (images.size() == 1) {
        warn(msg("the image %1 is missing", *images.begin()));
    } else if (!images.empty()) {
        warn(msg("%1 images are missing, such as %2", images.size(), *images.begin()));
    }
    const auto strays = std::ranges::count_if(
        map.usedTiles(), [&](Gid gid) { return map.tileOf(gid).tileset == nullptr; });
    if (strays > 0) {
        warn(plural("the layers use %n tile(s) that no tileset has", strays));
    }
    std::ranges::for_each(design.objects->warnings(), warn);
}

Result<Scenario> scenarioOn(const Registry& registry, const std::shared_ptr<const Map>& map,
                            const std::string& name, const Warn& warn)
{
    Result<Scenario> scenario = checkSimulable(*map).and_then([&] {
        if (propertyOf(map->description(), ownMark).isNull()) {
            return plainScenario(registry, map, name);
        }
        return metadataOf(*map)
            .and_then([&](const MapMetadata& metadata) {
                return exportedScenario(registry, *map, metadata, warn);
            })
            .map_error([](const Error& error) {
                return Error{error.text(), msg("property \"%1\"", ownMark)};
            });
    });
    if (const Design* design = scenario ? designOf(scenario->scene) : nullptr) {
        warnOfProblems(*design, warn);
        announceLevel(scenario->scene, {.origin = Tile() - design->origin});
    }
    return scenario;
}

Result<Scenario> linkedScenario(const Registry& registry, const SharedMap& map,
                                const std::string& path, const Warn& warn)
{
    return scenarioOn(registry, map, stemOf(path), warn)
        .map([&](Scenario&& scenario) {
            if (designOf(scenario.scene) != nullptr && !hasOwnLayers(*map) &&
                isPlainFile(absolutePath(path, "."))) {
                scenario.scene.editDesign<Design>().link = absolutePath(path, ".");
            }
            return std::move(scenario);
        })
        .map_error([&](const Error& error) { return error.inFile(path); });
}

bool hasOtherLayers(const std::string& path, const Scene& scene)
{
    const Design* ours = designOf(scene);
    const Result<SharedMap> theirs = readLinkedMap(*scene.registry, path);
    // The linked file is in the middle of being edited if it is broken or has any difference.
    std::error_code absent;
    if (ours != nullptr && std::filesystem::equivalent(path, ours->link, absent)) {
        return !theirs || !haveSameContent(**theirs, *ours->map);
    }
    if (!theirs || (*theirs)->layers().empty()) {
        return false;
    }
    return ours == nullptr || (!haveSameLayers(**theirs, *ours->map) &&
                               !haveSameLayers(**theirs, **Map::create(paintedMapOf(*ours))));
}

} // namespace roam::tiled
