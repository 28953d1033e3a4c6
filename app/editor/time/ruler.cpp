#include "app/editor/time/ruler.h"

#include "app/common/translation.h"
#include "core/engine/scenario.h"

#include <QCoreApplication>
#include <QDateTime>
#include <QLocale>
#include <QTimeZone>

namespace roam::editor {
namespace {

struct RulerWords {
    Q_DECLARE_TR_FUNCTIONS(Ruler)
};

constexpr Tick secondsPerDay = 86'400;
constexpr Tick ticksPerCycle = framesPerCycle * ticksPerFrame;

/// The first of `round` that is at least `min`, or else 1, 2 or 5 times the last and a power
/// of 10.
Tick roundSpacing(Tick min, Tick unit, std::initializer_list<Tick> round)
{
    for (const Tick count : round) {
        if (count * unit >= min) {
            return count * unit;
        }
    }
    return roundSpacing(min, unit * *std::prev(round.end()), {2, 5, 10});
}

Tick spacingFor(Ruler ruler, Tick min)
{
    switch (ruler) {
    case Ruler::Frames: return roundSpacing(min, ticksPerFrame, {1});
    case Ruler::CityDates: return roundSpacing(min, ticksPerCycle, {1, 2, 4, 8, 16, 48, 96, 192});
    case Ruler::Elapsed:
    case Ruler::Utc: break;
    }
    return roundSpacing(min, ticksPerSecond,
                        {1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 900, 1800, 3600, 7200, 10'800,
                         21'600, 43'200, secondsPerDay});
}

QString utcLabel(UtcSeconds time, const char* format)
{
    return QLocale().toString(QDateTime::fromSecsSinceEpoch(time, QTimeZone::utc()), format);
}

QString markLabel(Ruler ruler, Tick tick, Tick spacing, UtcSeconds startUtc)
{
    const Tick frame = tick / ticksPerFrame;
    const UtcSeconds time = startUtc + tick / ticksPerSecond;
    switch (ruler) {
    case Ruler::Frames: return RulerWords::tr("%1 f").arg(frame);
    case Ruler::CityDates:
        if (frame % framesPerYear == 0) {
            return RulerWords::tr("Year %1").arg(frame / framesPerYear + 1);
        }
        return frame % framesPerMonth == 0
                   ? RulerWords::tr("Month %1").arg(frame % framesPerYear / framesPerMonth + 1)
                   : RulerWords::tr("day %1").arg(frame % framesPerMonth * 2 / framesPerCycle + 1);
    case Ruler::Utc:
        if (time % secondsPerDay == 0) {
            return utcLabel(time, "d MMM");
        }
        return utcLabel(time, spacing < 60 * ticksPerSecond ? "HH:mm:ss" : "HH:mm");
    case Ruler::Elapsed: break;
    }
    return translated(elapsedText(tick)).remove(".0");
}

} // namespace

std::vector<RulerMark> rulerMarks(Ruler ruler, Tick from, Tick to, int maxMarks,
                                  UtcSeconds startUtc)
{
    const Tick spacing = spacingFor(ruler, (to - from) / std::max(maxMarks, 1));
    const Tick origin = ruler == Ruler::Utc ? -startUtc * ticksPerSecond : 0;
    std::vector<RulerMark> marks;
    for (Tick tick = origin + floorDiv(from - origin + spacing - 1, spacing) * spacing; tick <= to;
         tick += spacing) {
        marks.push_back({tick, markLabel(ruler, tick, spacing, startUtc)});
    }
    return marks;
}

QString timeText(Ruler ruler, Tick tick, UtcSeconds startUtc)
{
    switch (ruler) {
    case Ruler::Frames: return RulerWords::tr("Frame %1").arg(tick / ticksPerFrame);
    case Ruler::CityDates: return translated(cityDateText(tick));
    case Ruler::Utc: return utcLabel(startUtc + tick / ticksPerSecond, "yyyy-MM-dd HH:mm:ss 'UTC'");
    case Ruler::Elapsed: break;
    }
    return translated(elapsedText(tick));
}

std::vector<Ruler> rulersFor(const Scene& scene)
{
    if (cityUnitsOf(scene) == CityUnits::Allowed) {
        return {Ruler::CityDates, Ruler::Frames, Ruler::Elapsed, Ruler::Utc};
    }
    if (scene.isChart()) {
        return {Ruler::Utc, Ruler::Elapsed};
    }
    return {Ruler::Elapsed, Ruler::Utc};
}

} // namespace roam::editor
