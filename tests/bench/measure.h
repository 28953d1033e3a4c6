#pragma once

#include <fmt/core.h>
#include <malloc.h>

#include <algorithm>
#include <chrono>
#include <string_view>
#include <vector>

namespace roam::bench {

/// The wall-clock seconds that one call takes.
double secondsOf(auto&& work)
{
    const auto start = std::chrono::steady_clock::now();
    work();
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

/// The value that `fraction` of the values do not exceed.
inline double percentile(std::vector<double> values, double fraction)
{
    std::ranges::sort(values);
    return values[static_cast<std::size_t>(fraction * static_cast<double>(values.size() - 1))];
}

double medianSecondsOf(int runs, auto&& work)
{
    std::vector<double> times(static_cast<std::size_t>(runs));
    std::ranges::generate(times, [&] { return secondsOf(work); });
    return percentile(std::move(times), 0.5);
}

/// Returns the heap in use according to the allocator, not to Roamscope's own accounting.
inline double heapMib()
{
    const struct mallinfo2 heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / (1 << 20);
}

inline void heading(std::string_view text)
{
    fmt::print("\n{}\n", text);
}

enum class Goal { AtMost, AtLeast };

inline void report(std::string_view what, double figure, std::string_view unit)
{
    fmt::print("{:<64} {:>10.4g} {}\n", what, figure, unit);
    std::fflush(stdout);
}

inline void report(std::string_view what, double figure, std::string_view unit, Goal goal,
                   double target)
{
    const bool met = goal == Goal::AtMost ? figure <= target : figure >= target;
    report(what, figure,
           fmt::format("{:<10} target {} {:g}: {}", unit,
                       goal == Goal::AtMost ? "<=" : ">=", target, met ? "met" : "MISSED"));
}

} // namespace roam::bench
