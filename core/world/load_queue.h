#pragma once

#include "core/world/world.h"

#include <span>

namespace roam {

/// The corners of the blocks that hold any of `tiles`, row by row.
std::vector<Tile> blocksOver(const TileRect& tiles);

/// The blocks of some areas that are not yet in the real cache, to be loaded ahead of need.
class LoadQueue {
public:
    /// Land, buildings and roofs, which are what is drawn and walked on. Each area is taken nearest
    /// its middle first, and cut down round that so that all of them fit in half of the cache.
    LoadQueue(const World& world, std::span<const TileRect> areas);

    std::size_t size() const { return m_blocks.size(); }
    void loadBatch(std::size_t blocks);

private:
    struct Wanted {
        int distance;
        LayerId layer;
        Tile corner;

        auto operator<=>(const Wanted&) const = default;
    };

    World m_world;
    std::vector<Wanted> m_blocks; ///< The most urgent last.
};

} // namespace roam
