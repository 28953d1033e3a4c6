#include "core/engine/history/recording.h"

#include "core/engine/simulation.h"

#include <ranges>

namespace roam {
namespace {

using Reading = TimeSeries::Reading;

bool isSameValue(double a, double b)
{
    return a == b || (std::isnan(a) && std::isnan(b));
}

/// Keeps the lowest and highest reading of each of `bucketCount` equal stretches of time.
std::vector<Reading> thinned(std::span<const Reading> readings, Tick bucketCount)
{
    const Tick bucketTicks = (readings.back().tick - readings.front().tick) / bucketCount + 1;
    std::vector<Reading> kept;
    while (!readings.empty()) {
        const Tick end = nextMultiple(readings.front().tick, bucketTicks);
        const auto next = std::ranges::lower_bound(readings, end, {}, &Reading::tick);
        auto [low, high] = std::ranges::minmax_element(readings.begin(), next, {}, &Reading::value);
        kept.push_back(*std::min(low, high));
        if (low != high) {
            kept.push_back(*std::max(low, high));
        }
        readings = {next, readings.end()};
    }
    return kept;
}

} // namespace

const Event& EventLog::at(std::size_t number) const
{
    return (*m_pages[(number - m_first) / pageSize])[number % pageSize];
}

std::size_t EventLog::firstFrom(Tick tick) const
{
    const auto numbers = std::views::iota(m_first, m_end);
    return *std::ranges::partition_point(
        numbers, [&](std::size_t number) { return at(number).tick < tick; });
}

void EventLog::append(const Event& event)
{
    if (m_end % pageSize == 0) {
        m_pages.emplace_back();
    }
    m_pages.back().edit().push_back(event);
    if (++m_end - m_first > m_limit) {
        m_pages.erase(m_pages.begin());
        m_first += pageSize;
    }
}

void EventLog::dropFrom(Tick tick)
{
    m_end = firstFrom(tick);
    m_pages.resize((m_end - m_first + pageSize - 1) / pageSize);
    if (m_end % pageSize != 0) {
        m_pages.back().edit().resize(m_end % pageSize);
    }
}

void TimeSeries::append(Tick tick, double value)
{
    std::vector<Reading>& points = m_readings.edit();
    // Only the two ends of a run of equal values are kept.
    if (points.size() >= 2 && isSameValue(points.back().value, value) &&
        isSameValue(points[points.size() - 2].value, value)) {
        points.pop_back();
    }
    points.push_back({tick, value});
    if (points.size() > maxPoints) {
        constexpr std::size_t keptExact = maxPoints / 4;
        std::vector<Reading> fewer =
            thinned(std::span(points).first(points.size() - keptExact), maxPoints / 8);
        fewer.insert(fewer.end(), points.end() - keptExact, points.end());
        points = std::move(fewer);
    }
}

void TimeSeries::dropFrom(Tick tick)
{
    std::erase_if(m_readings.edit(), [&](const Reading& reading) { return reading.tick >= tick; });
}

const TimeSeries* Recording::series(std::string_view name) const
{
    const auto found = m_timeSeries.find(name);
    return found != m_timeSeries.end() ? &found->second : nullptr;
}

std::vector<std::size_t> Recording::skippedInputs() const
{
    std::vector<std::size_t> indices;
    indices.reserve(m_skipped.size());
    for (const Event& event : m_skipped) {
        indices.push_back(static_cast<std::size_t>(event.value));
    }
    return indices;
}

void Recording::addAfter(Tick tick, const Recorder& reports)
{
    for (const Event& event : reports.events) {
        if (event.tick > tick) {
            m_events.append(event);
            if (!event.kind->routine) {
                m_marks.append(event);
            }
            if (event.kind == &inputSkipped) {
                m_skipped.push_back(event);
            }
        }
    }
    for (const Sample& sample : reports.samples) {
        if (sample.tick > tick) {
            addReading(sample.metric->key(), sample.tick, sample.value);
        }
    }
}

void Recording::addReading(std::string_view name, Tick tick, double value)
{
    auto found = m_timeSeries.find(name);
    if (found == m_timeSeries.end()) {
        found = m_timeSeries.emplace(name, TimeSeries()).first;
    }
    found->second.append(tick, value);
}

void Recording::dropFrom(Tick tick)
{
    m_events.dropFrom(tick);
    m_marks.dropFrom(tick);
    std::erase_if(m_skipped, [&](const Event& event) { return event.tick >= tick; });
    for (auto& [name, series] : m_timeSeries) {
        series.dropFrom(tick);
    }
    std::erase_if(m_timeSeries, [](const auto& entry) { return entry.second.readings().empty(); });
}

std::size_t Recording::bytes() const
{
    const std::size_t events = m_events.end() - m_events.first() + m_marks.end() - m_marks.first();
    return events * sizeof(Event) + m_timeSeries.size() * TimeSeries::maxPoints * sizeof(Reading);
}

} // namespace roam
