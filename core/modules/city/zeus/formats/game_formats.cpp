#include "core/modules/city/zeus/formats/game_formats.h"

#include "core/io/files.h"
#include "core/modules/city/zeus/formats/adventure.h"
#include "core/modules/city/zeus/formats/game_import.h"
#include "core/modules/city/zeus/formats/game_terrain.h"

#include <fmt/core.h>

namespace roam::zeus {
namespace {

/// Calls `use` with the maps of a file, of which all but an adventure have one.
template <class T>
Result<T> withMapsOf(const std::string& path, bool isAdventure,
                     const std::function<Result<T>(const std::vector<BlockTable>&)>& use)
{
    constexpr std::int64_t maxFileBytes = 16 * mebibyte;
    const Result<std::string> bytes = readFile(path, maxFileBytes);
    if (!bytes) {
        return fail(bytes.error());
    }
    const Result<std::vector<BlockTable>> maps =
        isAdventure
            ? mapsOfAdventure(*bytes)
            : BlockTable::read(*bytes).map([](const BlockTable& map) { return std::vector{map}; });
    return maps.and_then(use).map_error([&](const Error& error) { return error.inFile(path); });
}

Result<Scenario> openGameFile(const OpenRequest& file, bool isAdventure)
{
    return withMapsOf<Scenario>(
        file.path, isAdventure, [&](const std::vector<BlockTable>& maps) -> Result<Scenario> {
            if (file.part >= maps.size()) {
                return fail(msg("the file is cut short"));
            }
            Result<Scenario> scenario = importGame(file.registry, maps[file.part], file.warn);
            if (scenario) {
                scenario->scene.name =
                    stemOf(file.path) + (file.part > 0 ? fmt::format("-{}", file.part + 1) : "");
            }
            return scenario;
        });
}

Result<std::vector<Message>> describeAdventureMaps(const std::vector<BlockTable>& maps)
{
    std::vector<Message> lines;
    for (const BlockTable& map : maps) {
        const Result<GameTerrain> terrain = GameTerrain::read(map);
        if (!terrain) {
            return fail(terrain.error().under(msg("map %1", lines.size() + 1)));
        }
        const int side = terrain->bounds().width;
        lines.push_back(lines.empty() ? msg("Parent city, %1 × %1 tiles", side)
                                      : msg("Colony %1, %2 × %2 tiles", lines.size(), side));
    }
    return lines;
}

} // namespace

const FileFormat& gameMapFormat()
{
    static const FileFormat format{
        .description = msg("a map of Zeus or Poseidon"),
        .hasSignature =
            [](const FileHead& head) { return containerOf(head.bytes) == Container::Map; },
        .open = [](const OpenRequest& file) { return openGameFile(file, false); }};
    return format;
}

const FileFormat& savedGameFormat()
{
    static const FileFormat format{
        .description = msg("a saved game of Zeus or Poseidon"),
        .hasSignature =
            [](const FileHead& head) { return containerOf(head.bytes) == Container::Save; },
        .open = [](const OpenRequest& file) { return openGameFile(file, false); }};
    return format;
}

const FileFormat& adventureFormat()
{
    static const FileFormat format{
        .description = msg("an adventure of Zeus or Poseidon"),
        .suffixes = {"pak"},
        .isReadOnly = true,
        .hasSignature = [](const FileHead& head) { return looksLikeAdventure(head.bytes); },
        .parts =
            [](const std::string& path) {
                return withMapsOf<std::vector<Message>>(path, true, describeAdventureMaps);
            },
        .open = [](const OpenRequest& file) { return openGameFile(file, true); },
        .save = [](const SaveRequest& to) -> Status {
            return fail(
                Error{msg("the game's own files are never written; save it as a .roam file")}
                    .inFile(to.path));
        }};
    return format;
}

const FileFormat& pharaohFormat()
{
    static const FileFormat format{
        .description = msg("a map or a saved game of Pharaoh"),
        .hasSignature =
            [](const FileHead& head) { return containerOf(head.bytes) == Container::Pharaoh; },
        .open = [](const OpenRequest& file) -> Result<Scenario> {
            return fail(Error{msg("this is a map or a saved game of Pharaoh or Cleopatra, which "
                                  "cannot be opened")}
                            .inFile(file.path));
        }};
    return format;
}

} // namespace roam::zeus
