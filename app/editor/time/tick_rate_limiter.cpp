#include "app/editor/time/tick_rate_limiter.h"

namespace roam {

namespace {

/// How far each step lies above the slowest rate, in ninths of the way to the fastest. From 60 to
/// 15 they give 60, 50, 40, 30, 20 and 15.
constexpr std::array stepNinths{9, 7, 5, 3, 1, 0};

} // namespace

int TickRateLimiter::rateAt(std::size_t step) const
{
    return m_limits.slowest + (m_limits.fastest - m_limits.slowest) * stepNinths[step] / 9;
}

void TickRateLimiter::addReading(double tickSeconds, double speed)
{
    const auto shareAt = [&](std::size_t step) { return tickSeconds * rateAt(step) * speed; };
    m_idleCount = m_step > 0 && shareAt(m_step - 1) < idleShare ? m_idleCount + 1 : 0;
    if (m_idleCount >= idleReadings) {
        --m_step;
    } else if (shareAt(m_step) > busyShare && m_step + 1 < stepNinths.size()) {
        ++m_step;
    }
}

} // namespace roam
