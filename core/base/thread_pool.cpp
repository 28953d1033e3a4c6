#include "core/base/thread_pool.h"

#include <QThreadPool>

#include <atomic>
#include <limits>

namespace roam {
namespace {

/// Qt's global pool will not do: scaling an image waits for it, so long jobs must never fill it.
/// This one is never destroyed, since that would wait for ever for a thread that failed to start.
QThreadPool* makePool()
{
    auto* pool = new QThreadPool;
    pool->setMaxThreadCount(std::numeric_limits<int>::max());
    return pool;
}

class PoolJob final : public QRunnable {
public:
    // ThreadSanitizer cannot see the locks inside Qt, so the atomic shows it the handover.
    explicit PoolJob(std::function<void()> job) : m_job(std::move(job)) { m_isReady.store(true); }

    void run() override
    {
        if (m_isReady.load()) {
            m_job();
        }
    }

private:
    std::function<void()> m_job;
    std::atomic<bool> m_isReady = false;
};

} // namespace

void runOnThreadPool(std::function<void()> job)
{
    static QThreadPool* const pool = makePool();
    pool->start(new PoolJob(std::move(job)));
}

} // namespace roam
