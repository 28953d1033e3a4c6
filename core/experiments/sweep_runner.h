#pragma once

#include "core/experiments/sweep.h"

namespace roam {

/// One of `count` equal shares of a sweep: every `count`th run, from run `number`.
struct ShardIndex {
    std::int64_t number = 1;
    std::int64_t count = 1;

    /// Reads "3/8".
    static Result<ShardIndex> parse(std::string_view text);
    std::string text() const;

    std::int64_t sizeIn(std::int64_t runs) const { return (runs - number + count) / count; }
    std::int64_t runAt(std::int64_t index) const { return number + index * count; }
};

struct SweepOptions {
    ShardIndex share;
    std::int64_t alreadyDone = 0; ///< How many of the share's first runs to skip.
    int threads = 1;
    /// Is given each row in order of run, by one thread at a time. A failure ends the sweep.
    std::function<Status(RunRow)> onRow;
    std::stop_token stop;
};

/// Being stopped is not a failure: the rows that were handed over until then are valid.
Status runSweep(const Sweep& sweep, const SweepOptions& options);

} // namespace roam
