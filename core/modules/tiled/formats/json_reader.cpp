#include "core/base/text.h"
#include "core/io/json.h"
#include "core/modules/tiled/formats/syntax.h"

#include <fmt/core.h>

namespace roam::tiled {
namespace {

/// JSON text without its cells, which would take forty bytes each if parsed as values. Each "data"
/// member is replaced by a `liftedKey` member that holds an index into `cells`.
struct LiftedJson {
    static constexpr std::string_view liftedKey = "#data";

    std::string markup;
    std::vector<std::string_view> cells;
};

/// The length of the integer list or base64 string at the start of `text`, or 0 if there is none.
std::size_t cellsLength(std::string_view text)
{
    const bool isList = text.starts_with('[');
    if (!isList && !text.starts_with('"')) {
        return 0;
    }
    std::array<bool, 256> belongs{};
    for (const unsigned char letter : std::string_view(
             isList ? "0123456789, \t\r\n"
                    : "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=")) {
        belongs[letter] = true;
    }
    std::size_t end = 1;
    while (end < text.size() && (belongs[static_cast<unsigned char>(text[end])] ||
                                 (!isList && text.substr(end).starts_with("\\/")))) {
        ++end;
    }
    return text.substr(end).starts_with(isList ? ']' : '"') ? end + 1 : 0;
}

Result<LiftedJson> liftCells(std::string_view text)
{
    constexpr std::string_view key = "\"data\"";
    LiftedJson lifted;
    std::size_t copied = 0;
    std::size_t cellBytes = 0;
    for (std::size_t at = text.find(key); at != std::string_view::npos;
         at = text.find(key, at + 1)) {
        const std::size_t start =
            std::min(text.find_first_not_of(" \t\r\n:", at + key.size()), text.size());
        const bool isKey = at > 0 && text[at - 1] != '\\' &&
                           trimmed(text.substr(at + key.size(), start - at - key.size())) == ":";
        const std::size_t length = isKey && at >= copied ? cellsLength(text.substr(start)) : 0;
        if (length == 0 || at - cellBytes > maxMarkupBytes) {
            continue;
        }
        lifted.markup += text.substr(copied, at - copied);
        lifted.markup += fmt::format("\"{}\":{}", LiftedJson::liftedKey, lifted.cells.size());
        // The line breaks are kept, so that errors give the right line.
        lifted.markup.append(std::ranges::count(text.substr(at, start + length - at), '\n'), '\n');
        lifted.cells.push_back(text.substr(start + 1, length - 2));
        cellBytes += length;
        copied = start + length;
    }
    if (text.size() - cellBytes > maxMarkupBytes) {
        return fail(msg("over the limit of %1 MiB, not counting cells", maxMarkupBytes >> 20));
    }
    lifted.markup += text.substr(copied);
    if (std::cmp_greater(std::ranges::count(lifted.markup, '{'), maxRecords)) {
        return fail(msg("over the limit of %1 records", maxRecords));
    }
    return lifted;
}

void restoreCells(Value& value, std::vector<std::string_view>& cells)
{
    if (auto* items = value.as<Value::List>()) {
        for (Value& item : *items) {
            restoreCells(item, cells);
        }
    } else if (auto* members = value.as<Value::Record>()) {
        for (auto& [name, member] : *members) {
            const auto index = static_cast<std::size_t>(integerOf(member, -1));
            if (name == LiftedJson::liftedKey && index < cells.size()) {
                std::string text(std::exchange(cells[index], {}));
                std::erase(text, '\\');
                name = "data";
                member = std::move(text);
            }
            restoreCells(member, cells);
        }
    }
}

/// Before Tiled 1.2, and in a class, properties are a record of names and values.
Value propertyList(Value record, const Value& types)
{
    if (record.as<Value::Record>() == nullptr) {
        return record;
    }
    std::map<std::string_view, const Value*> typeOf;
    if (const auto* members = types.as<Value::Record>()) {
        for (const auto& [name, type] : *members) {
            typeOf[name] = &type;
        }
    }
    Value::List properties;
    for (auto& [name, value] : *record.as<Value::Record>()) {
        properties.push_back(makeProperty(name, std::move(value)));
        if (typeOf.contains(name)) {
            properties.back().set("type", *typeOf[name]);
        }
    }
    return properties;
}

/// Before Tiled 1.2 a tileset has several records, each of which is keyed by the tiles' ids.
void listTiles(Value& tileset)
{
    std::map<std::pair<std::size_t, std::string>, Value> tiles; // In order of number.
    for (const auto& [key, within] :
         {std::pair("tiles", ""), std::pair("tileproperties", "properties"),
          std::pair("tilepropertytypes", "propertytypes")}) {
        if (tileset[key].as<Value::Record>() == nullptr) {
            continue;
        }
        Value byId = takeMember(tileset, key);
        for (auto& [id, value] : *byId.as<Value::Record>()) {
            Value& tile = tiles[{id.size(), id}];
            if (*within == '\0') {
                tile = std::move(value);
            } else {
                tile.set(within, std::move(value));
            }
            tile.set("id", id);
        }
    }
    for (auto& [id, tile] : tiles) {
        listIn(tileset, "tiles").push_back(std::move(tile));
    }
}

void normaliseRecord(Value& record, Part part)
{
    if (part == Part::Map || part == Part::Tileset || part == Part::Template) {
        takeMember(record, "type");
    }
    if (part == Part::Tileset) {
        listTiles(record);
    } else if (part == Part::Property && record["value"].as<Value::Record>() != nullptr) {
        record.set("properties", takeMember(record, "value"));
    } else if (part == Part::Property && record["value"].as<Value::List>() != nullptr) {
        record.set("items", takeMember(record, "value"));
    } else if (part == Part::TileLayer && textOf(record["encoding"]).empty()) {
        record.set("encoding", "csv");
    }
    if (const Value types = takeMember(record, "propertytypes"); !record["properties"].isNull()) {
        record.set("properties", propertyList(takeMember(record, "properties"), types));
    }
    // A list that is still here holds something other than cells, which decodeCells() will report.
    if (record["data"].as<Value::List>() != nullptr) {
        record.set("data", record["data"].text());
    }
}

} // namespace

Result<Value> parseTiledJson(std::string_view bytes, Part root)
{
    Result<LiftedJson> lifted = liftCells(bytes);
    Result<Value> tree =
        lifted.and_then([](const LiftedJson& json) { return parseJson(json.markup); });
    // An error should quote the text as it was written, if that is small enough to parse whole.
    if (lifted && !tree && bytes.size() <= maxMarkupBytes / 8) {
        tree = parseJson(bytes);
    }
    if (!tree) {
        return tree;
    }
    const std::string_view wanted = fileTypeName(root);
    const std::string_view type = textOf((*tree)["type"]);
    if (!type.empty() && type != wanted) {
        return fail(msg("not a Tiled %1: its type is \"%2\"", lookUp(wanted), type));
    }
    if (tree->as<Value::Record>() == nullptr) {
        return fail(msg("not a Tiled %1: it is no JSON object", lookUp(wanted)));
    }
    restoreCells(*tree, lifted->cells);
    forEachPart(*tree, root, normaliseRecord);
    return tree;
}

} // namespace roam::tiled
