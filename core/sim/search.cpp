#include "core/sim/search.h"

#include "core/base/parallel.h"

#include <cmath>

namespace roam {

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
    const auto workAndReport = [&](std::int64_t index, int thread) {
        work(static_cast<int>(index), thread);
        if (thread == 0 && onProgress) {
            onProgress(static_cast<double>(index + 1) / count);
        }
    };
    forEachInParallel(count, threads, workAndReport, stop);
}

} // namespace roam
