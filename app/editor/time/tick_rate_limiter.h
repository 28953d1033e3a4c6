#pragma once

#include <array>
#include <cstddef>

namespace roam {

/// Chooses how many ticks a real second holds. It decides only how fast a run is shown: a tick is
/// always 1/60 of a simulated second.
class TickRateLimiter {
public:
    /// At real-time speed. They scale with the game speed.
    static constexpr std::array rates{60, 50, 40, 30, 20, 15};

    /// It steps down when ticks take more than this share of real time...
    static constexpr double busyShare = 0.9;
    /// ...and up only when the next rate would have taken less than this, so many times running.
    /// The gap between the two is the hysteresis.
    static constexpr double calmShare = 0.7;
    static constexpr int calmReadings = 3;

    int ticksPerSecond() const { return rates[m_step]; }
    bool isSlowed() const { return m_step > 0; }

    /// Takes one reading: the real seconds that a tick has lately cost, at so many times real time.
    void take(double tickSeconds, double speed);

private:
    std::size_t m_step = 0;
    int m_calm = 0;
};

} // namespace roam
