#include "core/formats/tiled/own_content.h"

#include "core/formats/tiled/notes.h"

namespace roam::tiled {
namespace {

Value takeMark(Value& record)
{
    Value mark = propertyOf(record, ownMark);
    if (!mark.isNull()) {
        std::erase_if(listIn(record, "properties"),
                      [](const Value& property) { return textOf(property["name"]) == ownMark; });
    }
    return mark;
}

} // namespace

OwnContent::OwnContent(const Map& map)
    : m_map(map), m_ownCells(ownCellsOf(map)), m_rest{map.description(), {}, map.data().folder}
{
    takeMark(m_rest.description);
    partLayers(m_rest.description);
    if (!m_restUsesOwnTiles) {
        std::erase_if(listIn(m_rest.description, "tilesets"),
                      [](const Value& tileset) { return !propertyOf(tileset, ownMark).isNull(); });
    }
}

void OwnContent::lay(Level level, World& world, Tile origin) const
{
    for (const auto& [own, cells] : m_layers) {
        if (own == level) {
            for (const auto& [corner, block] : cells->blocks()) {
                layBlock(world, corner - origin, block);
            }
        }
    }
}

void OwnContent::partLayers(Value& parent)
{
    Value::List kept;
    for (Value& layer : listIn(parent, "layers")) {
        const Part kind = exactPart(Part::AnyLayer, layer);
        const Value mark = takeMark(layer);
        if (kind == Part::Group) {
            partLayers(layer);
        }
        if ((kind != Part::TileLayer || partCells(mark)) &&
            (kind != Part::ObjectLayer || partObjects(layer, mark))) {
            kept.push_back(std::move(layer));
        }
    }
    parent.set("layers", std::move(kept));
}

bool OwnContent::partCells(const Value& mark)
{
    SharedCells cells = m_map.data().cells[m_nextCells++];
    if (!mark.isNull()) {
        m_layers.emplace_back(textOf(mark) == marks::ground ? Level::UnderRoles : Level::OverRoles,
                              cells);
        cells = foreignCells(*cells);
        if (cells->filledCount() == 0) {
            return false;
        }
    }
    for (const auto& [corner, block] : cells->blocks()) {
        m_restUsesOwnTiles |=
            std::ranges::any_of(block.palette(), [&](Gid gid) { return isOwn(gid); });
    }
    m_rest.cells.push_back(std::move(cells));
    return true;
}

bool OwnContent::partObjects(Value& layer, const Value& mark)
{
    Value::List kept;
    for (Value& object : listIn(layer, "objects")) {
        m_restUsesOwnTiles |= isOwn(gidIn(object["gid"]));
        const bool isBuilding = textOf(mark) == marks::buildings && !classOf(object).empty();
        (isBuilding ? m_buildings : kept).push_back(std::move(object));
    }
    const bool stays = mark.isNull() || !kept.empty();
    layer.set("objects", std::move(kept));
    return stays;
}

SharedCells OwnContent::foreignCells(const Cells& cells) const
{
    Cells::Blocks blocks;
    for (const auto& [corner, block] : cells.blocks()) {
        if (std::ranges::all_of(block.palette(), [&](Gid gid) { return gid == 0 || isOwn(gid); })) {
            continue;
        }
        CellBlock::Plain plain{};
        for (std::size_t cell = 0; cell < plain.size(); ++cell) {
            plain[cell] = isOwn(block.at(cell)) ? 0 : block.at(cell);
        }
        blocks.emplace(corner, plain);
    }
    return std::make_shared<const Cells>(std::move(blocks));
}

void OwnContent::layBlock(World& world, Tile corner, const CellBlock& block) const
{
    std::vector<const OwnCell*> meanings;
    for (const Gid gid : block.palette()) {
        const auto found = m_ownCells.find(gid & idBits);
        meanings.push_back(found != m_ownCells.end() ? &found->second : nullptr);
    }
    for (const Tile cell : block.filled()) {
        const OwnCell* meaning = meanings[block.indexAt(cellIndex(cell))];
        if (meaning == nullptr || !world.contains(corner + cell)) {
            continue;
        }
        if (const Land* land = std::get_if<Land>(meaning)) {
            world.land.set(corner + cell, *land);
        } else {
            world.building.set(corner + cell, std::get<BuildingCell>(*meaning));
        }
    }
}

} // namespace roam::tiled
