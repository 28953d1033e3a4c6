#pragma once

#include <array>
#include <cstddef>

namespace roam {

/// Chooses how many ticks a real second holds. It decides only how fast a run is shown: a tick is
/// always 1/60 of a simulated second.
class TickRateLimiter {
public:
    /// The rates, in ticks a second at real-time speed. They scale with the game speed.
    static constexpr std::array rates{60, 50, 40, 30, 20, 15};

    /// The rate steps down when ticks take more than this share of real time.
    static constexpr double busyShare = 0.9;
    /// The rate steps up when the next rate would have taken less than this share for
    /// `idleReadings` readings in a row. The gap between the two shares keeps the rate from
    /// oscillating.
    static constexpr double idleShare = 0.7;
    static constexpr int idleReadings = 3;

    int ticksPerSecond() const { return rates[m_step]; }
    bool isSlowed() const { return m_step > 0; }

    /// Takes one reading: the real seconds that a tick now costs, at `speed` times real time.
    void addReading(double tickSeconds, double speed);

private:
    std::size_t m_step = 0;
    int m_idleCount = 0;
};

} // namespace roam
