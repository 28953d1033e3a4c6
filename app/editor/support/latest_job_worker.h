#pragma once

#include <QObject>

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>

namespace roam::editor {

/// Tells of each exception, such as running out of memory, that has ended any worker's job.
class WorkerErrors : public QObject {
    Q_OBJECT

public:
    static WorkerErrors& instance();

Q_SIGNALS:
    void occurred(const QString& cause);
};

/// A thread on which only the latest job counts: starting one stops the one before, and drops
/// whatever that had not yet delivered. Declare it after the members that its jobs use.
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

    /// From start() until the job has ended and all that it delivered has been called.
    bool isBusy() const { return m_busy; }

Q_SIGNALS:
    void finished();
    void deliveryWaiting(QPrivateSignal);

private:
    struct Delivery {
        std::stop_token stop;
        std::function<void()> call;
    };

    void serve(const std::stop_token& quit);
    void callDeliveries();

    bool m_busy = false;
    std::mutex m_mutex; ///< Guards the next three.
    Job m_waitingJob;
    std::stop_source m_stop;
    std::vector<Delivery> m_deliveries;
    std::condition_variable_any m_wake;
    std::jthread m_thread;
};

} // namespace roam::editor
