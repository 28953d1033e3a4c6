#pragma once

#include <QObject>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>

namespace roam::editor {

/// Runs jobs on the thread pool, one at a time. Only the latest job counts: starting one stops the
/// one before, and drops whatever that had not yet delivered. The destructor waits for the running
/// job, so declare a worker after the members that its jobs use.
class LatestJobWorker : public QObject {
    Q_OBJECT

public:
    /// A running job's link with the thread that started it.
    struct Task {
        std::stop_token stop;
        /// Has a function called on the starting thread, unless the job is stopped first.
        std::function<void(std::function<void()>)> deliver;
    };
    using Job = std::function<void(const Task&)>;

    LatestJobWorker();
    ~LatestJobWorker() override;

    void start(Job job);
    void stop();

    /// The worker is busy from start() until the job has ended and its deliveries have been called.
    bool isBusy() const { return m_busy; }

Q_SIGNALS:
    void finished();
    void deliveryWaiting(QPrivateSignal);

private:
    struct Delivery {
        std::stop_token stop;
        std::function<void()> call;
    };

    void runWaitingJobs();
    void run(const Job& job, const std::stop_token& stop);
    void callDeliveries();

    bool m_busy = false;
    std::mutex m_mutex; ///< Guards the members below.
    Job m_waitingJob;
    std::stop_source m_stop;
    std::vector<Delivery> m_deliveries;
    bool m_isInPool = false; ///< Whether runWaitingJobs() has been started and has not returned.
    std::condition_variable m_leftPool;
};

} // namespace roam::editor
