#include "core/base/random.h"
#include "core/engine/breakpoints/breakpoint_monitor.h"
#include "core/engine/history/timeline.h"
#include "core/modules/city/zeus/calendar.h"
#include "tests/bench/large_city.h"
#include "tests/bench/measure.h"

namespace {

using namespace roam;
using namespace roam::bench;

constexpr Tick year = zeus::framesPerYear * zeus::ticksPerFrame;

void timeSeeks(Timeline& timeline, std::string_view when, std::optional<double> targetMs)
{
    RandomStream random{1};
    std::vector<double> seeks;
    std::vector<double> stepsBack;
    for (int i = 0; i < 200; ++i) {
        const Tick tick = random.between(zeus::ticksPerFrame, static_cast<int>(timeline.horizon()));
        seeks.push_back(1000 * secondsOf([&] { timeline.seek(tick); }));
        stepsBack.push_back(1000 * secondsOf([&] { timeline.seek(tick - zeus::ticksPerFrame); }));
    }
    for (const auto& [what, times] : {std::pair{"seek", seeks}, {"step back", stepsBack}}) {
        const std::string label = fmt::format("{}: {}, worst of 200", when, what);
        report(fmt::format("{}: {}, median", when, what), percentile(times, 0.5), "ms");
        if (targetMs) {
            report(label, percentile(times, 1), "ms", Goal::AtMost, *targetMs);
        } else {
            report(label, percentile(times, 1), "ms");
        }
    }
}

/// None of these conditions fires, so each reads its field from every entity after every frame.
void timeBreakpoints()
{
    Simulation warm(largeCity());
    warm.runTo(year / 4);
    const auto secondsWith = [&](const std::vector<Condition>& conditions) {
        Simulation simulation = warm;
        BreakpointMonitor monitor(conditions, simulation);
        return secondsOf([&] {
            while (simulation.tick() < year / 2) {
                simulation.runTo(monitor.nextCheck(simulation));
                monitor.check(simulation, {});
            }
        });
    };
    const double plain = secondsWith({});
    for (const char* text :
         {"walker.frame > 100000", "walker.type changes", "house.healer > 999"}) {
        report(fmt::format("Breakpoint {}, against a plain run", text),
               secondsWith({parseCondition(text, warm.scene()).value()}) / plain, "times",
               Goal::AtMost, 8);
    }
}

} // namespace

int main()
{
    timeBreakpoints();
    Timeline timeline{Revision(largeCity())};
    const double before = heapMib();
    report("History: playing a year of the large city", secondsOf([&] { timeline.seek(year); }),
           "s");
    report("History: walkers out",
           *timeline.now().runningModules().front().system->summary()["walkers_out"].number(), "");
    timeSeeks(timeline, "One year", 50);
    report("One year: heap taken by history", heapMib() - before, "MiB", Goal::AtMost, 256);

    timeline.seek(10 * year);
    timeSeeks(timeline, "Ten years", std::nullopt);
    report("Ten years: heap taken by history", heapMib() - before, "MiB", Goal::AtMost, 256);
}
