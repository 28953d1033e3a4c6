#include "app/editor/support/latest_job_worker.h"

#include "app/common/translation.h"
#include "core/base/result.h"

#include <utility>

namespace roam::editor {

WorkerErrors& WorkerErrors::instance()
{
    static WorkerErrors errors;
    return errors;
}

LatestJobWorker::LatestJobWorker()
{
    connect(this, &LatestJobWorker::deliveryWaiting, this, &LatestJobWorker::callDeliveries,
            Qt::QueuedConnection);
    m_thread = std::jthread([this](const std::stop_token& quit) { serve(quit); });
}

LatestJobWorker::~LatestJobWorker()
{
    stop();
}

void LatestJobWorker::start(Job job)
{
    const std::scoped_lock lock(m_mutex);
    std::exchange(m_stop, {}).request_stop();
    m_waitingJob = std::move(job);
    m_busy = m_waitingJob != nullptr;
    m_wake.notify_one();
}

void LatestJobWorker::stop()
{
    start(nullptr);
}

void LatestJobWorker::serve(const std::stop_token& quit)
{
    std::unique_lock lock(m_mutex);
    while (m_wake.wait(lock, quit, [this] { return m_waitingJob != nullptr; })) {
        const Job job = std::exchange(m_waitingJob, nullptr);
        const std::stop_token stop = m_stop.get_token();
        lock.unlock();

        const auto deliver = [this, stop](std::function<void()> call) {
            const std::scoped_lock deliveries(m_mutex);
            m_deliveries.push_back({stop, std::move(call)});
            Q_EMIT deliveryWaiting(QPrivateSignal());
        };
        const Status status = catchExceptions([&] {
            job({stop, deliver});
            return Status();
        });
        if (!status) {
            deliver(
                [status] { Q_EMIT WorkerErrors::instance().occurred(translated(status.error())); });
        }
        deliver([this] {
            m_busy = false;
            Q_EMIT finished();
        });
        lock.lock();
    }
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
