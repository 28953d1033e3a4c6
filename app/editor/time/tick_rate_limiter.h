#pragma once

#include "core/sim/module.h"

namespace roam {

/// Chooses how many ticks a real second holds. It decides only how fast a run is shown: a tick is
/// always 1/60 of a simulated second.
class TickRateLimiter {
public:
    /// The rate steps down when ticks take more than this share of real time.
    static constexpr double busyShare = 0.9;
    /// The rate steps up when the next rate would have taken less than this share for
    /// `idleReadings` readings in a row. The gap between the two shares keeps the rate from
    /// oscillating.
    static constexpr double idleShare = 0.7;
    static constexpr int idleReadings = 3;

    const TickRates& limits() const { return m_limits; }
    void setLimits(TickRates limits) { m_limits = limits; }
    /// The rate at real-time speed. It scales with the game speed.
    int ticksPerSecond() const { return rateAt(m_step); }
    bool isSlowed() const { return ticksPerSecond() < m_limits.fastest; }

    /// Takes one reading: the real seconds that a tick now costs, at `speed` times real time.
    void addReading(double tickSeconds, double speed);

private:
    int rateAt(std::size_t step) const;

    TickRates m_limits;
    std::size_t m_step = 0;
    int m_idleCount = 0;
};

} // namespace roam
