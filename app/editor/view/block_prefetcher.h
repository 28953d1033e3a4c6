#pragma once

#include "app/editor/support/latest_job_worker.h"
#include "core/world/world.h"

namespace roam::editor {

class Camera;
class TimeCursor;

/// Keeps the real cache of a generated or `.roamdb` map filled round the player and the camera,
/// from a thread of its own. Nothing waits for it, and no result depends on it.
class BlockPrefetcher : public QObject {
    Q_OBJECT

public:
    BlockPrefetcher(const TimeCursor& cursor, const Camera& camera);

    int cacheMib() const { return m_cacheMib; }
    void setCacheMib(int mib);
    /// Blocks that are still to be loaded.
    int queueDepth() const { return m_queueDepth; }

Q_SIGNALS:
    /// A batch has been loaded.
    void changed();

private:
    void onViewChanged();

    const TimeCursor& m_cursor;
    const Camera& m_camera;
    int m_cacheMib;
    int m_queueDepth = 0;
    World m_world; ///< With `m_areas`, what the queue was last made for.
    std::vector<TileRect> m_areas;
    LatestJobWorker m_worker;
};

} // namespace roam::editor
