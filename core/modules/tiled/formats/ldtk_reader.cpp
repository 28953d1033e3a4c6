#include "core/modules/tiled/formats/ldtk_reader.h"

#include "core/base/fields.h"
#include "core/io/files.h"
#include "core/io/json.h"
#include "core/io/paths.h"
#include "core/modules/tiled/formats/ldtk_level.h"
#include "core/modules/tiled/formats/map_merger.h"

#include <fmt/core.h>

namespace roam::tiled {
namespace {

constexpr std::int64_t largestProject = 256 * mebibyte;

struct LdtkLevel {
    const Value* record = nullptr;
    Box boxPx;

    std::string name() const { return std::string(textOf((*record)["identifier"])); }
    int depth() const { return integerOf((*record)["worldDepth"]); }
};

/// Refuses anything but numbers where a level has its places and sizes.
Status checkNumbers(const Value& value, bool isNumeric = false)
{
    constexpr std::array<std::string_view, 14> numericKeys{"worldX",
                                                           "worldY",
                                                           "pxWid",
                                                           "pxHei",
                                                           "px",
                                                           "src",
                                                           "f",
                                                           "width",
                                                           "height",
                                                           "__pivot",
                                                           "__gridSize",
                                                           "__pxTotalOffsetX",
                                                           "__pxTotalOffsetY",
                                                           "intGridCsv"};
    if (const auto* items = value.as<Value::List>()) {
        for (std::size_t i = 0; i < items->size(); ++i) {
            if (const Status status = checkNumbers((*items)[i], isNumeric); !status) {
                return fail(status.error().under(fmt::format("[{}]", i)));
            }
        }
    } else if (isNumeric) {
        return fromValue<double>(value).map([](double) {});
    } else if (const auto* members = value.as<Value::Record>()) {
        for (const auto& [name, member] : *members) {
            if (const Status status =
                    checkNumbers(member, std::ranges::count(numericKeys, name) > 0);
                !status) {
                return fail(status.error().under(name));
            }
        }
    }
    return {};
}

/// The grid that most layers with cells have. IntGrid layers count first, since they hold the
/// walls.
int gridOf(const Value& project)
{
    std::map<int, std::pair<int, int>> votes{{integerOf(project["defaultGridSize"], 16), {}}};
    for (const Value& layer : itemsOf(project["defs"]["layers"])) {
        if (const std::string_view type = textOf(layer["__type"]); type != "Entities") {
            auto& [intGrids, others] = votes[integerOf(layer["gridSize"])];
            ++(type == "IntGrid" ? intGrids : others);
        }
    }
    const auto most =
        std::ranges::max_element(votes, {}, [](const auto& vote) { return vote.second; });
    return std::clamp(most->first, 1, Map::maxPixelsAcrossATile);
}

const Value& firstWorldOf(const Value& project, const Warn& warn)
{
    const std::span worlds = itemsOf(project["worlds"]);
    for (std::size_t i = 1; i < worlds.size(); ++i) {
        warn(msg("the world \"%1\" is left out: only a project's first world is shown",
                 textOf(worlds[i]["identifier"])));
    }
    return worlds.empty() ? project : worlds.front();
}

/// In a linear layout, each level starts at the first whole cell after the one before.
std::vector<LdtkLevel> levelsOf(const Value& world, int gridPx)
{
    const std::string_view layout = textOf(world["worldLayout"]);
    std::vector<LdtkLevel> levels;
    Point next;
    for (const Value& level : itemsOf(world["levels"])) {
        const Point size{realOf(level["pxWid"]), realOf(level["pxHei"])};
        const Point at = layout.starts_with("Linear")
                             ? next
                             : Point{realOf(level["worldX"]), realOf(level["worldY"])};
        levels.push_back({&level, {at, at + size}});
        next = next + (layout == "LinearVertical" ? Point{0, std::ceil(size.y / gridPx) * gridPx}
                                                  : Point{std::ceil(size.x / gridPx) * gridPx, 0});
    }
    return levels;
}

/// Of levels that are stacked at different depths, the one nearest to depth 0 stays.
std::vector<LdtkLevel> withoutStacked(std::vector<LdtkLevel> levels, const Warn& warn)
{
    std::ranges::stable_sort(levels, {},
                             [](const LdtkLevel& level) { return std::abs(level.depth()); });
    std::vector<LdtkLevel> kept;
    for (const LdtkLevel& level : levels) {
        const auto other = std::ranges::find_if(kept, [&](const LdtkLevel& each) {
            return each.boxPx.intersects(level.boxPx.grown(-0.5)) && each.depth() != level.depth();
        });
        if (other == kept.end()) {
            kept.push_back(level);
        } else {
            warn(msg("the level \"%1\" is left out: it lies above or below %2", level.name(),
                     other->name()));
        }
    }
    return kept;
}

Result<SharedMap> mapOfProject(const Value& project, const std::string& folder,
                               const FileSource& files, const Warn& warn)
{
    if (project["defs"].isNull()) {
        return fail(msg("not an LDtk project: it has no \"defs\""));
    }
    const Value& world = firstWorldOf(project, warn);
    if (itemsOf(world["levels"]).size() > Map::maxMembers) {
        return fail(msg("over the limit of %1 maps", Map::maxMembers));
    }
    const int gridPx = gridOf(project);
    LdtkTilesets tilesets(project["defs"]);
    LdtkLevelConverter converter(tilesets, gridPx);
    MapMerger merger(folder, warn);
    std::vector<std::pair<MapMerger::Member, MapData>> maps;
    for (const LdtkLevel& level : withoutStacked(levelsOf(world, gridPx), warn)) {
        const bool isExternal = (*level.record)["layerInstances"].isNull();
        const std::string file =
            isExternal
                ? resolvedPath(std::string(textOf((*level.record)["externalRelPath"])), folder)
                : std::string();
        const Result<Value> external =
            file.empty() ? Value() : requiredFile(files, file).and_then(parseJson);
        if (!external) {
            merger.leaveOut(file, external.error().inFile(file));
            continue;
        }
        const Value& content = file.empty() ? *level.record : *external;
        Result<MapData> map =
            checkNumbers(content).and_then([&] { return converter.convert(content); });
        if (!map) {
            return fail(map.error().under(msg("level \"%1\"", level.name())));
        }
        maps.emplace_back(MapMerger::Member{level.name(), file, level.boxPx.min}, std::move(*map));
    }
    converter.report(warn);
    // Only now are all the pictures known that the tilesets must hold.
    const Value::List records = tilesets.records();
    for (auto& [member, data] : maps) {
        data.folder = folder;
        data.description.set("tilesets", records);
        Result<SharedMap> map = Map::create(std::move(data));
        if (!map) {
            return fail(map.error().under(msg("level \"%1\"", member.name)));
        }
        member.map = std::move(*map);
        if (const Status status = merger.add(std::move(member)); !status) {
            return fail(status.error());
        }
    }
    return merger.finish(files);
}

} // namespace

Result<SharedMap> parseLdtk(std::string_view bytes, const std::string& path,
                            const FileSource& files, const Warn& warn)
{
    return parseJson(bytes).and_then(
        [&](const Value& project) { return mapOfProject(project, folderOf(path), files, warn); });
}

Result<SharedMap> readLdtk(const std::string& path, const Warn& warn)
{
    return readTextFile(path, largestProject)
        .and_then(
            [&](const std::string& text) { return parseLdtk(text, path, readNamedFile, warn); })
        .map_error([&](const Error& error) { return error.inFile(path); });
}

} // namespace roam::tiled
