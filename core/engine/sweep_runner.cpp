#include "core/engine/sweep_runner.h"

#include "core/base/text.h"

#include <fmt/core.h>

#include <atomic>
#include <mutex>
#include <thread>

namespace roam {

Result<Share> Share::parse(std::string_view text)
{
    const auto wholeIn = [](std::string_view digits) {
        return parseNumber(digits).and_then(fromValue<std::int64_t>).value_or(0);
    };
    const std::size_t slash = text.find('/');
    const Share share{wholeIn(text.substr(0, slash)), wholeIn(text.substr(slash + 1))};
    if (slash == std::string_view::npos || share.number < 1 || share.number > share.count ||
        share.count > mostRuns) {
        return fail(
            fmt::format("\"{:.80}\" is not I/N with I from 1 to N and N at most {}, such as 3/8",
                        text, mostRuns));
    }
    return share;
}

std::string Share::text() const
{
    return fmt::format("{}/{}", number, count);
}

Status runSweep(const Sweep& sweep, const SweepOptions& options)
{
    const std::int64_t size = options.share.sizeIn(sweep.runCount());
    std::stop_source halt;
    const std::stop_callback passOnStop(options.stop, [&] { halt.request_stop(); });
    std::atomic<std::int64_t> nextToRun = options.alreadyDone;

    std::mutex mutex; // Guards the next three.
    std::map<std::int64_t, Result<RunRow>> waiting;
    std::int64_t nextToGive = options.alreadyDone;
    Status status;

    const auto work = [&] {
        for (std::int64_t index = nextToRun++; index < size; index = nextToRun++) {
            Result<RunRow> row = sweep.run(options.share.runAt(index), halt.get_token());
            const std::scoped_lock lock(mutex);
            waiting.emplace(index, std::move(row));
            while (!halt.stop_requested() && waiting.contains(nextToGive)) {
                status = std::move(waiting.extract(nextToGive++).mapped()).and_then(options.onRow);
                if (!status) {
                    halt.request_stop();
                }
            }
            if (halt.stop_requested()) {
                return;
            }
        }
    };
    {
        std::vector<std::jthread> helpers;
        for (int i = 1; i < options.threads && i < size - options.alreadyDone; ++i) {
            helpers.emplace_back(work);
        }
        work();
    }
    return status;
}

} // namespace roam
