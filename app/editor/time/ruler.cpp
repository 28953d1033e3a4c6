#include "app/editor/time/ruler.h"

#include "app/common/translation.h"
#include "core/engine/calendars.h"
#include "core/engine/modules.h"

#include <QDateTime>
#include <QLocale>
#include <QTimeZone>

namespace roam::editor {
namespace {

constexpr Tick secondsPerDay = 86'400;
constexpr std::array<Tick, 18> roundSeconds{1,    2,    5,      10,     15,     30,
                                            60,   120,  300,    600,    900,    1800,
                                            3600, 7200, 10'800, 21'600, 43'200, secondsPerDay};

/// Returns the first of `counts` units that is at least `min` ticks, or else the last of them times
/// 2, 5, 10, 20 and so on.
Tick roundSpacing(Tick min, Tick unit, std::span<const Tick> counts)
{
    for (const Tick count : counts) {
        if (count * unit >= min) {
            return count * unit;
        }
    }
    return roundSpacing(min, unit * counts.back(), std::array<Tick, 3>{2, 5, 10});
}

QString utcLabel(UtcSeconds time, const char* format)
{
    return QLocale().toString(QDateTime::fromSecsSinceEpoch(time, QTimeZone::utc()), format);
}

} // namespace

Ruler Ruler::utc(UtcSeconds start)
{
    Ruler ruler;
    ruler.m_startUtc = start;
    return ruler;
}

Ruler Ruler::of(const TimeScale& scale)
{
    Ruler ruler;
    ruler.m_scale = &scale;
    return ruler;
}

std::vector<Ruler> Ruler::allFor(const Scene& scene)
{
    std::vector<Ruler> rulers;
    for (const Calendar* calendar : calendarsOf(scene)) {
        std::ranges::transform(calendar->scales, std::back_inserter(rulers), of);
    }
    if (countsInSeconds(scene)) {
        rulers.emplace_back();
    }
    if (realUnitsOf(scene).utc) {
        rulers.insert(rulers.end() - (scene.isChart() ? 1 : 0), utc(scene.startUtc));
    }
    return rulers;
}

std::vector<Ruler::Mark> Ruler::marks(Tick from, Tick to, int maxMarks) const
{
    const Tick spacing = spacingOfAtLeast((to - from) / std::max(maxMarks, 1));
    const Tick origin = -m_startUtc.value_or(0) * ticksPerSecond;
    std::vector<Mark> found;
    for (Tick tick = origin + floorDiv(from - origin + spacing - 1, spacing) * spacing; tick <= to;
         tick += spacing) {
        found.push_back({tick, markLabel(tick, spacing)});
    }
    return found;
}

QString Ruler::text(Tick tick) const
{
    if (m_startUtc) {
        return utcLabel(*m_startUtc + tick / ticksPerSecond, "yyyy-MM-dd HH:mm:ss 'UTC'");
    }
    return translated(m_scale != nullptr ? m_scale->fullText(tick) : elapsedText(tick));
}

Tick Ruler::spacingOfAtLeast(Tick min) const
{
    return m_scale != nullptr ? roundSpacing(min, 1, m_scale->spacings)
                              : roundSpacing(min, ticksPerSecond, roundSeconds);
}

QString Ruler::markLabel(Tick tick, Tick spacing) const
{
    if (m_scale != nullptr) {
        return translated(m_scale->markText(tick));
    }
    if (!m_startUtc) {
        return text(tick).remove(".0");
    }
    const UtcSeconds time = *m_startUtc + tick / ticksPerSecond;
    if (time % secondsPerDay == 0) {
        return utcLabel(time, "d MMM");
    }
    return utcLabel(time, spacing < 60 * ticksPerSecond ? "HH:mm:ss" : "HH:mm");
}

} // namespace roam::editor
