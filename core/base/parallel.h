#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

namespace roam {

/// At least 1.
int coreCount();

/// Calls `work` for each index below `count`, in rising order of starting, until `stop` is
/// requested. It is also given the number of its thread, below `threads`, by which to find memory
/// of its own. Thread 0 is the caller's. An exception on any thread ends the work, and is thrown
/// again here.
void forEachInParallel(std::int64_t count, int threads,
                       const std::function<void(std::int64_t index, int thread)>& work,
                       const std::stop_token& stop = {});

} // namespace roam
