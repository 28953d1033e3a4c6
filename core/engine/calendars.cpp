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
