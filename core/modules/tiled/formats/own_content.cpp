#include "core/modules/tiled/formats/own_content.h"

#include "core/modules/tiled/formats/map_metadata.h"

#include <cmath>
#include <numbers>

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

Tile nearestCell(Point point)
{
    return Tile::containing(point + Point{0.5, 0.5});
}

/// Tiled turns an object about the point that its position names.
BuildingObject buildingFrom(const MapObject& object, const MapLayer& layer, const Map& map)
{
    const Point anchor = object.tile.tileset != nullptr ? object.tile.tileset->anchor : Point();
    const Point arm{(0.5 - anchor.x) * object.size.x, (0.5 - anchor.y) * object.size.y};
    const double angle = object.rotationDeg * std::numbers::pi / 180;
    const Point centre = object.at + Point{arm.x * std::cos(angle) - arm.y * std::sin(angle),
                                           arm.x * std::sin(angle) + arm.y * std::cos(angle)};
    const int turns = static_cast<int>(std::lround(object.rotationDeg / 90) & 3);
    const Point size = turns % 2 == 0 ? object.size : Point{object.size.y, object.size.x};
    const Point unit = map.objectUnit();
    const Point corner{(centre.x - size.x / 2) / unit.x, (centre.y - size.y / 2) / unit.y};

    Value fields = Value::Record{{"type", object.className()}};
    for (const std::string_view name : buildingProperties) {
        fields.set(name, object.property(name));
    }
    return {nearestCell(corner + map.toCells(layer.offset)), turns, std::move(fields)};
}

} // namespace

bool hasOwnLayers(const Map& map)
{
    return std::ranges::any_of(map.layers(), [](const MapLayer& layer) {
        return !propertyOf(*layer.description, ownMark).isNull();
    });
}

OwnContent::OwnContent(const Map& map)
    : m_map(map),
      m_ownCells(ownCellsOf(map)),
      m_rest{map.description(), {}, map.data().folder, map.data().unread}
{
    takeMark(m_rest.description);
    splitLayers(m_rest.description);
    if (!m_restUsesOwnTiles) {
        std::erase_if(listIn(m_rest.description, "tilesets"),
                      [](const Value& tileset) { return !propertyOf(tileset, ownMark).isNull(); });
    }
}

void OwnContent::lay(Level level, World& world, Tile origin) const
{
    for (const auto& [own, cells, offset] : m_layers) {
        if (own == level) {
            for (const auto& [corner, block] : cells->blocks()) {
                layBlock(world, corner + offset - origin, block);
            }
        }
    }
}

void OwnContent::splitLayers(Value& parent)
{
    Value::List kept;
    for (Value& layer : listIn(parent, "layers")) {
        const Part kind = exactPart(Part::AnyLayer, layer);
        const Value mark = takeMark(layer);
        bool stays = true;
        if (kind == Part::Group) {
            splitLayers(layer);
        } else if (const MapLayer& built = m_map.layers()[m_nextLayer++]; kind == Part::TileLayer) {
            stays = splitCells(built, mark);
        } else if (kind == Part::ObjectLayer) {
            stays = splitObjects(built, layer, mark);
        }
        if (stays) {
            kept.push_back(std::move(layer));
        }
    }
    parent.set("layers", std::move(kept));
}

bool OwnContent::splitCells(const MapLayer& layer, const Value& mark)
{
    SharedCells cells = layer.cells;
    if (!mark.isNull()) {
        m_layers.push_back({textOf(mark) == marks::ground ? Level::UnderRoles : Level::OverRoles,
                            cells, nearestCell(m_map.toCells(layer.offset))});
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

bool OwnContent::splitObjects(const MapLayer& layer, Value& description, const Value& mark)
{
    Value::List kept;
    for (Value& object : listIn(description, "objects")) {
        m_restUsesOwnTiles |= isOwn(gidIn(object["gid"]));
        if (const MapObject shown = m_map.objectFrom(object);
            textOf(mark) == marks::buildings && !shown.className().empty()) {
            m_buildings.push_back(buildingFrom(shown, layer, m_map));
        } else {
            kept.push_back(std::move(object));
        }
    }
    const bool stays = mark.isNull() || !kept.empty();
    description.set("objects", std::move(kept));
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
