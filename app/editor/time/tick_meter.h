#pragma once

#include "app/editor/time/tick_rate_limiter.h"
#include "core/base/time.h"

#include <QElapsedTimer>

#include <deque>

namespace roam::editor {

/// Times the ticks that are played, for the tick rate limiter and for the plots.
class TickMeter {
public:
    struct Reading {
        double playedS = 0;   ///< Real seconds of playing so far.
        double tickMs = 0;    ///< What a tick cost.
        double allowedMs = 0; ///< The real time that there was for each.
        int limitedRate = 0;  ///< Both rates are in ticks a second at real-time speed.
        double reachedRate = 0;
    };

    const TickRateLimiter& limiter() const { return m_limiter; }
    /// Returns about the last minute of readings, oldest first.
    const std::deque<Reading>& readings() const { return m_readings; }

    void setLimits(TickRates limits) { m_limiter.setLimits(limits); }
    /// Starts the next reading afresh, as after a pause.
    void restart();
    /// Counts ticks played at `speed` times real time. Returns true if that completes a reading.
    bool add(Tick ticks, double seconds, double speed);

private:
    TickRateLimiter m_limiter;
    std::deque<Reading> m_readings;
    QElapsedTimer m_clock;
    Tick m_ticks = 0;
    double m_seconds = 0;
};

} // namespace roam::editor
