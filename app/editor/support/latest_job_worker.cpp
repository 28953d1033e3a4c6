#include "app/editor/support/latest_job_worker.h"

#include "app/common/translation.h"
#include "app/editor/support/job_failure_notifier.h"
#include "core/base/result.h"
#include "core/base/thread_pool.h"

#include <utility>

namespace roam::editor {

LatestJobWorker::LatestJobWorker()
{
    connect(this, &LatestJobWorker::deliveryWaiting, this, &LatestJobWorker::callDeliveries,
            Qt::QueuedConnection);
}

LatestJobWorker::~LatestJobWorker()
{
    stop();
    std::unique_lock lock(m_mutex);
    m_leftPool.wait(lock, [this] { return !m_isInPool; });
}

void LatestJobWorker::start(Job job)
{
    const std::scoped_lock lock(m_mutex);
    std::exchange(m_stop, {}).request_stop();
    m_waitingJob = std::move(job);
    m_busy = m_waitingJob != nullptr;
    if (m_busy && !m_isInPool) {
        runOnThreadPool([this] { runWaitingJobs(); });
        m_isInPool = true;
    }
}

void LatestJobWorker::stop()
{
    start(nullptr);
}

void LatestJobWorker::runWaitingJobs()
{
    std::unique_lock lock(m_mutex);
    while (m_waitingJob != nullptr) {
        Job job = std::exchange(m_waitingJob, nullptr);
        const std::stop_token stop = m_stop.get_token();
        lock.unlock();
        run(job, stop);
        job = nullptr; // Freeing what the job captured can be slow, so the lock is not held for it.
        lock.lock();
    }
    m_isInPool = false;
    m_leftPool.notify_one();
}

void LatestJobWorker::run(const Job& job, const std::stop_token& stop)
{
    const auto deliver = [this, stop](std::function<void()> call) {
        const std::scoped_lock lock(m_mutex);
        m_deliveries.push_back({stop, std::move(call)});
        Q_EMIT deliveryWaiting(QPrivateSignal());
    };
    const Status status = catchExceptions([&] {
        job({stop, deliver});
        return Status();
    });
    if (!status) {
        deliver([status] { JobFailureNotifier::instance().notify(translated(status.error())); });
    }
    deliver([this] {
        m_busy = false;
        Q_EMIT finished();
    });
}

void LatestJobWorker::callDeliveries()
{
    std::vector<Delivery> deliveries;
    {
        const std::scoped_lock lock(m_mutex);
        deliveries.swap(m_deliveries);
    }
    for (const Delivery& delivery : deliveries) {
        if (!delivery.stop.stop_requested()) {
            delivery.call();
        }
    }
}

} // namespace roam::editor
