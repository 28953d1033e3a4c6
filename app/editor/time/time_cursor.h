#pragma once

#include "app/editor/support/latest_job_worker.h"
#include "app/editor/time/snapshot.h"
#include "core/engine/history/difference.h"

#include <QTimer>
#include <QtQml/qqmlregistration.h>

#include <chrono>

namespace roam::editor {

class Document;

/// The one time cursor. It keeps the document's timeline on a worker thread: requests go in, and
/// snapshots come out. No call waits, and a new request replaces the one under way.
class TimeCursor : public QObject {
    Q_OBJECT
    QML_ANONYMOUS
    /// Describes the long work in progress, and is empty when there is none.
    Q_PROPERTY(QString activity READ activity NOTIFY progressChanged)
    /// Progress runs from 0 to 1, and is negative when the end is not known.
    Q_PROPERTY(double progress READ progress NOTIFY progressChanged)

public:
    explicit TimeCursor(const Document& document);
    ~TimeCursor() override;

    const Snapshot& snapshot() const { return *m_snapshot; }
    /// Returns where the cursor is or, during a seek, where it is going.
    Tick tick() const { return m_tick; }
    bool isBusy() const { return m_worker.isBusy(); }
    QString activity() const { return m_activity; }
    double progress() const { return m_progress; }

    void seek(Tick tick);
    /// Plays one video frame: goes towards `limit` for at most `time`, and stops at a breakpoint.
    /// Each tick is made to take `load` longer.
    void play(const std::vector<Condition>& breakpoints, Tick limit, std::chrono::milliseconds time,
              std::chrono::milliseconds load = {});
    /// Goes to the nearest hit before `limit`. With none, stays where it is and says `notFound`.
    void find(const std::vector<Condition>& conditions, Tick limit, const QString& notFound);
    /// Stops long work, and leaves the cursor at the tick that it has reached.
    Q_INVOKABLE void cancel();

    bool hasPinnedRun() const { return m_setup.pinned.has_value(); }
    /// Keeps the current revision running beside later ones, for comparison.
    void setPinned(bool pinned);
    enum class From { Start, Cursor };
    /// Goes to the first tick at which this run differs from the pinned one. From the cursor, it
    /// looks for a field that does not differ yet.
    void findDifference(From from);

    const std::vector<Probe>& probes() const { return m_setup.probes; }
    void setProbes(std::vector<Probe> probes);

Q_SIGNALS:
    /// An edit may have changed the scene. This is emitted before snapshotChanged().
    void sceneChanged();
    void snapshotChanged();
    void progressChanged();
    void pinnedChanged();
    void probesChanged();
    /// Reports how many ticks one call of play() covered, and in how much real time.
    void played(roam::Tick ticks, double seconds);
    void breakpointHit(const roam::Hit& hit);
    /// Reports the outcome of find() or findDifference(), and the entity concerned, if any.
    void found(const QString& text, roam::EntityId entity);

private:
    /// Everything that the timelines depend on. Each job carries a full copy, so any job can be
    /// dropped.
    struct Setup {
        Revision revision;
        std::optional<Revision> pinned;
        std::vector<Probe> probes;
    };
    struct Timelines;
    class Job;

    void restart();
    void start(const QString& activity, std::function<void(Job&)> work);
    void show(std::shared_ptr<const Snapshot> snapshot, const QString& activity, double progress);

    const Document& m_document;
    Setup m_setup;
    std::shared_ptr<const Snapshot> m_snapshot;
    Tick m_tick = 0;
    QString m_activity;
    double m_progress = 0;
    std::stop_source m_cancel;
    /// Runs while the recorded play has grown and no job has been given it.
    QTimer m_playRefresh;
    std::shared_ptr<Timelines> m_timelines; ///< Only jobs use the timelines.
    LatestJobWorker m_worker;
};

} // namespace roam::editor
