#include "core/world/overview.h"

#include "core/world/block_source.h"

namespace roam {
namespace {

Overview::Cover coverOf(BuildingCell cell)
{
    using enum Overview::Cover;
    return cell.id == structure::none ? None : cell.collision() == 0 ? Paving : Buildings;
}

void forEachEditedTile(const auto& layer, Tile corner, const auto& visit)
{
    const auto now = layer.view(corner);
    const auto before = layer.untouchedView(corner);
    for (const Tile tile : blockTiles(corner)) {
        if (now.at(tile) != before.at(tile)) {
            visit(tile, now.at(tile));
        }
    }
}

} // namespace

std::optional<Land> editedLandIn(const World& world, Tile corner)
{
    if (!world.land.isEdited(corner)) {
        const SavedBlock* saved = world.blockSource() != nullptr
                                      ? world.blockSource()->findSaved(LayerId::Land, corner)
                                      : nullptr;
        return saved != nullptr ? std::optional(saved->overview) : std::nullopt;
    }
    std::array<int, landNames.size()> counts{};
    forEachEditedTile(world.land, corner, [&](Tile, Land land) { ++counts[landIndex(land)]; });
    const int* highest = std::ranges::max_element(counts);
    return *highest > 0 ? std::optional(namedLands[highest - counts.data()]) : std::nullopt;
}

Overview::Overview(const World& world, const TileRect& area, int stride)
    : m_world(world),
      m_stride(stride),
      m_squares(TileRect::spanning({area.x / stride, area.y / stride},
                                   {(area.endX() - 1) / stride, (area.endY() - 1) / stride}))
{
    if (stride < minStride) {
        return;
    }
    if (world.generator() != nullptr) {
        m_roughness = world.generator()->climate().roughness(stride);
    }
    // Whole squares, so that two overviews agree where they meet.
    const TileRect tiles{m_squares.x * stride, m_squares.y * stride, m_squares.width * stride,
                         m_squares.height * stride};
    const std::vector<Tile> land = world.land.touchedBlocks(tiles);
    const std::vector<Tile> buildings = world.building.touchedBlocks(tiles);
    if (!land.empty() || !buildings.empty()) {
        m_edits.resize(m_squares.area());
    }
    for (const Tile corner : land) {
        markLand(corner);
    }
    for (const Tile corner : buildings) {
        markBuildings(corner);
    }
}

Overview::Look Overview::at(Tile tile)
{
    if (m_stride < minStride) {
        return exactlyAt(tile);
    }
    Look look{m_world.land.fill()};
    if (const Generator* generator = m_world.generator()) {
        const auto [ground, altitude] = generator->sample(tile.centre(), 2.0 * m_stride);
        look = {ground.land, ground.inTown ? Cover::Buildings : Cover::None,
                altitude / m_roughness};
    }
    if (const Edit* edit = editAt(tile)) {
        look.land = edit->land.value_or(look.land);
        look.cover = edit->cover.value_or(edit->land ? Cover::None : look.cover);
    }
    return look;
}

Overview::Look Overview::exactlyAt(Tile tile)
{
    if (std::exchange(m_viewed, blockCorner(tile)) != blockCorner(tile)) {
        m_land = m_world.land.view(tile);
        m_buildings = m_world.building.view(tile);
    }
    return {m_land.at(tile), coverOf(m_buildings.at(tile))};
}

void Overview::markLand(Tile corner)
{
    if (m_stride < blockSize) {
        forEachEditedTile(m_world.land, corner, [&](Tile tile, Land land) {
            if (Edit* edit = editAt(tile)) {
                edit->land = land;
            }
        });
    } else if (Edit* edit = editAt(corner); !edit->land) {
        edit->land = editedLandIn(m_world, corner);
    }
}

void Overview::markBuildings(Tile corner)
{
    if (m_stride >= blockSize && !m_world.building.isEdited(corner)) {
        editAt(corner)->cover = Cover::Buildings; // Not worth reading from the file.
        return;
    }
    forEachEditedTile(m_world.building, corner, [&](Tile tile, BuildingCell cell) {
        if (Edit* edit = editAt(tile)) {
            edit->cover = std::max(edit->cover.value_or(Cover::None), coverOf(cell));
        }
    });
}

Overview::Edit* Overview::editAt(Tile tile)
{
    const Tile square{tile.x / m_stride, tile.y / m_stride};
    if (m_edits.empty() || !m_squares.contains(square)) {
        return nullptr;
    }
    return &m_edits[(square.y - m_squares.y) * m_squares.width + square.x - m_squares.x];
}

} // namespace roam
