#include "core/modules/tiled/formats/map_merger.h"

#include "core/io/json.h"
#include "core/modules/tiled/presets.h"

#include <fmt/core.h>

#include <filesystem>

namespace roam::tiled {
namespace {

/// Each map's ids start at a multiple of this, so that a new object seldom renumbers another map's.
constexpr int idsPerStep = 1000;
constexpr int highestId = 500'000'000;

/// How far the top corner of cell 0, 0 is from the left of the box round a map.
double leftMarginPx(const Map& map)
{
    return map.orientation() == Orientation::Isometric
               ? 0.5 * map.tileWidth() * realOf(map.description()["height"])
               : 0;
}

Point asPoint(Tile cells)
{
    return {1.0 * cells.x, 1.0 * cells.y};
}

/// A layer's record without its content, and with its groups' settings applied.
Value flatRecordOf(const MapLayer& layer, Point offset)
{
    Value record = Value::Record();
    for (const std::string_view key : {"type", "class", "properties", "color", "draworder", "image",
                                       "transparentcolor", "imagewidth", "imageheight"}) {
        record.set(key, (*layer.description)[key]);
    }
    record.set("name", layer.name);
    record.set("visible", layer.visible);
    record.set("opacity", layer.opacity);
    if (offset != Point()) {
        record.set("offsetx", offset.x);
        record.set("offsety", offset.y);
    }
    if (layer.tint != colours::white) {
        record.set("tintcolor", fmt::format("#{:08x}", layer.tint.argb));
    }
    if (layer.kind == Part::TileLayer) {
        record.set("width", 0);
        record.set("height", 0);
        record.set("encoding", "base64");
        record.set("compression", "zlib");
    }
    return record;
}

/// Empty cells are skipped, so that they do not erase a map that this one overlaps.
Status putFilledCells(const CellBlock& block, std::span<const Gid> palette, Tile corner,
                      CellsBuilder& builder)
{
    const TileRect& part = block.filled();
    std::vector<Gid> run;
    for (int y = part.y; y < part.endY(); ++y) {
        for (int x = part.x; x <= part.endX(); ++x) {
            if (const Gid gid = x < part.endX() ? palette[block.indexAt(cellIndex({x, y}))] : 0;
                gid != 0) {
                run.push_back(gid);
            } else if (!run.empty()) {
                if (Status status =
                        builder.putRow(corner + Tile{x - static_cast<int>(run.size()), y}, run);
                    !status) {
                    return status;
                }
                run.clear();
            }
        }
    }
    return {};
}

/// Sprites name a tileset, so no two may have one name.
void makeNamesUnique(Value::List& tilesets)
{
    std::map<std::string, int> uses;
    for (Value& tileset : tilesets) {
        const std::string name(textOf(tileset["name"]));
        if (const int count = ++uses[name]; count > 1 && !name.empty()) {
            tileset.set("name", fmt::format("{} ({})", name, count));
        }
    }
}

} // namespace

Status MapMerger::add(Member member)
{
    const Map& map = *member.map;
    const Map& first = m_placed.empty() ? map : *m_placed.front().member.map;
    if (map.orientation() != first.orientation() || map.tileWidth() != first.tileWidth() ||
        map.tileHeight() != first.tileHeight()) {
        leaveOut(
            member.file,
            Error{msg("its grid is not that of the first map, which is %1 with tiles of %2 x %3",
                      lookUp(nameOf(first.orientation())), first.tileWidth(), first.tileHeight())}
                .inFile(member.file));
        return {};
    }
    const Tile shift = shiftOf(member);
    Placed& placed = m_placed.emplace_back(Placed{std::move(member), shift, m_nextId});
    return spendOn(placed).and_then([&]() -> Status {
        addTilesets(placed);
        addLayers(placed);
        if (m_tilesets.size() > Map::maxTilesets) {
            return fail(msg("over the limit of %1 tilesets", Map::maxTilesets));
        }
        return m_layers.size() < Map::maxLayers
                   ? Status()
                   : fail(msg("over the limit of %1 layers", Map::maxLayers));
    });
}

void MapMerger::leaveOut(const std::string& file, const Error& why)
{
    m_unread.insert(file);
    m_warn(msg("a map is left out: %1", why.text()));
}

Status MapMerger::spendOn(const Placed& placed)
{
    const Map& map = *placed.member.map;
    Status status = m_areaBudget.spendOn(moved(map.area(), placed.shift));
    int lastId = 0;
    for (const MapLayer& layer : map.layers()) {
        status = status.and_then([&] { return m_cellBudget.spendOn(layer.cells->bounds()); });
        m_objectCount += layer.objects.size();
        for (const MapObject& object : layer.objects) {
            lastId = std::max(lastId, integerOf((*object.description)["id"]));
        }
    }
    m_nextId = std::min(m_nextId + (lastId / idsPerStep + 1) * idsPerStep, highestId);
    return m_objectCount > maxRecords ? fail(msg("over the limit of %1 records", maxRecords))
                                      : status;
}

Tile MapMerger::shiftOf(const Member& member)
{
    const Map& first = m_placed.empty() ? *member.map : *m_placed.front().member.map;
    const Point exact =
        first.toCells(member.atPx + Point{leftMarginPx(*member.map) - leftMarginPx(first), 0});
    const Tile shift = Tile::containing(exact + Point{0.5, 0.5});
    if ((exact - asPoint(shift)).length() > 1e-6) {
        m_offGrid.push_back(member.name);
    }
    return shift;
}

void MapMerger::addTilesets(Placed& placed)
{
    const Map& map = *placed.member.map;
    for (const Tileset& tileset : map.tilesets()) {
        Value record = *tileset.description;
        record.set("firstgid", 1);
        movePaths(record, Part::Tileset, map.data().folder, m_folder);
        const auto [entry, isNew] = m_tilesetIndices.try_emplace(
            isReference(record) ? resolvedPath(record["source"].text(), m_folder)
                                : jsonLine(record),
            m_tilesets.size());
        if (isNew) {
            m_tilesets.push_back(std::move(record));
            m_tileCounts.push_back(1);
        }
        placed.tilesets.push_back(entry->second);
    }
    const auto count = [&](Gid gid) {
        if (const TileRef tile = map.tileOf(gid); tile.tileset != nullptr) {
            Gid& tiles = m_tileCounts[placed.tilesets[tile.tileset - map.tilesets().data()]];
            tiles = std::max(tiles, tile.id + 1);
        }
    };
    std::ranges::for_each(map.usedTiles(), count);
    for (const MapLayer& layer : map.layers()) {
        for (const MapObject& object : layer.objects) {
            count(gidIn((*object.description)["gid"]));
        }
    }
}

/// Each layer joins the next one like it, so that every map keeps the order of its own layers.
void MapMerger::addLayers(const Placed& placed)
{
    const Map& map = *placed.member.map;
    const Choices preset = presetChoices(map);
    auto next = m_layers.begin();
    for (std::size_t index = 0; index < map.layers().size(); ++index) {
        const MapLayer& layer = map.layers()[index];
        const bool isImage = layer.kind == Part::ImageLayer;
        const Point offset = isImage ? layer.offset + map.toPixels(asPoint(placed.shift)) -
                                           Point{leftMarginPx(map), 0}
                                     : layer.offset;
        if (flagOf((*layer.description)["repeatx"]) || flagOf((*layer.description)["repeaty"])) {
            m_warn(msg("the image layer \"%1\" of %2 is not repeated", layer.name,
                       placed.member.name));
        }
        const std::string key =
            fmt::format("{} {} {} {} {} {} {} {}\n{}", static_cast<int>(layer.kind),
                        static_cast<int>(preset.layers[index].role), layer.visible, layer.opacity,
                        offset.x, offset.y, layer.tint.argb, layer.className(), layer.name);
        if (const auto found = std::ranges::find(next, m_layers.end(), key, &Layer::key);
            found != m_layers.end() && !isImage) {
            next = found;
        } else {
            next = m_layers.insert(next, {key, flatRecordOf(layer, offset)});
            movePaths(next->record, Part::AnyLayer, map.data().folder, m_folder);
        }
        next->sources.emplace_back(&placed, &layer);
        ++next;
    }
}

Value MapMerger::headerOf(const Map& first) const
{
    Value header =
        Value::Record{{"version", "1.8"}, {"width", 0}, {"height", 0}, {"infinite", true}};
    for (const std::string_view key :
         {"orientation", "renderorder", "tilewidth", "tileheight", "backgroundcolor"}) {
        header.set(key, first.description()[key]);
    }
    header.set("tilesets", m_tilesets);
    return header;
}

/// The tilesets' own files say how many gids each needs.
Status MapMerger::numberTiles(const FileSource& files)
{
    std::set<std::string> unknown;
    MapData bare{headerOf(*m_placed.front().member.map), {}, m_folder};
    return resolveReferences(bare, files, unknown, ignoreWarning)
        .and_then([&] { return Map::create(std::move(bare)); })
        .and_then([&](const SharedMap& map) -> Status {
            Gid next = 1;
            for (std::size_t i = 0; i < m_tilesets.size(); ++i) {
                m_tilesets[i].set("firstgid", m_firstGids.emplace_back(next));
                next += std::max(m_tileCounts[i], map->tilesets()[i].count);
                if (next > idBits) {
                    return fail(msg("the tilesets are over the limit of %1 tiles in all", idBits));
                }
            }
            return {};
        });
}

Gid MapMerger::gidOf(const Placed& placed, Gid own) const
{
    const Map& map = *placed.member.map;
    const TileRef tile = map.tileOf(own);
    return tile.tileset != nullptr
               ? (m_firstGids[placed.tilesets[tile.tileset - map.tilesets().data()]] + tile.id) |
                     tile.flips
               : 0;
}

Result<SharedCells> MapMerger::cellsOf(const Layer& layer, CellsBuilder& builder) const
{
    for (const auto& [placed, source] : layer.sources) {
        for (const auto& [corner, block] : source->cells->blocks()) {
            std::vector<Gid> palette;
            for (const Gid gid : block.palette()) {
                palette.push_back(gidOf(*placed, gid));
            }
            if (const Status status =
                    putFilledCells(block, palette, corner + placed->shift, builder);
                !status) {
                return fail(status.error());
            }
        }
    }
    return builder.finish();
}

Value::List MapMerger::objectsOf(const Layer& layer) const
{
    Value::List objects;
    for (const auto& [placed, source] : layer.sources) {
        const Map& map = *placed->member.map;
        const auto renumber = [firstId = placed->firstId](Value& record, std::string_view key) {
            if (integerOf(record[key]) > 0) {
                record.set(key, integerOf(record[key]) + firstId);
            }
        };
        for (const Value& own : itemsOf((*source->description)["objects"])) {
            Value& object = objects.emplace_back(own);
            object.set("x", realOf(own["x"]) + placed->shift.x * map.objectUnit().x);
            object.set("y", realOf(own["y"]) + placed->shift.y * map.objectUnit().y);
            if (!own["gid"].isNull()) {
                object.set("gid", gidOf(*placed, gidIn(own["gid"])));
            }
            renumber(object, "id");
            forEachPart(object, Part::Object, [&](Value& record, Part part) {
                if (part == Part::Property && textOf(record["type"]) == "object") {
                    renumber(record, "value");
                }
            });
            movePaths(object, Part::Object, map.data().folder, m_folder);
        }
    }
    return objects;
}

/// A rectangle for each map, which keeps its name, its file and its properties.
Value MapMerger::outlineLayer()
{
    Value::List outlines;
    for (const Placed& placed : m_placed) {
        const auto& [name, file, atPx, map] = placed.member;
        const TileRect area = moved(map->area(), placed.shift);
        const Point unit = map->objectUnit();
        Value& outline =
            outlines.emplace_back(Value::Record{{"id", ++m_nextId},
                                                {"name", name},
                                                {"x", area.x * unit.x},
                                                {"y", area.y * unit.y},
                                                {"width", area.width * unit.x},
                                                {"height", area.height * unit.y},
                                                {"properties", map->description()["properties"]}});
        movePaths(outline, Part::Object, map->data().folder, m_folder);
        if (!file.empty()) {
            Value::List& properties = listIn(outline, "properties");
            properties.insert(
                properties.begin(),
                Value::Record{
                    {"name", mapFileProperty},
                    {"type", "file"},
                    {"value",
                     std::filesystem::path(file).lexically_proximate(m_folder).generic_string()}});
        }
    }
    return Value::Record{{"type", "objectgroup"},       {"name", "Maps"},
                         {"class", layerClasses::maps}, {"opacity", 0.4},
                         {"draworder", "index"},        {"objects", std::move(outlines)}};
}

void MapMerger::warnOfOverlap() const
{
    std::vector<TileRect> areas;
    for (const Placed& placed : m_placed) {
        const TileRect area = moved(placed.member.map->area(), placed.shift);
        const auto below = std::ranges::find_if(
            areas, [&](const TileRect& other) { return !other.intersected(area).isEmpty(); });
        if (below != areas.end()) {
            m_warn(msg("maps overlap, such as %1, which is drawn over %2", placed.member.name,
                       m_placed[below - areas.begin()].member.name));
            return;
        }
        areas.push_back(area);
    }
}

Result<SharedMap> MapMerger::finish(const FileSource& files)
{
    if (m_placed.empty()) {
        return fail(msg("it has no map that can be read"));
    }
    if (const Status status = numberTiles(files); !status) {
        return fail(status.error());
    }
    MapData data{headerOf(*m_placed.front().member.map), {}, m_folder, m_unread};
    CellBudget budget;
    CellsBuilder builder(budget);
    for (Layer& layer : m_layers) {
        if (const Part kind = exactPart(Part::AnyLayer, layer.record); kind == Part::ObjectLayer) {
            layer.record.set("objects", objectsOf(layer));
        } else if (kind == Part::TileLayer) {
            const Result<SharedCells> cells = cellsOf(layer, builder);
            if (!cells) {
                return fail(cells.error());
            }
            data.cells.push_back(*cells);
        }
        listIn(data.description, "layers").push_back(std::move(layer.record));
    }
    listIn(data.description, "layers").push_back(outlineLayer());
    data.description.set("nextobjectid", m_nextId + 1);
    if (!m_offGrid.empty()) {
        m_warn(plural("moved %n map(s) to the nearest whole tile, such as %1", m_offGrid.size(),
                      m_offGrid.front()));
    }
    warnOfOverlap();
    std::set<std::string> unknown;
    return resolveReferences(data, files, unknown, m_warn).and_then([&] {
        warnOfUnknown(unknown, m_warn);
        makeNamesUnique(listIn(data.description, "tilesets"));
        return Map::create(std::move(data));
    });
}

} // namespace roam::tiled
