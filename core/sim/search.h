#pragma once

#include <functional>
#include <stop_token>

namespace roam {

/// How a long search is run. Nothing here may change its answer, so a search counts its effort in
/// steps of its own, never in seconds.
struct Search {
    int threads = 1;
    std::stop_token stop;
    /// Receives the fraction of the work that is done, on the thread that began the search. May be
    /// empty.
    std::function<void(double)> onProgress;

    bool isStopped() const { return stop.stop_requested(); }

    /// The same search for a subtask that takes the overall progress from `from` to `to`.
    Search part(double from, double to) const;

    /// The same search for one of `count` equal subtasks.
    Search step(std::size_t index, std::size_t count) const;

    /// Calls `work` for each index below `count`, until stopped. `work` also gets its thread's
    /// number, below `threads`, so that it can use per-thread storage.
    void forEach(int count, const std::function<void(int index, int thread)>& work) const;
};

} // namespace roam
