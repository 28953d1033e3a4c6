#include "app/cli/output.h"
#include "app/cli/subcommands.h"
#include "app/cli/timed_scenario.h"
#include "core/engine/history/difference.h"
#include "core/engine/runner.h"

#include <fmt/core.h>

namespace roam::cli {
namespace {

struct CompareArguments {
    std::string file;
    std::string otherFile;
    RunLength length;
    bool json = false;
};

Status verify(const CompareArguments& arguments)
{
    const Result<TimedScenario> timed = arguments.length.open(arguments.file);
    if (!timed) {
        return fail(timed.error());
    }
    const Result<int> states = verifyScenario(timed->scenario, timed->end);
    if (!states) {
        return fail(states.error().inFile(arguments.file));
    }
    if (arguments.json) {
        printResult(Value::Record{{"tick", timed->end}, {"states_compared", *states}}, true);
    } else {
        print(fmt::format("The backward scrub agrees with the forward run at all {} states "
                          "compared, up to tick {}.\n",
                          *states, timed->end));
    }
    return {};
}

Value recordOf(const std::optional<Difference>& difference)
{
    const Difference shown = difference.value_or(Difference());
    const auto ifAny = [&](const Value& value) { return difference ? value : Value(); };
    return Value::Record{{"differs", difference.has_value()},
                         {"tick", ifAny(shown.tick)},
                         {"entity", ifAny(shown.entity.text())},
                         {"field", ifAny(shown.field)},
                         {"first", shown.first},
                         {"second", shown.second}};
}

Status diff(const CompareArguments& arguments)
{
    const Result<TimedScenario> first = arguments.length.open(arguments.file);
    const Result<TimedScenario> second = arguments.length.open(arguments.otherFile);
    if (!first || !second) {
        return fail(first ? second.error() : first.error());
    }
    const std::optional<Difference> difference =
        nextDifference(Simulation(first->scenario), Simulation(second->scenario), first->end);
    if (arguments.json || difference) {
        printResult(recordOf(difference), arguments.json);
    } else {
        print(fmt::format("No entity differs up to tick {}.\n", first->end));
    }
    if (difference) {
        return fail(difference->text(verbatim(arguments.file), verbatim(arguments.otherFile)),
                    msg("tick %1", difference->tick));
    }
    return {};
}

} // namespace

Subcommand verifyCommand()
{
    const auto arguments = std::make_shared<CompareArguments>();
    return {"verify",
            "Run forward, scrub backward, and exit with 1 at the first state that differs",
            "example:island --for 1mo",
            {fileOption(arguments->file), arguments->length.durationOption(),
             arguments->length.seedOption(), traceOption(arguments->length.trace),
             jsonOption(arguments->json)},
            [arguments] { return verify(*arguments); }};
}

Subcommand diffCommand()
{
    const auto arguments = std::make_shared<CompareArguments>();
    return {"diff",
            "Find the first tick, entity and field where two runs part; exit with 1 if they do",
            "before.roam after.roam --for 1y",
            {fileOption(arguments->file),
             {"OTHER", "", "The file to compare it with", &arguments->otherFile, true},
             arguments->length.durationOption(),
             arguments->length.seedOption(),
             jsonOption(arguments->json)},
            [arguments] { return diff(*arguments); }};
}

} // namespace roam::cli
