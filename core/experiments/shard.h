#pragma once

/// \file
/// One share of a sweep's results, as JSON Lines: a heading, then one list for each run, in order.

#include "core/experiments/sweep_runner.h"

namespace roam {

inline constexpr int shardVersion = 1;

/// Which sweep some results are of. Shards can be merged when they agree on all of it.
struct SweepIdentity {
    std::string release;
    std::string fingerprint;
    std::int64_t runs = 0;
    std::vector<std::string> columns;

    static SweepIdentity of(const Sweep& sweep);
    bool operator==(const SweepIdentity&) const = default;
};

struct Shard {
    SweepIdentity sweep;
    ShardIndex share;
    std::vector<RunRow> rows; ///< The share's first runs, or all of them.

    std::int64_t fullSize() const { return share.sizeIn(sweep.runs); }
};

/// Each with its line end.
std::string shardHeading(const Shard& shard);
std::string shardLine(const RunRow& row);

/// A last line that is cut off is left out.
Result<Shard> parseShard(std::string_view text);

/// Gives the whole sweep, as shard 1/1. Refuses, by name, shards that are missing, given twice, cut
/// off, damaged or of another sweep than most of them.
Result<Shard> mergeShards(const std::vector<std::string>& paths);

/// Tidy CSV: a line of names, and a line for each run.
std::string resultsCsv(const std::vector<std::string>& columns, std::span<const RunRow> rows);

} // namespace roam
