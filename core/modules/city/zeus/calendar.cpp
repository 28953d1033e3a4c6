#include "core/modules/city/zeus/calendar.h"

#include "core/modules/city/model/game_speeds.h"

namespace roam::zeus {
namespace {

constexpr double ticksPerDay = 1.0 * ticksPerFrame * framesPerCycle / daysPerCycle;

/// Each part counts from 1.
struct Date {
    explicit Date(Tick tick)
        : frame(tick / ticksPerFrame),
          year(frame / framesPerYear + 1),
          month(frame % framesPerYear / framesPerMonth + 1),
          day(frame % framesPerMonth * daysPerCycle / framesPerCycle + 1)
    {
    }

    Tick frame;
    Tick year;
    Tick month;
    Tick day;
};

TimeScale dateScale()
{
    constexpr Tick cycle = framesPerCycle * ticksPerFrame;
    return {
        {cycle, 2 * cycle, 4 * cycle, 8 * cycle, 16 * cycle, 48 * cycle, 96 * cycle, 192 * cycle},
        [](Tick tick) {
            const Date date(tick);
            return msg("Year %1, month %2, day %3", date.year, date.month, date.day);
        },
        [](Tick tick) {
            const Date date(tick);
            if (date.frame % framesPerYear == 0) {
                return msg("Year %1", date.year);
            }
            return date.frame % framesPerMonth == 0 ? msg("Month %1", date.month)
                                                    : msg("day %1", date.day);
        }};
}

Message briefDate(Tick tick)
{
    const Date date(tick);
    return msg("Y%1 M%2 D%3", date.year, date.month, date.day);
}

std::vector<DatePart> dateParts()
{
    return {
        {msg("year"), ticksPerFrame * framesPerYear},
        {msg("month"), ticksPerFrame * framesPerMonth, 1, framesPerYear / framesPerMonth},
        {msg("day"), ticksPerDay, 1, framesPerMonth / framesPerCycle * daysPerCycle, ticksPerFrame},
        {msg("frame"), ticksPerFrame, 0}};
}

TimeScale frameScale()
{
    return {{ticksPerFrame},
            [](Tick tick) { return msg("Frame %1", tick / ticksPerFrame); },
            [](Tick tick) { return msg("%1 f", tick / ticksPerFrame); }};
}

} // namespace

const Calendar& calendar()
{
    static const Calendar instance{.units = {{"f", ticksPerFrame},
                                             {"d", ticksPerDay},
                                             {"mo", ticksPerFrame * framesPerMonth},
                                             {"y", ticksPerFrame * framesPerYear}},
                                   .scales = {dateScale(), frameScale()},
                                   .speeds = city::gameSpeeds(ticksPerFrame),
                                   .usualRunLength = "1y",
                                   .dateParts = dateParts(),
                                   .axis = TimeAxis{msg("Time (game days)"), ticksPerDay},
                                   .briefText = briefDate};
    return instance;
}

} // namespace roam::zeus
