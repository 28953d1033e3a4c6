#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>

namespace roam {

/// At least 1.
int coreCount();

/// Calls `work` for each index below `count`, starting the calls in increasing order, until `stop`
/// is requested. `work` also gets its thread's number, below `threads`, so that it can use
/// per-thread storage. Thread 0 is the caller's. An exception on any thread ends the work, and is
/// rethrown here.
void forEachInParallel(std::int64_t count, int threads,
                       const std::function<void(std::int64_t index, int thread)>& work,
                       const std::stop_token& stop = {});

} // namespace roam
