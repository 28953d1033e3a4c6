#include "core/modules/tiled/formats/tiled_formats.h"

#include "core/document/output_guard.h"
#include "core/modules/tiled/formats/export.h"
#include "core/modules/tiled/formats/following.h"
#include "core/modules/tiled/formats/import.h"
#include "core/modules/tiled/formats/ldtk_reader.h"
#include "core/modules/tiled/formats/map_reader.h"
#include "core/modules/tiled/formats/map_writer.h"
#include "core/modules/tiled/formats/world_reader.h"

#include <QRegularExpression>

namespace roam::tiled {
namespace {

/// "map", "tileset" or "template" for a file of Tiled's, in either syntax.
std::string fileTypeOf(const FileHead& head)
{
    static const QRegularExpression type(R"-("type"\s*:\s*"(map|tileset|template)")-");
    static const QRegularExpression mapKey(R"-("(compressionlevel|infinite|nextlayerid)"\s*:)-");
    // A document of ours can contain a Tiled map.
    if (head.json.empty() || !head.ownFormat.empty()) {
        return head.xmlRoot;
    }
    // Tiled writes a map's type after its layers, which may be past the head of the file.
    const QString json = QString::fromStdString(head.json);
    return json.contains(mapKey) ? "map" : type.match(json).captured(1).toStdString();
}

/// Nothing is simulated, so this works for any orientation and adds nothing to the map.
Status convertMap(const OpenRequest& from, const std::string& to)
{
    return readMap(from.path, from.warn).and_then([&](const std::shared_ptr<const Map>& map) {
        return checkOutput(from.registry, to, &mapFormat(), map->namedFiles()).and_then([&] {
            return writeMap(map->data(), to, from.warn);
        });
    });
}

std::vector<std::string> filesNamedByMap(const std::string& path)
{
    const auto map = readMap(path);
    return map ? (*map)->namedFiles() : std::vector<std::string>();
}

template <auto Read>
Result<Scenario> openWith(const OpenRequest& file)
{
    return Read(file.path, file.warn).and_then([&](const SharedMap& map) {
        return linkedScenario(file.registry, map, file.path, file.warn);
    });
}

Status refuseToWrite(const SaveRequest& to)
{
    return fail(Error{msg("worlds and LDtk projects are never written; save it as a .roam file, or "
                          "as one map in a .tmx file")}
                    .inFile(to.path));
}

bool hasMark(const FileHead& head, const QRegularExpression& mark)
{
    return head.ownFormat.empty() && QString::fromStdString(head.json).contains(mark);
}

} // namespace

const FileFormat& worldFormat()
{
    // Tiled writes the type last, which may be past the head of the file.
    static const QRegularExpression mark(
        R"-(^\{\s*("type"\s*:\s*"world"|"(maps|patterns)"\s*:\s*\[\s*\{[^{}]*"(fileName|regexp)"))-");
    static const FileFormat format{
        .description = msg("a Tiled world"),
        .suffixes = {"world"},
        .isReadOnly = true,
        .hasSignature = [](const FileHead& head) { return hasMark(head, mark); },
        .open = openWith<readWorld>,
        .save = refuseToWrite};
    return format;
}

const FileFormat& ldtkFormat()
{
    static const QRegularExpression mark(R"-((?s)"jsonVersion"\s*:.*"defs"\s*:)-");
    static const FileFormat format{
        .description = msg("an LDtk project"),
        .suffixes = {"ldtk"},
        .isReadOnly = true,
        .hasSignature = [](const FileHead& head) { return hasMark(head, mark); },
        .open = openWith<readLdtk>,
        .save = refuseToWrite};
    return format;
}

const FileFormat& mapFormat()
{
    static const FileFormat format{
        .description = msg("a Tiled map"),
        .suffixes = {"tmx", "tmj", "json"},
        .hasSignature = [](const FileHead& head) { return fileTypeOf(head) == "map"; },
        .open = openWith<readMap>,
        .save =
            [](const SaveRequest& to) {
                return checkMayReplace(to.path, to.scenario.scene).and_then([&] {
                    return exportMap(to.scenario, to.path, to.warn);
                });
            },
        .convert = convertMap,
        .namedFiles = filesNamedByMap,
        .holdsOtherWork = hasOtherLayers};
    return format;
}

void addFormatsToRegistry(Registry& registry)
{
    static const FileFormat partFormat{.description = msg("a Tiled tileset or template"),
                                       .suffixes = {"tsx", "tsj"},
                                       .hasSignature = [](const FileHead& head) {
                                           const std::string type = fileTypeOf(head);
                                           return type == "tileset" || type == "template";
                                       }};
    static const FileFormat levelFormat{.description = msg("one level of an LDtk project"),
                                        .suffixes = {"ldtkl"}};
    static const Exporter exporter{
        .id = "export.tiled",
        .label = msg("Tile&d map…"),
        .filters = {{"tmx", msg("Tiled map in XML (*.tmx)")},
                    {"tmj", msg("Tiled map in JSON (*.tmj *.json)")}},
        .format = &mapFormat(),
        .appliesTo = [](const Scene& scene) { return !scene.isChart(); },
        .write = [](const SaveRequest& to,
                    const Scene& /*shown*/) { return mapFormat().save(to); }};
    registry.add<FileFormat>(mapFormat());
    registry.add<FileFormat>(worldFormat());
    registry.add<FileFormat>(ldtkFormat());
    registry.add<FileFormat>(partFormat);
    registry.add<FileFormat>(levelFormat);
    registry.add<LinkType>(mapLinkType());
    registry.add<Exporter>(exporter);
}

} // namespace roam::tiled
