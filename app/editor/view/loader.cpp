#include "app/editor/view/loader.h"

#include "app/editor/time/time_cursor.h"
#include "app/editor/view/camera.h"
#include "core/world/backing.h"
#include "core/world/load_queue.h"

namespace roam::editor {
namespace {

constexpr int aheadTiles = 128;
constexpr std::size_t blocksPerBatch = 32;
/// From farther off the map is drawn from its overview, which needs no blocks.
constexpr double leastZoomForBlocks = 0.2;

/// In whole blocks, so that it seldom changes.
TileRect surroundingsOf(const TileRect& area)
{
    const TileRect wider = area.grown(aheadTiles);
    return TileRect::spanning(blockCorner(wider.corner()),
                              blockCorner({wider.endX(), wider.endY()}));
}

} // namespace

Loader::Loader(const TimeCursor& cursor, const Camera& camera)
    : m_cursor(cursor), m_camera(camera), m_cacheMib(BlockCache::defaultBudgetBytes >> 20)
{
    connect(&cursor, &TimeCursor::snapshotChanged, this, &Loader::follow);
    connect(&camera, &Camera::changed, this, &Loader::follow);
}

void Loader::setCacheMib(int mib)
{
    m_cacheMib = std::clamp(mib, 1, BlockCache::mostBudgetMib);
    m_world = {};
    follow();
}

void Loader::follow()
{
    const Scene& scene = m_cursor.snapshot().scene();
    std::vector<TileRect> areas;
    if (scene.world.backing() != nullptr && scene.player) {
        areas.push_back(surroundingsOf(TileRect::of(scene.player->positionAt(scene.tick).tile())));
    }
    if (scene.world.backing() != nullptr &&
        m_camera.projection().pixelsPerUnit >= leastZoomForBlocks) {
        areas.push_back(
            surroundingsOf(TileRect::covering(m_camera.projection().viewport().visible)));
    }
    if (scene.world.backing() == m_world.backing() && areas == m_areas) {
        return;
    }
    m_world = scene.world;
    m_areas = std::move(areas);
    if (const Backing* backing = m_world.backing()) {
        backing->cache().setBudget(static_cast<std::size_t>(m_cacheMib) << 20);
    }
    m_worker.start([this, world = m_world, areas = m_areas](const Worker::Task& task) {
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
