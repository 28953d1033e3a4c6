#include "app/editor/time/tick_rate_limiter.h"

namespace roam {

void TickRateLimiter::addReading(double tickSeconds, double speed)
{
    const auto shareAt = [&](std::size_t step) { return tickSeconds * rates[step] * speed; };
    m_idleCount = m_step > 0 && shareAt(m_step - 1) < idleShare ? m_idleCount + 1 : 0;
    if (m_idleCount >= idleReadings) {
        --m_step;
    } else if (shareAt(m_step) > busyShare && m_step + 1 < rates.size()) {
        ++m_step;
    }
}

} // namespace roam
