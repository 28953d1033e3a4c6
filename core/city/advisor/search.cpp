#include "core/city/advisor/search.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <thread>
#include <vector>

namespace roam::city {

Search Search::part(double from, double to) const
{
    if (!onProgress) {
        return *this;
    }
    return {threads, stop,
            [whole = onProgress, from, to](double done) { whole(std::lerp(from, to, done)); }};
}

Search Search::step(std::size_t index, std::size_t count) const
{
    const auto shareOf = [&](std::size_t steps) {
        return static_cast<double>(steps) / static_cast<double>(count);
    };
    return part(shareOf(index), shareOf(index + 1));
}

void Search::forEach(int count, const std::function<void(int, int)>& work) const
{
    std::atomic<int> next = 0;
    const auto workOn = [&](int thread) {
        for (int index = next++; index < count && !isStopped(); index = next++) {
            work(index, thread);
            if (thread == 0 && onProgress) {
                onProgress((index + 1.0) / count);
            }
        }
    };
    std::vector<std::jthread> helpers;
    for (int thread = 1; thread < std::min(threads, count); ++thread) {
        helpers.emplace_back(workOn, thread);
    }
    workOn(0);
}

int allThreads()
{
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

} // namespace roam::city
