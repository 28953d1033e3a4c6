#include "core/base/time.h"

#include "core/base/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <regex>

namespace roam {

Result<Tick> parseDuration(std::string_view text, std::span<const TimeUnit> calendarUnits)
{
    std::vector<TimeUnit> units{{"t", 1},
                                {"s", ticksPerSecond},
                                {"min", 60 * ticksPerSecond},
                                {"h", 3600 * ticksPerSecond}};
    units.insert(units.begin() + 1, calendarUnits.begin(), calendarUnits.end());
    std::vector<std::string> known;
    known.reserve(units.size());
    for (const TimeUnit& unit : units) {
        known.emplace_back(unit.name);
    }

    const std::string words = lowered(trimmed(text));
    const std::size_t split = words.find_last_of("0123456789.") + 1;
    const Result<double> count = parseNumber(words.substr(0, split));
    const std::string_view unitName = trimmed(std::string_view(words).substr(split));
    if (!count || *count < 0 || unitName.empty()) {
        return fail(msg("\"%1\" is not a duration: give a number from 0 and a unit "
                        "(%2 or %3), such as 90s",
                        text, join({known.begin(), known.end() - 1}), known.back()));
    }
    const auto unit = std::ranges::find(units, unitName, &TimeUnit::name);
    if (unit == units.end()) {
        return fail(unknownName(msg("unit"), unitName, known));
    }
    if (*count * unit->ticks > static_cast<double>(longestRun)) {
        return fail(
            msg("\"%1\" is over the limit of %2 h", text, longestRun / ticksPerSecond / 3600));
    }
    return std::llround(*count * unit->ticks);
}

Message elapsedText(Tick tick)
{
    const Tick seconds = tick / ticksPerSecond;
    const Tick minutes = seconds / 60;
    const Tick hours = minutes / 60;
    if (hours == 0) {
        return verbatim(
            fmt::format("{}:{:02}.{}", minutes, seconds % 60, tick % ticksPerSecond / 6));
    }
    if (hours < 24) {
        return verbatim(fmt::format("{}:{:02}:{:02}", hours, minutes % 60, seconds % 60));
    }
    return msg("%1 d %2", hours / 24,
               fmt::format("{:02}:{:02}:{:02}", hours % 24, minutes % 60, seconds % 60));
}

Result<UtcSeconds> parseUtc(std::string_view text)
{
    using namespace std::chrono;
    // The groups are the year, month, day, hour, minute and second, then the zone's sign, hours and
    // minutes. A fraction of a second is dropped.
    static const std::regex iso8601(R"((\d{4})-(\d\d?)-(\d\d?))"
                                    R"((?:[t\s]*(\d\d?):(\d\d?)(?::(\d\d?)(?:\.\d*)?)?)"
                                    R"(\s*(?:z|([+-])(\d\d)(?::?([0-5]\d))?)?)?[t\s]*(?:utc)?)");
    constexpr std::size_t maxLength = 100; // std::regex overflows the stack on long texts.
    const std::string words = lowered(trimmed(text));
    if (std::smatch match; words.size() <= maxLength && std::regex_match(words, match, iso8601)) {
        const auto part = [&](int group) {
            return match[group].matched ? std::stoi(match[group]) : 0;
        };
        const year_month_day date = year(part(1)) / part(2) / part(3);
        const minutes zone = (hours(part(8)) + minutes(part(9))) * (match[7] == "-" ? -1 : 1);
        const auto time =
            sys_days(date) + hours(part(4)) + minutes(part(5)) + seconds(part(6)) - zone;
        // The zone must not take the time into a year that cannot be written and read again.
        if (date.ok() && part(4) < 24 && part(5) < 60 && part(6) <= 61 &&
            time >= sys_days(year(1000) / 1 / 1) && time < sys_days(year(10'000) / 1 / 1)) {
            return time.time_since_epoch().count();
        }
    }
    return fail(msg("\"%1\" is not an ISO 8601 time, such as 2026-01-01T12:00:00Z", text));
}

std::string utcText(UtcSeconds time)
{
    using namespace std::chrono;
    const sys_seconds moment{seconds(time)};
    const sys_days midnight = floor<days>(moment);
    const year_month_day date(midnight);
    const hh_mm_ss clock(moment - midnight);
    return fmt::format("{:04}-{:02}-{:02}T{:02}:{:02}:{:02}Z", static_cast<int>(date.year()),
                       static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day()),
                       clock.hours().count(), clock.minutes().count(), clock.seconds().count());
}

} // namespace roam
