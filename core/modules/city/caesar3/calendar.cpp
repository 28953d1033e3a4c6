#include "core/modules/city/caesar3/calendar.h"

#include "core/modules/city/model/game_speeds.h"

#include <mutex>

namespace roam::caesar3 {
namespace {

constexpr Tick ticksPerMonth = Tick{ticksPerDay} * daysPerMonth;
constexpr Tick ticksPerYear = ticksPerMonth * monthsPerYear;

constexpr std::array<std::string_view, monthsPerYear> monthNames{
    translatable("Jan"), translatable("Feb"), translatable("Mar"), translatable("Apr"),
    translatable("May"), translatable("Jun"), translatable("Jul"), translatable("Aug"),
    translatable("Sep"), translatable("Oct"), translatable("Nov"), translatable("Dec")};

class DateWriter {
public:
    explicit DateWriter(const std::optional<GameDate>& start)
        : m_start(start.value_or(GameDate{.year = 1})), m_hasEra(start.has_value())
    {
    }

    /// "6 Dec"
    Message dayText(Tick tick) const
    {
        const Tick inYear = sinceNewYear(tick) % ticksPerYear;
        return msg("%1 %2", inYear % ticksPerMonth / ticksPerDay + 1,
                   lookUp(monthNames[inYear / ticksPerMonth]));
    }

    /// "6 Dec, AD 115"
    Message fullText(Tick tick) const { return msg("%1, %2", dayText(tick), yearText(tick)); }

    /// Marks that are whole years apart would all have the same day.
    Message markText(Tick tick) const
    {
        return tick % ticksPerYear == 0 ? yearText(tick).capitalized() : dayText(tick);
    }

private:
    Tick sinceNewYear(Tick tick) const
    {
        return std::max<Tick>(tick, 0) + m_start.month * ticksPerMonth +
               Tick{m_start.day} * ticksPerDay + m_start.clock;
    }

    Message yearText(Tick tick) const
    {
        const Tick year = m_start.year + sinceNewYear(tick) / ticksPerYear;
        if (!m_hasEra) {
            return msg("year %1", year);
        }
        return year < 0 ? msg("%1 BC", -year) : msg("AD %1", year);
    }

    GameDate m_start;
    bool m_hasEra;
};

Calendar makeCalendar(const DateWriter& dates)
{
    constexpr Tick day = ticksPerDay;
    const TimeScale byDate{{day, 2 * day, 4 * day, 8 * day, ticksPerMonth, 3 * ticksPerMonth,
                            6 * ticksPerMonth, ticksPerYear},
                           std::bind_front(&DateWriter::fullText, dates),
                           std::bind_front(&DateWriter::markText, dates)};
    const TimeScale byFrame{{1},
                            [](Tick tick) { return msg("Frame %1", tick); },
                            [](Tick tick) { return msg("%1 f", tick); }};
    return {.units = {{"f", 1}, {"d", day}, {"mo", ticksPerMonth}, {"y", ticksPerYear}},
            .scales = {byDate, byFrame},
            .speeds = gameSpeeds(1),
            .usualRunLength = "1y",
            .axis = TimeAxis{msg("Time (game days)"), day},
            .briefText = std::bind_front(&DateWriter::dayText, dates)};
}

} // namespace

const Calendar& calendarFrom(const std::optional<GameDate>& start)
{
    static std::mutex mutex;
    static std::map<std::optional<GameDate>, Calendar> byStart;
    const std::scoped_lock lock(mutex);
    const auto found = byStart.find(start);
    return found != byStart.end()
               ? found->second
               : byStart.emplace(start, makeCalendar(DateWriter(start))).first->second;
}

} // namespace roam::caesar3
