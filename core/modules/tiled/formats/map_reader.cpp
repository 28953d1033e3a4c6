#include "core/modules/tiled/formats/map_reader.h"

#include "core/base/text.h"
#include "core/io/files.h"
#include "core/io/paths.h"
#include "core/modules/tiled/formats/cell_text.h"

#include <QFileInfo>

namespace roam::tiled {
namespace {

constexpr std::int64_t largestMapFile = 1024 * mebibyte;

/// The first character decides the syntax or, failing that, the name.
Result<Value> parseIn(const std::string& path, std::string_view bytes, Part root)
{
    const std::string_view text = trimmed(bytes);
    const bool isXml =
        text.starts_with('<') || (!text.starts_with('{') && syntaxOf(path) == Syntax::Xml);
    return isXml ? parseXml(bytes, root) : parseTiledJson(bytes, root);
}

/// Copies the tilesets and templates that a map names into its description.
class Resolver {
public:
    Resolver(MapData& map, const FileSource& files, std::set<std::string>& unknown,
             const Warn& warn)
        : m_folder(map.folder),
          m_unread(map.unread),
          m_files(files),
          m_unknown(unknown),
          m_warn(warn)
    {
    }

    Status resolve(Value& map)
    {
        Value::List& tilesets = listIn(map, "tilesets");
        if (tilesets.size() > Map::maxTilesets) {
            return fail(msg("over the limit of %1 tilesets", Map::maxTilesets));
        }
        for (Value& tileset : tilesets) {
            if (Status status = fillTileset(tileset); !status) {
                return status;
            }
        }
        std::set<std::string> sources;
        forEachPart(map, Part::Map, [&](const Value& record, Part part) {
            if (part == Part::Object && isReference(record)) {
                sources.emplace(textOf(record["template"]));
            }
        });
        takeMember(map, "templates");
        for (const std::string& source : sources) {
            if (Status status = addTemplate(map, source); !status) {
                return status;
            }
        }
        return {};
    }

private:
    Status fillTileset(Value& tileset)
    {
        const std::string source(textOf(tileset["source"]));
        if (source.empty()) {
            takeMember(tileset, "source");
            return {};
        }
        m_copiedTilesets.insert(resolvedPath(source, m_folder));
        return read(source, Part::Tileset).map([&](Value&& content) {
            content.set("firstgid", tileset["firstgid"]);
            content.set("source", source);
            tileset = std::move(content);
        });
    }

    Status addTemplate(Value& map, const std::string& source)
    {
        return read(source, Part::Template).and_then([&](Value&& content) {
            Value* tileset = findMember(content, "tileset");
            const bool isNew =
                tileset != nullptr && !m_copiedTilesets.contains(resolvedPath(
                                          std::string(textOf((*tileset)["source"])), m_folder));
            return (isNew ? fillTileset(*tileset) : Status()).map([&] {
                content.set("source", source);
                listIn(map, "templates").push_back(std::move(content));
            });
        });
    }

    /// Reads a tileset or template, and makes its paths relative to the map's folder. A missing
    /// file gives an empty record.
    Result<Value> read(const std::string& source, Part part)
    {
        const std::string path = resolvedPath(source, m_folder);
        const Message what = lookUp(fileTypeName(part));
        const Result<std::optional<std::string>> bytes = m_files(path);
        if (!bytes) {
            return fail(bytes.error());
        }
        if (!*bytes) {
            m_warn(msg("the %1 %2 is missing", what, path));
            m_unread.insert(path);
            return Value::Record();
        }
        m_bytesRead += (*bytes)->size();
        if (m_bytesRead > maxMarkupBytes) {
            return fail(msg("the tilesets and templates are over the limit of %1 MiB in all",
                            maxMarkupBytes >> 20));
        }
        return parseIn(path, **bytes, part)
            .and_then(
                [&](Value&& tree) { return checkedDescription(std::move(tree), part, m_unknown); })
            .and_then([&](Value&& content) -> Result<Value> {
                // The format does not allow chains of references. Refusing them also rules out
                // cycles.
                if (isReference(part == Part::Tileset ? content : content["object"])) {
                    return fail(msg("a %1 may not stand for another %1", what));
                }
                movePaths(content, part, baseFolderOf(path, pathsIn(content, part)), m_folder);
                return std::move(content);
            })
            .map_error([&](const Error& error) { return error.inFile(path); });
    }

