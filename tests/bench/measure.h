#pragma once

#include <fmt/core.h>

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

enum class Goal { AtMost, AtLeast };

inline void report(std::string_view what, double figure, std::string_view unit)
{
    fmt::print("{:<64} {:>10.4g} {}\n", what, figure, unit);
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
