#include "core/modules/tiled/painting.h"

#include "core/modules/tiled/map_match.h"
#include "core/sim/player_commands.h"
#include "core/sim/terrain.h"

namespace roam::tiled {
namespace {

/// Cells that are being changed one by one.
class CellEditor {
public:
    explicit CellEditor(const Cells& cells) : m_blocks(cells.blocks()) {}

    void set(Tile cell, Gid gid)
    {
        const auto [entry, isNew] = m_open.try_emplace(blockCorner(cell));
        if (const auto packed =
                isNew ? m_blocks.extract(entry->first) : Cells::Blocks::node_type()) {
            entry->second = packed.mapped().unpacked();
        }
        entry->second[cellIndex(cell)] = gid;
    }

    SharedCells finish()
    {
        for (const auto& [corner, plain] : m_open) {
            if (CellBlock block(plain); block.filledCount() > 0) {
                m_blocks.emplace(corner, std::move(block));
            }
        }
        return std::make_shared<const Cells>(std::move(m_blocks));
    }

private:
    Cells::Blocks m_blocks;
    std::map<Tile, CellBlock::Plain> m_open;
};

/// Land that the user has painted would hide the new tiles.
void uncover(Scene& scene, const TileRect& area)
{
    World& world = scene.world;
    const std::vector<Footing> footing = scene.design<Design>().footingIn(area, world.land.fill());
    auto wanted = footing.begin();
    for (const Tile tile : area) {
        if (world.building.at(tile).id == structure::none) {
            world.land.set(tile, wanted->land);
            if (wanted->road) {
                world.building.set(tile, {structure::road});
            }
        }
        ++wanted;
    }
}

Proposal proposeTiles(const Scene& scene, const Stroke& stroke, std::size_t layer, Gid gid)
{
    const auto& design = scene.design<Design>();
    const std::vector<Tile> tiles = stroke.paintedTiles(scene.world.bounds());
    const std::string& layerName = design.map->layers()[layer].name;
    Proposal proposal{.command = PaintTiles{static_cast<int>(layer), gid, rowsOf(tiles)},
                      .hint = design.choices.layers[layer].shown
                                  ? msg("On layer %1", layerName)
                                  : msg("On layer %1, which is hidden", layerName)};
    proposal.ghost.shapes({.stroke = colours::white}).outline(tiles);
    if (gid != 0) {
        proposal.ghost.sprites.push_back({.figure = Figure::Tile,
                                          .spriteName = design.map->tileOf(gid).name(),
                                          .at = stroke.lastTile().centre(),
                                          .tint = colours::grey});
    }
    return proposal;
}

} // namespace

Message PaintTiles::label() const
{
    return tile != 0 ? msg("Paint tiles") : msg("Erase tiles");
}

CheckResult PaintTiles::check(const Scene& scene) const
{
    const Design* design = designOf(scene);
    if (design == nullptr || layer < 0 || layer >= std::ssize(design->map->layers()) ||
        design->map->layers()[layer].kind != Part::TileLayer) {
        return CheckResult::refuse(msg("There is no such layer"));
    }
    if (tile != 0 &&
        ((tile & idBits) == erasedCell || design->map->tileOf(tile).tileset == nullptr)) {
        return CheckResult::refuse(msg("No tileset has tile %1", tile));
    }
    return checkArea(scene.world, area);
}

void PaintTiles::apply(Scene& scene) const
{
    Design design = scene.design<Design>();
    const LayerCells cells = design.cellsOf(layer);
    const Gid painted = tile != 0 ? tile : erasedCell;
    CellEditor paint(cells.paint);
    for (const TileRect& part : area) {
        for (const Tile cell : moved(part, design.origin)) {
            paint.set(cell, cells.own.at(cell) == tile ? 0 : painted);
        }
    }
    design.paint[layer] = paint.finish();
    const World before = scene.world;
    layDesign(scene, std::move(design));
    if (tile != 0) {
        for (const TileRect& part : area) {
            uncover(scene, part);
        }
        keepPlayerClear(scene, before);
    }
}

Brush tileBrush(const SharedMap& map, std::size_t layer, Gid tile)
{
    return {.id = std::string(tileBrushId),
            .label = PaintTiles{.tile = tile}.label(),
            .gesture = Gesture::Paint,
            .sized = true,
            .propose = [map, layer, tile](const Scene& scene, const Stroke& stroke) -> Proposal {
                const Design* design = designOf(scene);
                if (design != nullptr && design->map == map) {
                    return proposeTiles(scene, stroke, layer, tile);
                }
                if (design != nullptr) {
                    const MapMatch match(*map, *design->map);
                    if (const std::optional<std::size_t> now = match.layer(layer);
                        now && (tile == 0 || match.gid(tile) != 0)) {
                        return proposeTiles(scene, stroke, *now, match.gid(tile));
                    }
                }
                return {.hint = msg("The map no longer has this layer or tile")};
            }};
}

MapData paintedMapOf(const Design& design)
{
    MapData data = design.map->data();
    for (const auto& [layer, paint] : design.paint) {
        const SharedCells& own = design.map->layers()[layer].cells;
        CellEditor cells(*own);
        for (const auto& [corner, block] : paint->blocks()) {
            for (const Tile cell : moved(block.filled(), corner)) {
                cells.set(cell, design.cellsOf(layer).at(cell));
            }
        }
        *std::ranges::find(data.cells, own) = cells.finish();
    }
    return data;
}

} // namespace roam::tiled
