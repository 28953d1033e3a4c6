#pragma once

/// \file
/// The tileset that an export makes for Roamscope's own land and roads.

#include "core/modules/tiled/map.h"

#include <variant>

namespace roam::tiled {

/// The property that marks a map, a tileset or a layer as ours.
inline constexpr std::string_view ownMark = "roamscope";

/// What one of our tiles puts in the world.
using OwnCell = std::variant<Land, BuildingCell>;

class OwnTiles {
public:
    static constexpr std::size_t maxTiles = 4096;

    /// The tileset starts with every named land and structure, for people to paint with in Tiled.
    OwnTiles(Gid first, int tileWidth, int tileHeight, bool isometric);

    /// Adds a tile for a cell that has none yet. Gives 0 once there are too many.
    Gid gidOf(const OwnCell& cell);
    bool isFull() const { return m_cells.size() >= maxTiles; }

    /// The tileset's record, for a map's description.
    Value description(const std::string& imagePath) const;
    std::string png() const;

private:
    int rows() const;

    Gid m_first;
    int m_tileWidth;
    int m_tileHeight;
    bool m_isometric;
    std::vector<OwnCell> m_cells;
};

/// What each gid of the map's tilesets with our mark stands for.
std::map<Gid, OwnCell> ownCellsOf(const Map& map);

} // namespace roam::tiled
