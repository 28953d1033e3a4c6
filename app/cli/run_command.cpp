#include "app/cli/output.h"
#include "app/cli/subcommands.h"
#include "core/engine/simulation.h"
#include "core/formats/open.h"

namespace roam::cli {
namespace {

struct Arguments {
    std::string file;
    std::string duration;
    std::optional<std::int64_t> seed;
    bool json = false;
};

Status run(const Arguments& arguments)
{
    Result<Scenario> scenario = openScenario(arguments.file);
    if (!scenario) {
        return fail(scenario.error());
    }
    const Result<Tick> end = parseDuration(arguments.duration, scenario->cityUnits());
    if (!end) {
        return fail(end.error().under("--for"));
    }
    scenario->scene.seed = arguments.seed.value_or(scenario->scene.seed);
    Simulation simulation(*scenario);
    simulation.runTo(*end);

    Value result =
        Value::Record{{"tick", simulation.tick()}, {"hash", hashText(simulation.hash())}};
    for (const Simulation::Lane& lane : simulation.lanes()) {
        result.set(lane.module->name(), lane.system->summary());
    }
    printResult(result, arguments.json);
    return {};
}

} // namespace

Subcommand runCommand()
{
    const auto arguments = std::make_shared<Arguments>();
    return {"run",
            "Simulate a map and print its hashes and a summary",
            "example:island --for 1mo --json",
            {fileOption(arguments->file),
             {"--for", "DURATION", "How long to run", &arguments->duration, true},
             {"--seed", "N", "Use this seed in place of the document's", &arguments->seed},
             jsonOption(arguments->json)},
            [arguments] { return run(*arguments); }};
}

} // namespace roam::cli
