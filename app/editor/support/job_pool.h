#pragma once

#include <QObject>
#include <QThreadPool>

#include <functional>

namespace roam::editor {

/// Runs the window's background jobs. A job never waits for a thread, so a long sweep or search
/// cannot hold up the timeline. The number of threads stays small because each LatestJobWorker has
/// at most one job in the pool.
class JobPool : public QObject {
    Q_OBJECT

public:
    /// Returns the one pool, which the application owns. Call this on the application's thread.
    static JobPool& instance();

    void start(std::function<void()> job);
    void reportFailure(const QString& cause);

Q_SIGNALS:
    /// An exception, such as running out of memory, has ended a job.
    void jobFailed(const QString& cause);

private:
    explicit JobPool(QObject* parent);

    QThreadPool m_threads;
};

} // namespace roam::editor
