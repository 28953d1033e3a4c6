#include "core/experiments/sweep_runner.h"

#include "core/base/parallel.h"
#include "core/base/text.h"

#include <fmt/core.h>

#include <mutex>

namespace roam {

Result<ShardIndex> ShardIndex::parse(std::string_view text)
{
    const auto wholeIn = [](std::string_view digits) {
        return parseNumber(digits).and_then(fromValue<std::int64_t>).value_or(0);
    };
    const std::size_t slash = text.find('/');
    const ShardIndex share{wholeIn(text.substr(0, slash)), wholeIn(text.substr(slash + 1))};
    if (slash == std::string_view::npos || share.number < 1 || share.number > share.count ||
        share.count > maxRuns) {
        return fail(msg("\"%1\" is not I/N with I from 1 to N and N at most %2, such as 3/8",
                        fmt::format("{:.80}", text), maxRuns));
    }
    return share;
}

std::string ShardIndex::text() const
{
    return fmt::format("{}/{}", number, count);
}

Status runSweep(const Sweep& sweep, const SweepOptions& options)
{
    std::stop_source halt;
    const std::stop_callback passOnStop(options.stop, [&] { halt.request_stop(); });

    std::mutex mutex; // Guards the next three.
    std::map<std::int64_t, Result<RunRow>> waiting;
    std::int64_t nextToGive = 0;
    Status status;

    const auto runOne = [&](std::int64_t index, int /*thread*/) {
        Result<RunRow> row =
            sweep.run(options.share.runAt(options.alreadyDone + index), halt.get_token());
        const std::scoped_lock lock(mutex);
        waiting.emplace(index, std::move(row));
        while (!halt.stop_requested() && waiting.contains(nextToGive)) {
            status = std::move(waiting.extract(nextToGive++).mapped()).and_then(options.onRow);
            if (!status) {
                halt.request_stop();
            }
        }
    };
    forEachInParallel(options.share.sizeIn(sweep.runCount()) - options.alreadyDone, options.threads,
                      runOne, halt.get_token());
    return status;
}

} // namespace roam
