#include "core/document/open.h"
#include "core/experiments/sweep_runner.h"
#include "core/registry/built_in_registry.h"
#include "tests/bench/measure.h"

#include <sys/wait.h>
#include <unistd.h>

namespace {

using namespace roam;
using namespace roam::bench;

void run(const Sweep& sweep, int threads, ShardIndex share = {})
{
    const auto dropRow = [](const RunRow&) { return Status(); };
    runSweep(sweep, {.share = share, .threads = threads, .onRow = dropRow})
        .map([] { return true; })
        .value();
}

/// Processes share no memory, so this shows the best speed-up that two cores can give.
void runInTwoProcesses(const Sweep& sweep)
{
    const pid_t child = fork();
    run(sweep, 1, {child == 0 ? 2 : 1, 2});
    if (child == 0) {
        _exit(0);
    }
    waitpid(child, nullptr, 0);
}

void timeSweep(const Experiment& experiment)
{
    const Scenario map = openScenario(builtInRegistry(), experiment.map).value();
    const Sweep sweep = Sweep::plan(experiment, map).value();
    // The three are interleaved, so that a change in the machine's load affects them equally.
    std::vector<double> one;
    std::vector<double> two;
    std::vector<double> apart;
    for (int round = 0; round < 7; ++round) {
        one.push_back(secondsOf([&] { run(sweep, 1); }));
        two.push_back(secondsOf([&] { run(sweep, 2); }));
        apart.push_back(secondsOf([&] { runInTwoProcesses(sweep); }));
    }
    const std::string name =
        fmt::format("{}, {} runs of {}", experiment.map, sweep.runCount(), experiment.duration);
    report(name + ": check", 1000 * secondsOf([&] { Sweep::plan(experiment, map).value(); }), "ms");
    report(name + ": one thread", percentile(one, 0.5), "s");
    report(name + ": two threads", percentile(two, 0.5), "s");
    report(name + ": speed-up", percentile(one, 0.5) / percentile(two, 0.5), "times", Goal::AtLeast,
           1.8);
    report("  two processes with half each", percentile(one, 0.5) / percentile(apart, 0.5),
           "times");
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
