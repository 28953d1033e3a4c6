#pragma once

#include <chrono>

namespace roam::render {

/// The time that is left for rendering images during one video frame.
struct TimeBudget {
    std::chrono::nanoseconds left{};

    bool isSpent() const { return left.count() <= 0; }

    void spendOn(const auto& work)
    {
        const auto start = std::chrono::steady_clock::now();
        work();
        left -= std::chrono::steady_clock::now() - start;
    }
};

} // namespace roam::render
