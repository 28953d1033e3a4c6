#include "core/modules/tiled/formats/following.h"

#include "core/document/format_detection.h"
#include "core/engine/modules.h"
#include "core/engine/resizing.h"
#include "core/io/files.h"
#include "core/io/paths.h"
#include "core/modules/tiled/formats/import.h"
#include "core/modules/tiled/formats/ldtk_reader.h"
#include "core/modules/tiled/formats/own_content.h"
#include "core/modules/tiled/formats/tiled_formats.h"
#include "core/modules/tiled/formats/world_reader.h"
#include "core/modules/tiled/level.h"
#include "core/modules/tiled/map_match.h"
#include "core/modules/tiled/painting.h"

#include <filesystem>

namespace roam::tiled {
namespace {

/// The box round the tiles on which the user has put something that the world holds.
TileRect areaInUse(const Scene& scene)
{
    const World& world = scene.world;
    const auto& design = scene.design<Design>();
    TileRect used;
    std::set<Tile> corners;
    std::ranges::copy(world.land.touchedBlocks(), std::inserter(corners, corners.end()));
    std::ranges::copy(world.building.touchedBlocks(), std::inserter(corners, corners.end()));
    for (const Tile corner : corners) {
        const TileRect area = blockTiles(corner).intersected(world.bounds());
        const std::vector<Footing> footing = design.footingIn(area, world.land.fill());
        auto expected = footing.begin();
        for (const Tile tile : area) {
            used = isUntouched(scene, tile, *expected++) ? used : used.united(TileRect::of(tile));
        }
    }
    const auto addRuns = [&](const auto& layer) {
        for (const auto& run : layer.runs()) {
            used = used.united(run.tiles());
        }
    };
    addRuns(world.resource);
    addRuns(world.roof);
    addRuns(world.effect);
    for (const auto& [layer, paint] : design.paint) {
        used = used.united(moved(paint->bounds(), Tile() - design.origin));
    }
    for (const SubtilePosition position : scene.player.value_or(Player()).route) {
        used = used.united(TileRect::of(position.tile()));
    }
    return used;
}

/// An edit whose layer or tile is gone gets one that fails its check, and so is reported.
Command renumbered(const Command& command, const MapMatch& match)
{
    const auto layerFor = [&](int old) {
        const std::optional<std::size_t> layer = match.layer(old);
        return layer ? static_cast<int>(*layer) : -1;
    };
    if (const auto* paint = command.as<PaintTiles>()) {
        const Gid tile = match.gid(paint->tile);
        return PaintTiles{layerFor(paint->layer), paint->tile != 0 && tile == 0 ? erasedCell : tile,
                          paint->area};
    }
    if (const auto* change = command.as<SetTiledLayer>()) {
        return SetTiledLayer{layerFor(change->layer), change->role, change->shown};
    }
    if (const auto* marking = command.as<SetTileRole>()) {
        SetTileRole now = *marking;
        for (Gid& gid : now.tiles) {
            gid = match.gid(gid);
        }
        return now;
    }
    return command;
}

/// `area` is in the scenario's tiles.
Result<Scenario> laidWithin(Scenario scenario, Design design, const TileRect& area)
{
    Scene& scene = scenario.scene;
    const TileRect laid = moved(scene.world.bounds(), Tile() - area.corner());
    return resizeWorld(scenario, area).map([&] {
        for (Design* each : {&design, &scene.editDesign<Design>()}) {
            each->origin = each->origin + area.corner();
        }
        layLevel(scene, std::move(design), laid, levelOf(scene));
        return std::move(scenario);
    });
}

Status catchUpWithMap(Scenario& scenario, const Warn& warn)
{
    const Design design = scenario.scene.design<Design>();
    // The warnings about a file that has not changed were given when it was first read.
    std::vector<Message> warnings;
    const Result<SharedMap> map =
        readLinkedMap(*scenario.scene.registry, design.link,
                      [&](const Message& line) { warnings.push_back(line); });
    if (!map) {
        return fail(map.error());
    }
    if (haveSameContent(*design.map, **map)) {
        return {};
    }
    return checkNothingIsLost(*design.map, **map)
        .and_then([&] { return followMap(scenario, *map, warn); })
        .map([&](Scenario&& followed) {
            std::ranges::for_each(warnings, warn);
            scenario = std::move(followed);
        });
}

} // namespace

Result<SharedMap> readLinkedMap(const Registry& registry, const std::string& path, const Warn& warn)
{
    if (!isPlainFile(path)) {
        return fail(Error{msg("no such file")}.inFile(path));
    }
    const FileFormat* format = likelyFormatOf(registry, path);
    const auto read =
        format == &worldFormat() ? readWorld : (format == &ldtkFormat() ? readLdtk : readMap);
    return read(path, warn).and_then([&](const SharedMap& map) -> Result<SharedMap> {
        if (const Status status = checkSimulable(*map); !status) {
            return fail(status.error().inFile(path));
        }
        if (propertyOf(map->description(), ownMark).isNull()) {
            return map;
        }
        if (hasOwnLayers(*map)) {
            warn(msg("the layers that Roamscope exported to %1 are not followed", path));
        }
        return Map::create(OwnContent(*map).rest());
    });
}

Status checkNothingIsLost(const Map& held, const Map& map)
{
    const std::set<std::string> copied = held.copiedFiles();
    for (const std::string& file : map.data().unread) {
        if (copied.contains(file)) {
            return fail(Error{isPlainFile(file) ? msg("it can no longer be read as part of the map")
                                                : msg("no such file")}
                            .inFile(file));
        }
    }
    return {};
}

Result<Scenario> followMap(const Scenario& scenario, const SharedMap& map, const Warn& warn)
{
    const Scene& scene = scenario.scene;
    const auto& old = scene.design<Design>();
    const MapMatch match(*old.map, *map);
    const Design design = carriedOver(old, map, match, warn);
    const TileRect wanted = moved(map->area(), Tile() - design.origin);
    const TileRect roomy = wanted.united(scene.world.bounds());
    Result<Scenario> followed = laidWithin(scenario, design, roomy);
    if (!followed) {
        return followed;
    }
    // The world shrinks only at its far edges, which renumbers nothing, and only if that drops no
    // herd. The places of Live edits and of races are not known here.
    if ((wanted.endX() < roomy.endX() || wanted.endY() < roomy.endY()) && scenario.inputs.empty() &&
        !scene.hasModule("sail")) {
        const Scene& laid = followed->scene;
        const TileRect tight = TileRect::of({})
                                   .united(moved(wanted, Tile() - roomy.corner()))
                                   .united(areaInUse(laid))
                                   .intersected(laid.world.bounds());
        if (Result<Scenario> smaller = laidWithin(scenario, design, moved(tight, roomy.corner()));
            smaller && smaller->scene.player == laid.player) {
            followed = std::move(smaller);
        }
    }
    for (Input& input : followed->inputs) {
        input.command = renumbered(input.command, match);
    }
    if (roomy.corner() != Tile()) {
        warn(msg("the map has grown to the left or the top, so tile 0, 0 is now %1",
                 (Tile() - roomy.corner()).text()));
    }
    warnOfProblems(design, warn);
    return followed;
}

Status checkMayReplace(const std::string& path, const Scene& scene)
{
    const Design* design = designOf(scene);
    if (std::error_code absent;
        design == nullptr || !std::filesystem::equivalent(path, design->link, absent)) {
        return {};
    }
    const Result<SharedMap> map = readLinkedMap(*scene.registry, path);
    return map && haveSameContent(*design->map, **map)
               ? Status()
               : fail(Error{msg("it has changed since the document last followed it, and those "
                                "changes would be lost: write to another name")}
                          .inFile(path));
}

std::set<std::string> watchedFilesOf(const Design& design)
{
    const std::vector<std::string> named = design.map->namedFiles();
    std::set<std::string> files(named.begin(), named.end());
    files.insert(design.link);
    if (!design.map->members().empty()) {
        files.insert(folderOf(design.link)); // A new file there may match a world's pattern.
    }
    return files;
}

const LinkType& mapLinkType()
{
    static const LinkType type{
        .fileOf =
            [](const Scene& scene) {
                return designOf(scene) != nullptr ? designOf(scene)->link : "";
            },
        .catchUp = catchUpWithMap,
        .unlink = [](Scene& scene) { scene.editDesign<Design>().link.clear(); }};
    return type;
}

} // namespace roam::tiled
