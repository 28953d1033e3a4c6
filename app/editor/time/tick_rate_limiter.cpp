#include "app/editor/time/tick_rate_limiter.h"

namespace roam {

void TickRateLimiter::take(double tickSeconds, double speed)
{
    const auto shareAt = [&](std::size_t step) { return tickSeconds * rates[step] * speed; };
    m_calm = m_step > 0 && shareAt(m_step - 1) < calmShare ? m_calm + 1 : 0;
    if (m_calm >= calmReadings) {
        --m_step;
    } else if (shareAt(m_step) > busyShare && m_step + 1 < rates.size()) {
        ++m_step;
    }
}

} // namespace roam
