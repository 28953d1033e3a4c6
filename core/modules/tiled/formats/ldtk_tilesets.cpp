#include "core/modules/tiled/formats/ldtk_tilesets.h"

namespace roam::tiled {
namespace {

int pixelsIn(const Value& value)
{
    return std::clamp(integerOf(value), 0, Map::maxPixelsAcrossATile);
}

} // namespace

LdtkTilesets::LdtkTilesets(const Value& definitions)
{
    for (const Value& tileset : itemsOf(definitions["tilesets"])) {
        addSheet(tileset);
    }
    for (const Value& layer : itemsOf(definitions["layers"])) {
        if (textOf(layer["__type"]) == "IntGrid") {
            addIntGrid(layer);
        }
    }
}

Gid LdtkTilesets::reserve(std::int64_t count)
{
    return count > 0 && count < idBits / 2 - m_next
               ? std::exchange(m_next, m_next + static_cast<Gid>(count))
               : 0;
}

void LdtkTilesets::addSheet(const Value& definition)
{
    Sheet sheet{.image = std::string(textOf(definition["relPath"])),
                .size = pixelsIn(definition["tileGridSize"]),
                .spacing = pixelsIn(definition["spacing"]),
                .padding = pixelsIn(definition["padding"])};
    if (sheet.image.empty() || sheet.size == 0) {
        return;
    }
    // Tiled's count, which leaves out a part of a tile at the edge. LDtk's includes it.
    const auto tilesAlong = [&](std::string_view side) {
        return std::max(0, (integerOf(definition[side]) - sheet.padding + sheet.spacing) /
                               (sheet.size + sheet.spacing));
    };
    sheet.columns = tilesAlong("pxWid");
    sheet.rows = tilesAlong("pxHei");
    sheet.first = reserve(std::int64_t{sheet.columns} * sheet.rows);
    if (sheet.first == 0) {
        return;
    }
    const int ldtkColumns = std::max(1, integerOf(definition["__cWid"], sheet.columns));
    std::map<int, Value> tagged;
    for (const Value& tag : itemsOf(definition["enumTags"])) {
        for (const Value& id : itemsOf(tag["tileIds"])) {
            const Tile place{integerOf(id) % ldtkColumns, integerOf(id) / ldtkColumns};
            if (TileRect{0, 0, sheet.columns, sheet.rows}.contains(place)) {
                listIn(tagged[place.y * sheet.columns + place.x], "properties")
                    .push_back(makeProperty(textOf(tag["enumValueId"]), true));
            }
        }
    }
    Value& record =
        m_records.emplace_back(Value::Record{{"firstgid", sheet.first},
                                             {"name", textOf(definition["identifier"])},
                                             {"tilewidth", sheet.size},
                                             {"tileheight", sheet.size},
                                             {"spacing", sheet.spacing},
                                             {"margin", sheet.padding},
                                             {"tilecount", sheet.columns * sheet.rows},
                                             {"columns", sheet.columns},
                                             {"image", sheet.image},
                                             {"imagewidth", integerOf(definition["pxWid"])},
                                             {"imageheight", integerOf(definition["pxHei"])}});
    for (auto& [id, tile] : tagged) {
        tile.set("id", id);
        listIn(record, "tiles").push_back(std::move(tile));
    }
    m_sheets[integerOf(definition["uid"])] = std::move(sheet);
}

void LdtkTilesets::addIntGrid(const Value& definition)
{
    constexpr int highestValue = 1 << 16;
    const std::string_view layerName = textOf(definition["identifier"]);
    Value::List tiles;
    int highest = 0;
    for (const Value& each : itemsOf(definition["intGridValues"])) {
        const int value = std::clamp(integerOf(each["value"], static_cast<int>(tiles.size()) + 1),
                                     1, highestValue);
        const std::string_view name = textOf(each["identifier"]);
        highest = std::max(highest, value);
        tiles.emplace_back(Value::Record{
            {"id", value - 1},
            {"type", name.empty() ? layerName : name},
            {"properties", Value::List{makeProperty(plainColourProperty, textOf(each["color"]))}}});
    }
    if (const Gid first = reserve(highest); first != 0) {
        m_intGrids[integerOf(definition["uid"])] = {first, highest};
        m_records.emplace_back(Value::Record{{"firstgid", first},
                                             {"name", layerName},
                                             {"tilewidth", pixelsIn(definition["gridSize"])},
                                             {"tileheight", pixelsIn(definition["gridSize"])},
                                             {"tilecount", highest},
                                             {"columns", 0},
                                             {"tiles", std::move(tiles)}});
    }
}

int LdtkTilesets::tileSize(const Value& uid) const
{
    const auto found = m_sheets.find(integerOf(uid, -1));
    return found != m_sheets.end() ? found->second.size : 0;
}

Gid LdtkTilesets::tileAt(const Value& uid, Tile cornerPx) const
{
    const auto found = m_sheets.find(integerOf(uid, -1));
    if (found == m_sheets.end()) {
        return 0;
    }
    const Sheet& sheet = found->second;
    const int step = sheet.size + sheet.spacing;
    const Tile inner = cornerPx - Tile{sheet.padding, sheet.padding};
    const Tile place{inner.x / step, inner.y / step};
    return inner.x % step == 0 && inner.y % step == 0 &&
                   TileRect{0, 0, sheet.columns, sheet.rows}.contains(place)
               ? sheet.first + place.y * sheet.columns + place.x
               : 0;
}

Gid LdtkTilesets::intGridTile(const Value& layerUid, int value) const
{
    const auto found = m_intGrids.find(integerOf(layerUid, -1));
    return found != m_intGrids.end() && value > 0 && value <= found->second.second
               ? found->second.first + value - 1
               : 0;
}

Gid LdtkTilesets::tileFor(const Value& rectangle)
{
    const Value& uid = rectangle["tilesetUid"];
    const TileRect part{pixelsIn(rectangle["x"]), pixelsIn(rectangle["y"]),
                        pixelsIn(rectangle["w"]), pixelsIn(rectangle["h"])};
    const int size = tileSize(uid);
    if (size == 0) {
        return 0;
    }
    const Gid whole = part.width == size && part.height == size ? tileAt(uid, part.corner()) : 0;
    return whole != 0 ? whole : pictureFor(m_sheets.at(integerOf(uid, -1)).image, part);
}

Gid LdtkTilesets::pictureFor(std::string_view image, const TileRect& part)
{
    const auto [entry, isNew] = m_pictureIds.try_emplace(
        {std::string(image), part.x, part.y, part.width, part.height}, m_pictures.size());
    if (isNew) {
        m_pictures.emplace_back(Value::Record{{"id", entry->second},
                                              {"image", image},
                                              {"x", part.x},
                                              {"y", part.y},
                                              {"width", part.width},
                                              {"height", part.height}});
    }
    return m_next + entry->second;
}

Value::List LdtkTilesets::records() const
{
    Value::List all = m_records;
    if (!m_pictures.empty()) {
        all.emplace_back(Value::Record{{"firstgid", m_next},
                                       {"name", "Pictures"},
                                       {"tilewidth", 1},
                                       {"tileheight", 1},
                                       {"columns", 0},
                                       {"tiles", m_pictures}});
    }
    return all;
}

} // namespace roam::tiled
