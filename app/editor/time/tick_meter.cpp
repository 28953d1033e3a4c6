#include "app/editor/time/tick_meter.h"

namespace roam::editor {

void TickMeter::restart()
{
    m_clock.start();
    m_ticks = 0;
    m_seconds = 0;
}

bool TickMeter::add(Tick ticks, double seconds, double speed)
{
    constexpr double readingS = 0.4;
    constexpr std::size_t maxReadings = 150;
    m_ticks += ticks;
    m_seconds += seconds;
    const double elapsedS = static_cast<double>(m_clock.nsecsElapsed()) / 1e9;
    if (elapsedS < readingS || m_ticks == 0) {
        return false;
    }
    const double tickS = m_seconds / static_cast<double>(m_ticks);
    const int rate = m_limiter.ticksPerSecond();
    m_readings.push_back(
        {.playedS = elapsedS + (m_readings.empty() ? 0 : m_readings.back().playedS),
         .tickMs = 1000 * tickS,
         .allowedMs = 1000 / (rate * speed),
         .limitedRate = rate,
         .reachedRate = static_cast<double>(m_ticks) / elapsedS / speed});
    if (m_readings.size() > maxReadings) {
        m_readings.pop_front();
    }
    m_limiter.addReading(tickS, speed);
    restart();
    return true;
}

} // namespace roam::editor