    const std::string& m_folder;
    std::set<std::string>& m_unread;
    const FileSource& m_files;
    std::set<std::string>& m_unknown;
    const Warn& m_warn;
    std::set<std::string> m_copiedTilesets;
    std::size_t m_bytesRead = 0;
};

/// A layer's cells as they were written.
struct WrittenLayer {
    std::string name;
    Result<Encoding> encoding;
    std::vector<std::pair<TileRect, Value>> pieces;
};

std::vector<WrittenLayer> takeWrittenLayers(Value& map)
{
    std::vector<WrittenLayer> layers;
    const bool infinite = flagOf(map["infinite"]);
    forEachPart(map, Part::Map, [&](Value& layer, Part part) {
        if (part != Part::TileLayer) {
            return;
        }
        WrittenLayer written{std::string(textOf(layer["name"])), encodingOf(layer)};
        TileRect area = declaredArea(layer, map);
        layer.set("width", area.width);
        layer.set("height", area.height);
        area.x = integerOf(takeMember(layer, "startx"));
        area.y = integerOf(takeMember(layer, "starty"));
        Value data = takeMember(layer, "data");
        if (!infinite || !trimmed(textOf(data)).empty()) {
            written.pieces.emplace_back(area, std::move(data));
        }
        for (Value& chunk : listIn(layer, "chunks")) {
            written.pieces.emplace_back(TileRect{integerOf(chunk["x"]), integerOf(chunk["y"]),
                                                 integerOf(chunk["width"]),
                                                 integerOf(chunk["height"])},
                                        takeMember(chunk, "data"));
        }
        takeMember(layer, "chunks");
        layers.push_back(std::move(written));
    });
    return layers;
}

/// Stops at the first piece for which `act` fails, and names it.
Status forEachWrittenPiece(WrittenLayer& layer, const auto& act)
{
    for (auto& [area, text] : layer.pieces) {
        if (const Status status = act(area, text); !status) {
            return fail(status.error().cause,
                        layer.pieces.size() > 1
                            ? msg("layer \"%1\", chunk %2", layer.name, area.corner().text())
                            : msg("layer \"%1\"", layer.name));
        }
    }
    return {};
}

Result<std::vector<SharedCells>> decodeLayers(std::vector<WrittenLayer> layers)
{
    // All sizes are checked first, so that a map over the limit costs nothing.
    CellBudget budget;
    for (WrittenLayer& layer : layers) {
        const Status status = forEachWrittenPiece(
            layer, [&](const TileRect& area, const Value&) { return budget.spendOn(area); });
        if (!status) {
            return fail(status.error());
        }
        if (!layer.encoding) {
            return fail(layer.encoding.error().cause, msg("layer \"%1\"", layer.name));
        }
    }
    std::vector<SharedCells> cells;
    CellsBuilder builder(budget);
    for (WrittenLayer& layer : layers) {
        const Status status = forEachWrittenPiece(layer, [&](const TileRect& area, Value& text) {
            return decodeCells(textOf(std::exchange(text, {})), *layer.encoding, area, builder);
        });
        if (!status) {
            return fail(status.error());
        }
        cells.push_back(builder.finish());
    }
    return cells;
}

} // namespace

Syntax syntaxOf(const std::string& path)
{
    const std::string suffix = suffixOf(path);
    const bool isJson = suffix == "json" || suffix == "tmj" || suffix == "tsj" || suffix == "tj";
    return isJson ? Syntax::Json : Syntax::Xml;
}

void warnOfUnknown(const std::set<std::string>& unknown, const Warn& warn)
{
    constexpr std::size_t maxNamed = 8;
    std::vector<Message> names;
    for (const std::string& name : unknown) {
        if (names.size() == maxNamed) {
            names.push_back(msg("and %1 more", unknown.size() - maxNamed));
            break;
        }
        names.push_back(verbatim(name));
    }
    if (!names.empty()) {
        warn(msg("left out, as no part of Tiled's format: %1", join(names)));
    }
}

Result<MapData> parseMapData(std::string bytes, const std::string& path,
                             std::set<std::string>& unknown)
{
    Result<Value> tree = parseIn(path, bytes, Part::Map);
    std::string().swap(bytes);

    MapData data;
    return std::move(tree)
        .and_then([&](Value&& parsed) {
            return checkedDescription(std::move(parsed), Part::Map, unknown);
        })
        .and_then([&](Value&& description) {
            data.description = std::move(description);
            data.folder = baseFolderOf(path, pathsIn(data.description, Part::Map));
            return checkHeader(data.description);
        })
        .and_then([&] { return decodeLayers(takeWrittenLayers(data.description)); })
        .map([&](std::vector<SharedCells>&& cells) {
            data.cells = std::move(cells);
            return std::move(data);
        });
}

Status resolveReferences(MapData& map, const FileSource& files, std::set<std::string>& unknown,
                         const Warn& warn)
{
    return Resolver(map, files, unknown, warn).resolve(map.description);
}

Result<std::shared_ptr<const Map>> parseMap(std::string bytes, const std::string& path,
                                            const FileSource& files, const Warn& warn)
{
    std::set<std::string> unknown;
    return parseMapData(std::move(bytes), path, unknown).and_then([&](MapData&& data) {
        return resolveReferences(data, files, unknown, warn).and_then([&] {
            warnOfUnknown(unknown, warn);
            return Map::create(std::move(data));
        });
    });
}

Result<std::optional<std::string>> readNamedFile(const std::string& path)
{
    if (!isPlainFile(path)) {
        return std::nullopt;
    }
    return readFile(path, maxMarkupBytes).map([](std::string&& bytes) {
        return std::optional(std::move(bytes));
    });
}

Result<std::string> requiredFile(const FileSource& files, const std::string& path)
{
    return files(path).and_then([](std::optional<std::string>&& bytes) {
        return bytes ? Result<std::string>(std::move(*bytes)) : fail(msg("no such file"));
    });
}

Result<std::shared_ptr<const Map>> readMap(const std::string& path, const Warn& warn)
{
    return readFile(path, largestMapFile)
        .and_then([&](std::string&& bytes) {
            return parseMap(std::move(bytes), path, readNamedFile, warn);
        })
        .map_error([&](const Error& error) { return error.inFile(path); });
}

bool isPlainFile(const std::string& path)
{
    return !isUrl(path) && QFileInfo(QString::fromStdString(path)).isFile();
}

} // namespace roam::tiled
