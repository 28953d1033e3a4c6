#pragma once

#include "app/editor/support/latest_job_worker.h"
#include "core/world/world.h"

namespace roam::editor {

class Camera;
class TimeCursor;

/// Loads the blocks of a generated or `.roamdb` map round the player and the camera, in the
/// background. Nothing waits for it, and no result depends on it.
class BlockPrefetcher : public QObject {
    Q_OBJECT

public:
    BlockPrefetcher(const TimeCursor& cursor, const Camera& camera);

    int cacheMib() const { return m_cacheMib; }
    void setCacheMib(int mib);
    /// Returns the number of blocks that are still to be loaded.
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
    World m_world; ///< The queue was last made for this world and for `m_areas`.
    std::vector<TileRect> m_areas;
    LatestJobWorker m_worker;
};

} // namespace roam::editor
