#pragma once

#include <functional>

namespace roam {

/// Starts `job` on the one pool that does all background and parallel work. The pool reuses idle
/// threads and adds one whenever all are busy, so a long job never holds up a short one.
/// `job` must not throw.
void runOnThreadPool(std::function<void()> job);

} // namespace roam
