#pragma once

#include "core/base/time.h"

namespace roam::sail {

constexpr double secondsOf(Tick ticks)
{
    return static_cast<double>(ticks) / ticksPerSecond;
}

/// elapsedText() without the fraction of a second.
inline Message clockText(Tick ticks)
{
    return elapsedText(ticks - ticks % ticksPerSecond);
}

/// A length of time in its two largest units, as in "9 min 30 s".
Message durationText(Tick ticks);

/// "2013-03-12 10:46", for a time in UTC.
std::string dateText(UtcSeconds time);

} // namespace roam::sail
