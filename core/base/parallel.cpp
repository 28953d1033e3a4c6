#include "core/base/parallel.h"

#include "core/base/thread_pool.h"

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>

namespace roam {
namespace {

/// Counts the pool's threads that work on one loop. A thread that starts only after the loop has
/// ended is turned away, so the caller never waits for one to start.
class Helpers {
public:
    bool tryJoin()
    {
        const std::scoped_lock lock(m_mutex);
        m_working += m_isClosed ? 0 : 1;
        return !m_isClosed;
    }

    void leave()
    {
        const std::scoped_lock lock(m_mutex);
        --m_working;
        m_left.notify_one();
    }

    void closeAndWait()
    {
        std::unique_lock lock(m_mutex);
        m_isClosed = true;
        m_left.wait(lock, [this] { return m_working == 0; });
    }

private:
    std::mutex m_mutex;
    std::condition_variable m_left;
    int m_working = 0;
    bool m_isClosed = false;
};

} // namespace

int coreCount()
{
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void forEachInParallel(std::int64_t count, int threads,
                       const std::function<void(std::int64_t, int)>& work,
                       const std::stop_token& stop)
{
    std::atomic<std::int64_t> next = 0;
    std::exception_ptr failure;
    std::atomic_flag hasFailed;
    const auto keepFirstFailure = [&](const auto& attempt) {
        try {
            attempt();
        } catch (...) {
            next = count;
            if (!hasFailed.test_and_set()) {
                failure = std::current_exception();
            }
        }
    };
    const auto workOn = [&](int thread) {
        for (std::int64_t index = next++; index < count && !stop.stop_requested(); index = next++) {
            work(index, thread);
        }
    };
    if (threads <= 1 || count <= 1) {
        workOn(0);
        return;
    }
    // Threads beyond the cores only cost memory. A few are allowed, so that results can be checked
    // against the number of threads on a small machine too.
    constexpr int alwaysAllowed = 8;
    threads = std::min(threads, std::max(coreCount(), alwaysAllowed));
    const auto helpers = std::make_shared<Helpers>();
    keepFirstFailure([&] {
        for (int thread = 1; thread < threads && thread < count; ++thread) {
            runOnThreadPool([&, helpers, thread] {
                if (helpers->tryJoin()) {
                    keepFirstFailure([&] { workOn(thread); });
                    helpers->leave();
                }
            });
        }
        workOn(0);
    });
    helpers->closeAndWait();
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace roam
