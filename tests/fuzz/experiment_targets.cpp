#include "core/experiments/experiment_file.h"
#include "core/experiments/factor_values.h"
#include "core/experiments/shard.h"
#include "tests/fuzz/targets.h"

namespace roam::fuzz {
namespace {

Seeds experimentSeeds()
{
    return {
        R"({"format": "roamscope-experiment", "version": 1, "map": "x", "for": "8s", "warm_up": "2f",
        "vary": [{"setting": "city.speed_value", "values": [4, 9]},
                 {"setting": "sail.boat.name of boat:7", "values": "a; \"b, c\""},
                 {"setting": "map.seed", "values": "1..3"}],
        "collect": ["city.walkers_out.mean", "boat:7.loch_nm", "player.moving"]})"};
}

bool runExperiment(std::string_view bytes)
{
    return readExperiment(fileHolding(bytes))
        .and_then(
            [](const Experiment& experiment) { return Sweep::plan(experiment, smallWorld()); })
        .and_then([](const Sweep& sweep) { return sweep.scenarioOf(sweep.runCount()); })
        .has_value();
}

Seeds factorSeeds()
{
    return {"4, 6, 8",
            "1..10, 20..100 step 20",
            "0.5..2.5 step 0.25",
            "on, off",
            "2026-06-20T06:00..2026-06-21T06:00 step 3h",
            R"(48.36,-4.46; "a; b"; "c..d")"};
}

bool runFactor(std::string_view bytes)
{
    using enum Parameter::Kind;
    bool isAccepted = false;
    for (const Parameter::Kind kind : {Integer, Real, Flag, Choice, Text, File}) {
        const Parameter setting{
            .kind = kind, .min = -1e9, .max = 1e9, .decimals = 2, .choices = {{"on"}, {"a b"}}};
        if (const Result<FactorValues> values = readFactorValues(bytes, setting)) {
            isAccepted = true;
            require(std::ranges::all_of(values->samples,
                                        [&](std::size_t i) { return i < values->all.size(); }));
        }
    }
    return isAccepted;
}

Seeds shardSeeds()
{
    const Shard shard{{"1.0", "00ff", 2, {"run", "name", "hash"}}};
    return {shardHeading(shard) + shardLine({1, "=1+1", "ab"}) + shardLine({2, 0.5, Value()})};
}

bool runShard(std::string_view bytes)
{
    return mergeShards({fileHolding(bytes)})
        .map([](const Shard& all) { return resultsCsv(all.sweep.columns, all.rows); })
        .has_value();
}

} // namespace

std::vector<Target> experimentTargets()
{
    return {{"experiment", experimentSeeds, runExperiment},
            {"factor", factorSeeds, runFactor},
            {"shard", shardSeeds, runShard}};
}

} // namespace roam::fuzz
