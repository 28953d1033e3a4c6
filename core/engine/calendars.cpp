#include "core/engine/calendars.h"

#include "core/base/text.h"
#include "core/engine/modules.h"

namespace roam {

std::vector<const Calendar*> calendarsOf(const Scene& scene)
{
    std::vector<const Calendar*> calendars;
    for (const Module* module : modulesOf(scene)) {
        if (const Calendar* calendar = module->calendar(scene)) {
            calendars.push_back(calendar);
        }
    }
    return calendars;
}

bool countsInSeconds(const Scene& scene)
{
    return calendarsOf(scene).empty() ||
           std::ranges::any_of(modulesOf(scene), [&](const Module* module) {
               return module->hasRun() && module->calendar(scene) == nullptr;
           });
}

Message momentText(const Scene& scene, Tick tick)
{
    if (countsInSeconds(scene)) {
        return elapsedText(tick);
    }
    const Calendar& calendar = *calendarsOf(scene).front();
    return calendar.briefText ? calendar.briefText(tick) : calendar.scales.front().fullText(tick);
}

TimeAxis timeAxisOf(const Scene& scene, const Module* module)
{
    if (const Calendar* calendar = module != nullptr ? module->calendar(scene) : nullptr;
        calendar != nullptr && calendar->axis) {
        return *calendar->axis;
    }
    return scene.isChart() ? TimeAxis{msg("Time (h)"), 3600.0 * ticksPerSecond}
                           : TimeAxis{msg("Time (s)"), ticksPerSecond};
}

Result<Tick> parseDuration(std::string_view text, const Scene& scene)
{
    std::vector<TimeUnit> units;
    for (const Calendar* calendar : calendarsOf(scene)) {
        std::ranges::copy(calendar->units, std::back_inserter(units));
    }
    Result<Tick> ticks = parseDuration(text, units);
    for (const Module* module : simulationModules(*scene.registry)) {
        if (const Calendar* calendar = module->calendar(scene);
            !ticks && !scene.hasModule(module->name()) && calendar != nullptr &&
            parseDuration(text, calendar->units)) {
            return fail(msg("\"%1\" is in %2 time, and there is no %2 here: use t, s, min or h",
                            text, nounFor(module->name())));
        }
    }
    return ticks;
}

} // namespace roam
