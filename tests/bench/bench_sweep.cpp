#include "core/engine/sweep_runner.h"
#include "core/formats/open.h"
#include "tests/bench/measure.h"

namespace {

using namespace roam;
using namespace roam::bench;

void timeSweep(const Experiment& experiment)
{
    const Scenario map = openScenario(experiment.map).value();
    const Sweep sweep = Sweep::plan(experiment, map).value();
    const auto secondsOn = [&](int threads) {
        return secondsOf([&] {
            const auto dropRow = [](const RunRow&) { return Status(); };
            runSweep(sweep, {.threads = threads, .onRow = dropRow})
                .map([] { return true; })
                .value();
        });
    };
    // In turn, so that a change in the machine's load falls on both.
    std::vector<double> one;
    std::vector<double> two;
    for (int round = 0; round < 5; ++round) {
        one.push_back(secondsOn(1));
        two.push_back(secondsOn(2));
    }
    const std::string name =
        fmt::format("{}, {} runs of {}", experiment.map, sweep.runCount(), experiment.duration);
    report(name + ": check", 1000 * secondsOf([&] { Sweep::plan(experiment, map).value(); }), "ms");
    report(name + ": one thread", percentile(one, 0.5), "s");
    report(name + ": two threads", percentile(two, 0.5), "s");
    report(name + ": speed-up", percentile(one, 0.5) / percentile(two, 0.5), "times", Goal::AtLeast,
           1.8);
}

} // namespace

int main()
{
    timeSweep({.map = "example:polis",
               .duration = "1y",
               .vary = {{"city.speed_value", "3..10"}, {"map.seed", "1..12"}},
               .collect = {"city.water_carrier.mean", "city.service_lapsed.count"}});
    timeSweep({.map = "example:island",
               .duration = "2min",
               .vary = {{"fauna.paging.radius", "1..4"}, {"map.seed", "1..16"}},
               .collect = {"fauna.animals_awake.mean", "streaming.resident_kib.max"}});
    for (const char* seeds : {"1..200", "1..2000"}) {
        timeSweep({.map = "example:brest-race",
                   .duration = "3h",
                   .vary = {{"sail.pilot.mode", "vmg, vbvmg"}, {"map.seed", seeds}},
                   .collect = {"sail.finish.min", "sail.grounding.count"}});
    }
}
