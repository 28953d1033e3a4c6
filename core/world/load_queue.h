#pragma once

#include "core/world/world.h"

#include <span>

namespace roam {

/// The corners of the blocks that hold any of `tiles`, row by row.
std::vector<Tile> blocksOver(const TileRect& tiles);

/// The blocks of some areas that are not yet in the BlockCache, to be loaded ahead of need.
class LoadQueue {
public:
    /// Queues land, buildings and roofs, the layers that are drawn and walked on. Blocks nearest an
    /// area's centre come first. Each area is cropped around its centre so that together they fit
    /// in half of the cache.
    LoadQueue(const World& world, std::span<const TileRect> areas);

    std::size_t size() const { return m_blocks.size(); }
    void loadBatch(std::size_t blocks);

private:
    struct Request {
        int distance;
        LayerId layer;
        Tile corner;

        auto operator<=>(const Request&) const = default;
    };

    World m_world;
    std::vector<Request> m_blocks; ///< The most urgent last.
};

} // namespace roam
