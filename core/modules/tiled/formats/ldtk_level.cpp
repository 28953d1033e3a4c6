#include "core/modules/tiled/formats/ldtk_level.h"

#include "core/base/text.h"
#include "core/modules/tiled/formats/syntax.h"

#include <fmt/core.h>

#include <ranges>

namespace roam::tiled {
namespace {

/// A tile that lies on more others than this becomes an object.
constexpr std::size_t deepestStack = 8;

double numberAt(const Value& list, std::size_t index)
{
    return index < itemsOf(list).size() ? realOf(itemsOf(list)[index]) : 0;
}

Point pairIn(const Value& list)
{
    return {numberAt(list, 0), numberAt(list, 1)};
}

Point totalOffsetOf(const Value& layer)
{
    return {realOf(layer["__pxTotalOffsetX"]), realOf(layer["__pxTotalOffsetY"])};
}

/// A list, a point or a reference is kept as its text.
Value::List propertiesFromFields(const Value& holder)
{
    Value::List properties;
    for (const Value& field : itemsOf(holder["fieldInstances"])) {
        const Value& value = field["__value"];
        if (value.isNull()) {
            continue;
        }
        const bool isPlain =
            value.as<Value::List>() == nullptr && value.as<Value::Record>() == nullptr;
        properties.push_back(
            makeProperty(textOf(field["__identifier"]), isPlain ? value : value.text()));
    }
    return properties;
}

/// Tiled places a tile object by its bottom left.
Value objectAt(Point topLeft, Point size, Gid gid)
{
    return Value::Record{{"gid", gid != 0 ? Value(gid) : Value()},
                         {"x", topLeft.x},
                         {"y", topLeft.y + (gid != 0 ? size.y : 0)},
                         {"width", size.x},
                         {"height", size.y}};
}

} // namespace

Result<MapData> LdtkLevelConverter::convert(const Value& level)
{
    const auto cellsAlong = [&](std::string_view side) {
        return (integerOf(level[side]) + m_gridPx - 1) / m_gridPx;
    };
    m_area = {0, 0, cellsAlong("pxWid"), cellsAlong("pxHei")};
    m_lastId = 0;
    m_map = {Value::Record{{"orientation", "orthogonal"},
                           {"width", m_area.width},
                           {"height", m_area.height},
                           {"tilewidth", m_gridPx},
                           {"tileheight", m_gridPx},
                           {"backgroundcolor", level["__bgColor"]},
                           {"properties", propertiesFromFields(level)}}};
    Status status = checkHeader(m_map.description);
    addBackground(level);
    // LDtk lists the topmost layer first.
    for (const Value& layer : std::views::reverse(itemsOf(level["layerInstances"]))) {
        status = status.and_then([&] {
            return addLayer(layer).map_error([&](const Error& error) {
                return error.under(msg("layer \"%1\"", textOf(layer["__identifier"])));
            });
        });
    }
    return status.map([&] { return std::move(m_map); });
}

void LdtkLevelConverter::report(const Warn& warn) const
{
    for (const std::string& name : m_layersWithoutArt) {
        warn(msg("tiles of the layer \"%1\" are left out, since the project has no image or value "
                 "for them",
                 name));
    }
    for (const std::string& name : m_resampledLayers) {
        warn(
            msg("the layer \"%1\" is not on the grid of %2 pixels, so each tile takes the value at "
                "its centre",
                name, m_gridPx));
    }
}

Status LdtkLevelConverter::addLayer(const Value& layer)
{
    const std::string_view type = textOf(layer["__type"]);
    Status status;
    if (type == "Entities") {
        addEntities(layer);
    } else if (type == "Tiles") {
        status = addTiles(layer, itemsOf(layer["gridTiles"]), {});
    } else if (type == "IntGrid" || type == "AutoLayer") {
        status = (type == "IntGrid" ? addIntGrid(layer) : Status()).and_then([&] {
            return addTiles(layer, itemsOf(layer["autoLayerTiles"]), layerClasses::art);
        });
    } else {
        return fail(
            unknownName(msg("layer type"), type, {"IntGrid", "Entities", "Tiles", "AutoLayer"}));
    }
    return m_objectCount > maxRecords ? fail(msg("over the limit of %1 records", maxRecords))
                                      : status;
}

Value& LdtkLevelConverter::addRecord(const Value& layer, std::string_view type)
{
    return listIn(m_map.description, "layers")
        .emplace_back(Value::Record{{"type", type},
                                    {"name", textOf(layer["__identifier"])},
                                    {"visible", flagOf(layer["visible"], true)},
                                    {"opacity", realOf(layer["__opacity"], 1)},
                                    {"offsetx", totalOffsetOf(layer).x},
                                    {"offsety", totalOffsetOf(layer).y}});
}

Status LdtkLevelConverter::addIntGrid(const Value& layer)
{
    const std::span values = itemsOf(layer["intGridCsv"]);
    const TileRect grid{0, 0, integerOf(layer["__cWid"]), integerOf(layer["__cHei"])};
    const int ownPx = std::max(1, integerOf(layer["__gridSize"]));
    if (std::ssize(values) != grid.area()) {
        return fail(msg("expected %1 values, not %2", grid.area(), values.size()), "intGridCsv");
    }
    const std::string name(textOf(layer["__identifier"]));
    if (ownPx % m_gridPx != 0) {
        m_resampledLayers.insert(name);
    }
    // The values count even where they are not seen, which a hidden layer's would not.
    Value& record = addRecord(layer, "tilelayer");
    if (!flagOf(record["visible"]) || !layer["__tilesetDefUid"].isNull()) {
        record.set("opacity", 0);
    }
    record.set("visible", true);
    record.set("offsetx", 0);
    record.set("offsety", 0);

    Status status = m_budget.spendOn(m_area);
    CellsBuilder builder(m_budget);
    for (int y = 0; y < m_area.height && status; ++y) {
        std::vector<Gid> row(m_area.width);
        for (int x = 0; x < m_area.width; ++x) {
            const Point centrePx = Tile{x, y}.centre() * m_gridPx - totalOffsetOf(layer);
            const Tile own = Tile::containing({centrePx.x / ownPx, centrePx.y / ownPx});
            const int value = grid.contains(own)
                                  ? integerOf(values[std::int64_t{own.y} * grid.width + own.x])
                                  : 0;
            row[x] = m_tilesets.intGridTile(layer["layerDefUid"], value);
            if (value != 0 && row[x] == 0) {
                m_layersWithoutArt.insert(name);
            }
        }
        status = builder.putRow({0, y}, row);
    }
    m_map.cells.push_back(builder.finish());
    return status;
}

/// LDtk stacks tiles in a cell, and places them at any pixel. A stack takes a layer for each of its
/// levels, and a tile that fits no cell becomes an object.
Status LdtkLevelConverter::addTiles(const Value& layer, std::span<const Value> tiles,
                                    std::string_view className)
{
    const std::string name(textOf(layer["__identifier"]));
    const Value& uid = layer["__tilesetDefUid"];
    const int sizePx = m_tilesets.tileSize(uid);
    std::vector<std::map<Tile, Gid>> levels(className.empty() ? 1 : 0);
    Value::List loose;
    for (const Value& tile : tiles) {
        const Tile source = Tile::containing(pairIn(tile["src"]));
        Gid gid = m_tilesets.tileFor(Value::Record{
            {"tilesetUid", uid}, {"x", source.x}, {"y", source.y}, {"w", sizePx}, {"h", sizePx}});
        if (gid == 0) {
            m_layersWithoutArt.insert(name);
            continue;
        }
        const int flips = integerOf(tile["f"]);
        gid |= ((flips & 1) != 0 ? flippedAcross : 0) | ((flips & 2) != 0 ? flippedDown : 0);
        const Tile atPx = Tile::containing(pairIn(tile["px"]));
        const Tile cell{atPx.x / m_gridPx, atPx.y / m_gridPx};
        const auto level = static_cast<std::size_t>(
            std::ranges::count_if(levels, [&](const auto& cells) { return cells.contains(cell); }));
        if (sizePx == m_gridPx && atPx.x % m_gridPx == 0 && atPx.y % m_gridPx == 0 &&
            m_area.contains(cell) && realOf(tile["a"], 1) == 1 && level < deepestStack) {
            levels.resize(std::max(levels.size(), level + 1));
            levels[level][cell] = gid;
        } else {
            loose.push_back(objectAt(pairIn(tile["px"]), {1.0 * sizePx, 1.0 * sizePx}, gid));
            loose.back().set("opacity", realOf(tile["a"], 1));
        }
    }
    const std::string artName = textOf(layer["__type"]) == "IntGrid" ? name + " tiles" : name;
    for (std::size_t level = 0; level < levels.size(); ++level) {
        Value& record = addRecord(layer, "tilelayer");
        record.set("name", level == 0 ? artName : fmt::format("{} {}", artName, level + 1));
        record.set("class", className);
        if (Status status = addCells(levels[level]); !status) {
            return status;
        }
    }
    if (!loose.empty()) {
        m_objectCount += loose.size();
        Value& record = addRecord(layer, "objectgroup");
        record.set("name", artName);
        record.set("class", layerClasses::art);
        record.set("draworder", "index");
        record.set("objects", std::move(loose));
    }
    return {};
}

Status LdtkLevelConverter::addCells(const std::map<Tile, Gid>& cells)
{
    CellsBuilder builder(m_budget);
    for (const auto& [cell, gid] : cells) {
        if (Status status = builder.putRow(cell, std::span(&gid, 1)); !status) {
            return status;
        }
    }
    m_map.cells.push_back(builder.finish());
    return {};
}

void LdtkLevelConverter::addEntities(const Value& layer)
{
    Value::List objects;
    for (const Value& entity : itemsOf(layer["entityInstances"])) {
        const Point size{realOf(entity["width"]), realOf(entity["height"])};
        const Point pivot = pairIn(entity["__pivot"]);
        Value& object = objects.emplace_back(
            objectAt(pairIn(entity["px"]) - Point{pivot.x * size.x, pivot.y * size.y}, size,
                     m_tilesets.tileFor(entity["__tile"])));
        object.set("id", ++m_lastId);
        object.set("type", textOf(entity["__identifier"]));
        object.set("properties", propertiesFromFields(entity));
        for (const Value& tag : itemsOf(entity["__tags"])) {
            listIn(object, "properties").push_back(makeProperty(textOf(tag), true));
        }
    }
    m_objectCount += objects.size();
    Value& record = addRecord(layer, "objectgroup");
    record.set("draworder", "index");
    record.set("objects", std::move(objects));
}

void LdtkLevelConverter::addBackground(const Value& level)
{
    const Value& place = level["__bgPos"];
    if (textOf(level["bgRelPath"]).empty() || place.isNull()) {
        return;
    }
    const auto crop = [&](std::size_t index) {
        return static_cast<int>(std::lround(numberAt(place["cropRect"], index)));
    };
    const TileRect part{crop(0), crop(1), crop(2), crop(3)};
    const Point scale = pairIn(place["scale"]);
    Value& record = addRecord({}, "objectgroup");
    record.set("name", "Background");
    record.set("class", layerClasses::art);
    listIn(record, "objects")
        .push_back(objectAt(pairIn(place["topLeftPx"]),
                            {part.width * scale.x, part.height * scale.y},
                            m_tilesets.pictureFor(textOf(level["bgRelPath"]), part)));
}

} // namespace roam::tiled
