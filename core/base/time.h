#pragma once

#include "core/base/result.h"

#include <cstdint>
#include <limits>

namespace roam {

/// A sixtieth of a simulated second: the one clock of every module.
using Tick = std::int64_t;

inline constexpr Tick ticksPerSecond = 60;
inline constexpr Tick ticksPerFrame = 3;
inline constexpr int framesPerCycle = 51; ///< Two city days.
inline constexpr int framesPerMonth = 816;
inline constexpr int framesPerYear = 12 * framesPerMonth;
inline constexpr Tick never = std::numeric_limits<Tick>::max();
inline constexpr Tick longestRun = ticksPerSecond * 86'400 * 3'660; ///< Ten years of UTC.

/// The first multiple of `period` after `tick`.
constexpr Tick nextMultiple(Tick tick, Tick period)
{
    return (tick / period + 1) * period;
}

/// Whether days, months and years mean anything: they are the city's.
enum class CityUnits { Refused, Allowed };

/// Reads a number and a unit: t, s, min, h, or the city's f, d, mo, y.
Result<Tick> parseDuration(std::string_view text, CityUnits cityUnits);

/// "0:42.5", "3:07:12" or "2 d 03:07:12".
std::string elapsedText(Tick tick);

/// "Year 1, month 3, day 12"
std::string cityDateText(Tick tick);

/// Seconds since 1970 began, in UTC.
using UtcSeconds = std::int64_t;

/// Reads ISO 8601. The time, its seconds and the zone may be left out, and a space may stand for T.
Result<UtcSeconds> parseUtc(std::string_view text);

/// "2026-01-01T00:00:00Z"
std::string utcText(UtcSeconds time);

} // namespace roam
