#include "app/editor/support/job_pool.h"

#include <QCoreApplication>
#include <QPointer>

#include <limits>

namespace roam::editor {

JobPool::JobPool(QObject* parent) : QObject(parent)
{
    m_threads.setMaxThreadCount(std::numeric_limits<int>::max());
}

JobPool& JobPool::instance()
{
    static QPointer<JobPool> pool;
    if (pool == nullptr) {
        pool = new JobPool(QCoreApplication::instance());
    }
    return *pool;
}

void JobPool::start(std::function<void()> job)
{
    m_threads.start(std::move(job));
}

void JobPool::reportFailure(const QString& cause)
{
    Q_EMIT jobFailed(cause);
}

} // namespace roam::editor
