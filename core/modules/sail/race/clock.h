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

} // namespace roam::sail
