#include "app/editor/view/block_prefetcher.h"

#include "app/editor/time/time_cursor.h"
#include "app/editor/view/camera.h"
#include "core/world/block_source.h"
#include "core/world/load_queue.h"

namespace roam::editor {
namespace {

constexpr int aheadTiles = 128;
constexpr std::size_t blocksPerBatch = 32;
/// Below this zoom the map is drawn from its overview, which needs no blocks.
constexpr double minZoomForBlocks = 0.2;

/// Grows an area and rounds it to whole blocks, so that the result seldom changes.
TileRect surroundingsOf(const TileRect& area)
{
    const TileRect wider = area.grown(aheadTiles);
    return TileRect::spanning(blockCorner(wider.corner()),
                              blockCorner({wider.endX(), wider.endY()}));
}

} // namespace

BlockPrefetcher::BlockPrefetcher(const TimeCursor& cursor, const Camera& camera)
    : m_cursor(cursor), m_camera(camera), m_cacheMib(BlockCache::defaultBudgetBytes >> 20)
{
    connect(&cursor, &TimeCursor::snapshotChanged, this, &BlockPrefetcher::onViewChanged);
    connect(&camera, &Camera::changed, this, &BlockPrefetcher::onViewChanged);
}

void BlockPrefetcher::setCacheMib(int mib)
{
    m_cacheMib = std::clamp(mib, 1, BlockCache::maxBudgetMib);
    m_world = {};
    onViewChanged();
}

void BlockPrefetcher::onViewChanged()
{
    const Scene& scene = m_cursor.snapshot().scene();
    std::vector<TileRect> areas;
    if (const std::optional<SubtilePosition> player = scene.playerAt(scene.tick);
        player && scene.world.blockSource() != nullptr) {
        areas.push_back(surroundingsOf(TileRect::of(player->tile())));
    }
    if (scene.world.blockSource() != nullptr &&
        m_camera.projection().pixelsPerUnit >= minZoomForBlocks) {
        areas.push_back(
            surroundingsOf(TileRect::covering(m_camera.projection().viewport().visible)));
    }
    if (scene.world.blockSource() == m_world.blockSource() && areas == m_areas) {
        return;
    }
    m_world = scene.world;
    m_areas = std::move(areas);
    if (const BlockSource* blockSource = m_world.blockSource()) {
        blockSource->cache().setBudget(static_cast<std::size_t>(m_cacheMib) << 20);
    }
    m_worker.start([this, world = m_world, areas = m_areas](const LatestJobWorker::Task& task) {
        LoadQueue queue(world, areas);
        do {
            queue.loadBatch(blocksPerBatch);
            task.deliver([this, depth = static_cast<int>(queue.size())] {
                m_queueDepth = depth;
                Q_EMIT changed();
            });
        } while (queue.size() > 0 && !task.stop.stop_requested());
    });
}

} // namespace roam::editor
