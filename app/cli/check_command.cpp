#include "app/cli/output.h"
#include "app/cli/problem_warnings.h"
#include "app/cli/subcommands.h"
#include "core/document/open.h"
#include "core/engine/modules.h"
#include "core/registry/built_in_registry.h"

namespace roam::cli {
namespace {

struct CheckArguments {
    std::string file;
    bool json = false;
};

Value problemRecord(const Problem& problem)
{
    Value::List entities;
    if (problem.entity) {
        entities.emplace_back(problem.entity.text());
    }
    for (const EntityId other : problem.otherEntities) {
        entities.emplace_back(other.text());
    }
    return Value::Record{{"kind", problem.kind},
                         {"text", problem.text.english()},
                         {"entities", std::move(entities)}};
}

Status printProblems(const std::vector<Problem>& problems, const CheckArguments& arguments)
{
    if (arguments.json) {
        Value::List records;
        std::ranges::transform(problems, std::back_inserter(records), problemRecord);
        printResult(Value::Record{{"problems", std::move(records)}}, true);
    } else if (problems.empty()) {
        printLine("No problems found");
    } else {
        for (const Problem& problem : problems) {
            printLine(problem.text.english());
        }
    }
    return problems.empty()
               ? Status()
               : fail(Error{plural("%n problem(s)", problems.size())}.inFile(arguments.file));
}

} // namespace

Subcommand checkCommand()
{
    const auto arguments = std::make_shared<CheckArguments>();
    return {"check",
            "List a map's problems, as the window does, and exit with 1 if it has any",
            "example:brest-race --json",
            {fileOption(arguments->file), jsonOption(arguments->json)},
            [arguments] {
                return openScenario(builtInRegistry(), arguments->file, warn)
                    .and_then([&](const Scenario& map) {
                        noteAssumptions(map.scene);
                        return printProblems(problemsOf(map.scene, modulesOf(map.scene)),
                                             *arguments);
                    });
            }};
}

} // namespace roam::cli
