#pragma once

#include "core/formats/tiled/own_tiles.h"
#include "core/world/world.h"

namespace roam::tiled {

/// Parts a map into what an export added and the rest. Anything else that was put on our layers in
/// Tiled stays on them, as art.
class OwnContent {
public:
    enum class Level { UnderRoles, OverRoles };

    explicit OwnContent(const Map& map);

    const MapData& rest() const { return m_rest; }
    /// Their objects.
    const std::vector<Value>& buildings() const { return m_buildings; }

    /// Puts our tile layers of that level in the world, whose tile 0, 0 is the cell `origin`.
    void lay(Level level, World& world, Tile origin) const;

private:
    void partLayers(Value& parent);
    // Each of these gives whether the layer stays in the map.
    bool partCells(const Value& mark);
    bool partObjects(Value& layer, const Value& mark);

    SharedCells foreignCells(const Cells& cells) const;
    void layBlock(World& world, Tile corner, const CellBlock& block) const;
    bool isOwn(Gid gid) const { return m_ownCells.contains(gid & idBits); }

    const Map& m_map;
    std::map<Gid, OwnCell> m_ownCells;
    MapData m_rest;
    std::size_t m_nextCells = 0;
    bool m_restUsesOwnTiles = false;
    std::vector<std::pair<Level, SharedCells>> m_layers;
    std::vector<Value> m_buildings;
};

} // namespace roam::tiled
