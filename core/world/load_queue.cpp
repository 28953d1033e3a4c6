#include "core/world/load_queue.h"

#include "core/world/block_source.h"

namespace roam {

LoadQueue::LoadQueue(const World& world, std::span<const TileRect> areas) : m_world(world)
{
    constexpr double maxBytesPerTile = 2 + 11 + 2;
    const BlockSource* blockSource = world.blockSource();
    if (blockSource == nullptr || areas.empty()) {
        return;
    }
    const double tilesEach =
        blockSource->cache().usage().budgetBytes / maxBytesPerTile / 2 / areas.size();
    const int reach = static_cast<int>(std::sqrt(tilesEach)) / 2;
    for (const TileRect& area : areas) {
        const Tile middle = Tile::containing(area.box().centre());
        const TileRect tiles =
            area.intersected(TileRect::of(middle).grown(reach)).intersected(world.bounds());
        for (const Tile corner : blocksOver(tiles)) {
            const Tile away = corner + Tile{blockSize / 2, blockSize / 2} - middle;
            for (const LayerId layer : {LayerId::Land, LayerId::Building, LayerId::Roof}) {
                if (blockSource->isMissing(layer, corner)) {
                    m_blocks.push_back(
                        {std::max(std::abs(away.x), std::abs(away.y)), layer, corner});
                }
            }
        }
    }
    std::ranges::sort(m_blocks, std::greater());
}

void LoadQueue::loadBatch(std::size_t blocks)
{
    for (; blocks > 0 && !m_blocks.empty(); --blocks) {
        m_world.blockSource()->load(m_blocks.back().layer, m_blocks.back().corner);
        m_blocks.pop_back();
    }
}

std::vector<Tile> blocksOver(const TileRect& tiles)
{
    std::vector<Tile> corners;
    const Tile first = blockCorner(tiles.corner());
    for (int y = first.y; y < tiles.endY() && !tiles.isEmpty(); y += blockSize) {
        for (int x = first.x; x < tiles.endX(); x += blockSize) {
            corners.push_back({x, y});
        }
    }
    return corners;
}

} // namespace roam
