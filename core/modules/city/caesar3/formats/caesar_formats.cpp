#include "core/document/file_format.h"
#include "core/io/files.h"
#include "core/modules/city/caesar3/formats/city_import.h"
#include "core/modules/city/caesar3/formats/game_file.h"

namespace roam::caesar3 {
namespace {

/// The game's saves are far smaller, and unpack to a fixed size.
constexpr std::int64_t maxFileBytes = 16 * mebibyte;

Result<Scenario> openGameFile(const OpenRequest& file)
{
    return readFile(file.path, maxFileBytes).and_then([&](const std::string& bytes) {
        return importCity(file.registry, bytes, file.warn)
            .map([&](Scenario&& scenario) {
                scenario.scene.name = stemOf(file.path);
                return std::move(scenario);
            })
            .map_error([&](const Error& error) { return error.inFile(file.path); });
    });
}

} // namespace

void addFormatsToRegistry(Registry& registry)
{
    static const FileFormat format{
        .description = msg("a saved game or a map of a city builder"),
        .suffixes = {"sav", "map", "svx", "mapx"},
        .isReadOnly = true,
        .hasSignature = [](const FileHead& head) { return looksLikeSave(head.bytes); },
        .canParse =
            [](const Registry& /*registry*/, const std::string& path) {
                return readFile(path, mapFileBytes).map(looksLikeMap).value_or(false);
            },
        .open = openGameFile,
        .save = [](const SaveRequest& to) -> Status {
            return fail(
                Error{msg("the game's own files are never written; save it as a .roam file")}
                    .inFile(to.path));
        }};
    registry.add<FileFormat>(format);
}

} // namespace roam::caesar3
