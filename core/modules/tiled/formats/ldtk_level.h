#pragma once

#include "core/modules/tiled/formats/ldtk_tilesets.h"

namespace roam::tiled {

/// Turns the levels of one LDtk project into Tiled maps that have no tilesets yet.
class LdtkLevelConverter {
public:
    /// `gridPx` is the side of the maps' cells.
    LdtkLevelConverter(LdtkTilesets& tilesets, int gridPx) : m_tilesets(tilesets), m_gridPx(gridPx)
    {
    }

    Result<MapData> convert(const Value& level);
    /// A line for each thing that the maps do not show as LDtk does.
    void report(const Warn& warn) const;

private:
    Status addLayer(const Value& layer);
    Status addIntGrid(const Value& layer);
    Status addTiles(const Value& layer, std::span<const Value> tiles, std::string_view className);
    void addEntities(const Value& layer);
    void addBackground(const Value& level);
    Value& addRecord(const Value& layer, std::string_view type);
    Status addCells(const std::map<Tile, Gid>& cells);

    LdtkTilesets& m_tilesets;
    int m_gridPx;
    CellBudget m_budget;
    std::size_t m_objectCount = 0;
    std::set<std::string> m_layersWithoutArt;
    std::set<std::string> m_resampledLayers;

    // Of the level that is being converted.
    MapData m_map;
    TileRect m_area;
    int m_lastId = 0;
};

} // namespace roam::tiled
