#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <thread>
#include <vector>

namespace roam {

int coreCount()
{
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void forEachInParallel(std::int64_t count, int threads,
                       const std::function<void(std::int64_t, int)>& work,
                       const std::stop_token& stop)
{
    std::atomic<std::int64_t> next = 0;
    const auto workOn = [&](int thread) {
        for (std::int64_t index = next++; index < count && !stop.stop_requested(); index = next++) {
            work(index, thread);
        }
    };
    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < threads && thread < count; ++thread) {
        helpers.emplace_back(workOn, thread);
    }
    workOn(0);
}

} // namespace roam
