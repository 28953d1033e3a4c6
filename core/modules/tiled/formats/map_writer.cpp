#include "core/modules/tiled/formats/map_writer.h"

#include "core/io/files.h"
#include "core/io/paths.h"
#include "core/modules/tiled/formats/cell_text.h"
#include "core/modules/tiled/formats/map_reader.h"

namespace roam::tiled {
namespace {

/// Replaces the copies of external tilesets and templates with references to their files.
void restoreReferences(MapData& map, const Warn& warn)
{
    const auto pathOf = [&](const Value& record) {
        return resolvedPath(std::string(textOf(record["source"])), map.folder);
    };
    for (Value& tileset : listIn(map.description, "tilesets")) {
        if (!isReference(tileset)) {
            continue;
        }
        if (isPlainFile(pathOf(tileset)) || tileset["tilewidth"].isNull()) {
            tileset =
                Value::Record{{"firstgid", tileset["firstgid"]}, {"source", tileset["source"]}};
        } else {
            warn(msg("the tileset %1 is gone, so its copy is written into the map",
                     pathOf(tileset)));
            takeMember(tileset, "source");
        }
    }
    const Value templates = takeMember(map.description, "templates");
    for (const Value& copy : itemsOf(templates)) {
        if (!copy["object"].isNull() && !isPlainFile(pathOf(copy))) {
            warn(msg("the template %1 is gone, but objects still name it", pathOf(copy)));
        }
    }
}

/// The chunks that are not empty, row by row.
std::vector<TileRect> chunksOf(const Cells& cells, const Value& map)
{
    constexpr int usualSize = 16;
    const Value& size = map["editorsettings"]["chunksize"];
    const int width = std::clamp(integerOf(size["width"], usualSize), 4, 256);
    const int height = std::clamp(integerOf(size["height"], usualSize), 4, 256);
    std::set<Tile> places;
    for (const auto& [corner, block] : cells.blocks()) {
        Tile last{INT_MIN, INT_MIN};
        for (const Tile cell : block.filled()) {
            const Tile place{floorDiv(corner.x + cell.x, width),
                             floorDiv(corner.y + cell.y, height)};
            if (place != last && block.at(cellIndex(cell)) != 0) {
                places.insert(last = place);
            }
        }
    }
    std::vector<TileRect> chunks;
    chunks.reserve(places.size());
    for (const Tile place : places) {
        chunks.push_back({place.x * width, place.y * height, width, height});
    }
    return chunks;
}

Result<LayerPlan> planFor(const Value& layer, const SharedCells& cells, const Value& map,
                          CellBudget& budget)
{
    const TileRect area = declaredArea(layer, map);
    const bool chunked = flagOf(map["infinite"]) || area.united(cells->bounds()) != area;
    LayerPlan plan{cells, chunked, chunked ? chunksOf(*cells, map) : std::vector{area}};
    Status status = encodingOf(layer).map([](Encoding) {});
    for (const TileRect& piece : plan.pieces) {
        status = status.and_then([&] { return budget.spendOn(piece); });
    }
    if (!status) {
        return fail(status.error().cause, msg("layer \"%1\"", textOf(layer["name"])));
    }
    return plan;
}

} // namespace

Result<std::string> mapText(MapData map, Syntax syntax, const std::string& folder, const Warn& warn)
{
    restoreReferences(map, warn);
    movePaths(map.description, Part::Map, map.folder, folder);
    // Readers use the version to tell how properties are written, and we write them as 1.2 does.
    if (const std::string_view version = textOf(map.description["version"]);
        syntax == Syntax::Json && (version == "1" || version == "1.0" || version == "1.1")) {
        map.description.set("version", "1.2");
    }

    std::vector<const Value*> layers;
    forEachPart(map.description, Part::Map, [&](const Value& record, Part part) {
        if (part == Part::TileLayer) {
            layers.push_back(&record);
        }
    });
    CellBudget budget;
    std::vector<LayerPlan> plans;
    for (const Value* layer : layers) {
        Result<LayerPlan> plan = planFor(*layer, map.cells[plans.size()], map.description, budget);
        if (!plan) {
            return fail(plan.error());
        }
        plans.push_back(std::move(*plan));
    }
    return syntax == Syntax::Xml ? xmlOf(map.description, plans, warn)
                                 : jsonOf(map.description, plans, warn);
}

Status writeMap(MapData map, const std::string& path, const Warn& warn)
{
    return mapText(std::move(map), syntaxOf(path), folderOf(path), warn)
        .and_then([&](const std::string& text) { return writeFile(path, text); })
        .map_error([&](const Error& error) { return error.inFile(path); });
}

} // namespace roam::tiled
