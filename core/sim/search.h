#pragma once

#include <functional>
#include <stop_token>

namespace roam {

/// How a long search is run. Nothing here may change its answer, so a search counts its effort in
/// steps of its own, never in seconds.
struct Search {
    int threads = 1;
    std::stop_token stop;
    /// Told the share of the work that is done, on the thread that began the search. May be empty.
    std::function<void(double)> onProgress;

    bool isStopped() const { return stop.stop_requested(); }

    /// For a part that takes the progress from one share to another.
    Search part(double from, double to) const;

    /// For one of `count` equal steps.
    Search step(std::size_t index, std::size_t count) const;

    /// Calls `work` for each index below `count`, until stopped. It is also given the number of its
    /// thread, below `threads`, by which to find memory of its own.
    void forEach(int count, const std::function<void(int index, int thread)>& work) const;
};

} // namespace roam
