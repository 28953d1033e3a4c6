#pragma once

#include "core/modules/tiled/formats/own_tiles.h"
#include "core/world/world.h"

namespace roam::tiled {

/// An object on the exported buildings layer, at the position where Tiled shows it.
struct BuildingObject {
    Tile cell;            ///< Its north corner.
    int quarterTurns = 0; ///< Its rotation, from 0 to 3.
    Value fields;         ///< Its type and properties, as those of a city::Building.
};

/// Whether an export has added land, roads or buildings to the map.
bool hasOwnLayers(const Map& map);

/// Splits a map into what an export added and the rest. Anything else that was put on our layers in
/// Tiled stays on them, as art.
class OwnContent {
public:
    enum class Level { UnderRoles, OverRoles };

    explicit OwnContent(const Map& map);

    const MapData& rest() const { return m_rest; }
    const std::vector<BuildingObject>& buildings() const { return m_buildings; }

    /// Puts our tile layers of that level in the world, whose tile 0, 0 is the cell `origin`.
    void lay(Level level, World& world, Tile origin) const;

private:
    struct OwnLayer {
        Level level;
        SharedCells cells;
        Tile offset;
    };

    void splitLayers(Value& parent);
    // Each of these gives whether the layer stays in the map.
    bool splitCells(const MapLayer& layer, const Value& mark);
    bool splitObjects(const MapLayer& layer, Value& description, const Value& mark);

    SharedCells foreignCells(const Cells& cells) const;
    void layBlock(World& world, Tile corner, const CellBlock& block) const;
    bool isOwn(Gid gid) const { return m_ownCells.contains(gid & idBits); }

    const Map& m_map;
    std::map<Gid, OwnCell> m_ownCells;
    MapData m_rest;
    std::size_t m_nextLayer = 0;
    bool m_restUsesOwnTiles = false;
    std::vector<OwnLayer> m_layers;
    std::vector<BuildingObject> m_buildings;
};

} // namespace roam::tiled
