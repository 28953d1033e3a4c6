#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <limits>
#include <span>

namespace roam {

/// A sixtieth of a simulated second: the one clock of every module.
using Tick = std::int64_t;

inline constexpr Tick ticksPerSecond = 60;
inline constexpr Tick never = std::numeric_limits<Tick>::max();
inline constexpr Tick longestRun = ticksPerSecond * 86'400 * 3'660; ///< Ten years of UTC.

/// The first multiple of `period` after `tick`.
constexpr Tick nextMultiple(Tick tick, Tick period)
{
    return (tick / period + 1) * period;
}

/// A unit in which a duration can be typed.
struct TimeUnit {
    std::string_view name; ///< "mo"
    double ticks = 1;
};

/// Reads a number and a unit: t, s, min, h, or one of `calendarUnits`.
Result<Tick> parseDuration(std::string_view text, std::span<const TimeUnit> calendarUnits = {});

/// "0:42.5", "3:07:12" or "2 d 03:07:12".
Message elapsedText(Tick tick);

/// Seconds since 1970 began, in UTC.
using UtcSeconds = std::int64_t;

/// Reads ISO 8601. The time, its seconds and the zone may be left out, and a space may stand for T.
Result<UtcSeconds> parseUtc(std::string_view text);

/// "2026-01-01T00:00:00Z"
std::string utcText(UtcSeconds time);

} // namespace roam
