#include "core/base/parallel.h"

#include <algorithm>
#include <atomic>
#include <string>
#include <system_error>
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
    std::exception_ptr failure;
    std::atomic_flag hasFailed;
    const auto workOn = [&](int thread) {
        try {
            for (std::int64_t index = next++; index < count && !stop.stop_requested();
                 index = next++) {
                work(index, thread);
            }
        } catch (...) {
            next = count;
            if (!hasFailed.test_and_set()) {
                failure = std::current_exception();
            }
        }
    };
    std::vector<std::jthread> helpers;
    try {
        for (int thread = 1; thread < threads && thread < count; ++thread) {
            helpers.emplace_back(workOn, thread);
        }
    } catch (const std::system_error& error) {
        next = count;
        throw std::system_error(error.code(),
                                "cannot start " + std::to_string(threads) + " threads");
    }
    workOn(0);
    helpers.clear();
    if (failure) {
        std::rethrow_exception(failure);
    }
}

} // namespace roam
