#include "app/cli/output.h"
#include "app/cli/subcommands.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/document/convert.h"
#include "core/document/named_files.h"
#include "core/document/open.h"
#include "core/engine/map_edits.h"
#include "core/engine/modules.h"
#include "core/experiments/factor_values.h"
#include "core/experiments/variables.h"
#include "core/registry/built_in_registry.h"

namespace roam::cli {
namespace {

struct SolveArguments {
    std::string file;
    std::optional<std::string> solver;
    std::vector<std::string> assignments;
    std::optional<std::string> area;
    std::optional<std::int64_t> threads;
    std::optional<std::string> out;
    bool json = false;
};

/// The item of `items` with this id, in any letter case.
template <class Item>
Result<Item> findById(const Message& what, std::string_view id, const std::vector<Item>& items)
{
    std::vector<std::string> known;
    for (const Item& item : items) {
        if (item.id == lowered(trimmed(id))) {
            return item;
        }
        known.push_back(item.id);
    }
    return fail(unknownName(what, id, known));
}

Value solverList(const std::vector<Solver>& solvers)
{
    Value::List list;
    for (const Solver& solver : solvers) {
        Value::List parameters;
        for (const Parameter& parameter : solver.parameters) {
            parameters.emplace_back(Value::Record{{"name", parameter.id},
                                                  {"value", parameter.value},
                                                  {"choices", toValue(choiceNames(parameter))}});
        }
        list.emplace_back(Value::Record{{"name", solver.id},
                                        {"label", solver.label.english()},
                                        {"parameters", std::move(parameters)}});
    }
    return Value::Record{{"solvers", std::move(list)}};
}

void printSolvers(const std::vector<Solver>& solvers)
{
    if (solvers.empty()) {
        printLine("This map has no solver.");
    }
    for (const Solver& solver : solvers) {
        printLine(solver.id + ": " + solver.label.english());
        for (const Parameter& parameter : solver.parameters) {
            printLine("  " + parameter.id + " = " + parameter.value.text());
            printLine("    takes " + domainText(parameter).english());
        }
    }
}

/// Parses a value in the syntax of `sweep --vary`. Only a MultiChoice takes more than one.
Result<Value> parseParameterValue(Parameter parameter, const std::string& text)
{
    const bool takesList = parameter.kind == Parameter::Kind::MultiChoice;
    parameter.kind = takesList ? Parameter::Kind::Choice : parameter.kind;
    return readFactorValues(text, parameter)
        .and_then([&](const FactorValues& values) -> Result<Value> {
            if (takesList) {
                return values.all;
            }
            return values.all.size() == 1 ? Result<Value>(values.all.front())
                                          : fail(msg("takes one value"));
        });
}

Status assign(const Solver& solver, const std::string& assignment, Question& question)
{
    const std::size_t equals = assignment.find('=');
    if (equals == std::string::npos) {
        return fail(msg("\"%1\" is not NAME=VALUE", assignment));
    }
    return findById(msg("parameter"), assignment.substr(0, equals), solver.parameters)
        .and_then([&](const Parameter& parameter) {
            return parseParameterValue(parameter, assignment.substr(equals + 1))
                .map([&](const Value& value) { question.values.set(parameter.id, value); })
                .map_error(
                    [&](const Error& error) { return Error{error.cause, verbatim(parameter.id)}; });
        });
}

Result<Question> questionOf(const SolveArguments& arguments, const Solver& solver,
                            const Scenario& scenario)
{
    const Scene& scene = scenario.scene;
    Question question = solver.defaultQuestion();
    question.inputs = scenario.inputs;
    for (const std::string& assignment : arguments.assignments) {
        if (const Status status = assign(solver, assignment, question); !status) {
            return fail(status.error().text(), "--set");
        }
    }
    if (arguments.area) {
        const Result<TileRect> area = solver.areaLabel.empty()
                                          ? fail(msg("this solver takes no area"), "--area")
                                          : parseArea(*arguments.area);
        if (!area) {
            return fail(area.error());
        }
        question.area = *area;
    }
    return (solver.check ? solver.check(scene, question) : Status()).map([&] { return question; });
}

Value solutionsRecord(const SolverResult& result)
{
    Value::List solutions;
    for (const Solution& solution : result.solutions) {
        Value::List lines;
        for (const Message& line : solution.lines) {
            lines.emplace_back(line.english());
        }
        solutions.emplace_back(
            Value::Record{{"title", solution.title.english()}, {"lines", std::move(lines)}});
    }
    return Value::Record{{"conclusion", result.conclusion.english()},
                         {"solutions", std::move(solutions)}};
}

void printSolutions(const SolverResult& result)
{
    for (const Solution& solution : result.solutions) {
        printLine(solution.title.english());
        for (const Message& line : solution.lines) {
            printLine("  " + line.english());
        }
    }
    printLine(result.conclusion.english());
}

Status saveWithBest(Scenario scenario, const SolverResult& result, const SolveArguments& arguments)
{
    if (result.solutions.empty()) {
        warn(msg("there is no solution to apply, so the map is saved as it is"));
    } else if (const CheckResult applied =
                   commandFor(result.solutions.front()).applyTo(scenario.scene);
               !applied) {
        return fail(applied.reason);
    }
    return saveScenario(scenario, *arguments.out, warn, arguments.file);
}

Status solveOn(const Scenario& scenario, const Solver& solver, const SolveArguments& arguments)
{
    const Registry& registry = *scenario.scene.registry;
    // The map itself is not among the inputs here, so --out may replace it.
    const Result<Question> question =
        checkThreads(arguments.threads.value_or(1))
            .and_then(
                [&] { return arguments.out ? checkMapName(registry, *arguments.out) : Status(); })
            .and_then([&] {
                return checkOutputOption("--out", arguments.out,
                                         formatForName(registry, arguments.out.value_or("")),
                                         filesNamedBy(scenario));
            })
            .and_then([&] { return questionOf(arguments, solver, scenario); });
    if (!question) {
        return fail(question.error());
    }
    if (!scenario.inputs.empty() && !solver.replaysRun) {
        warn(msg("the search sees the map as it is before its Live edits"));
    }
    const Search search{static_cast<int>(arguments.threads.value_or(coreCount()))};
    const SolverResult result =
        *solver.solve(scenario.scene, *question, search, [](const SolverResult& /*soFar*/) {});
    return (arguments.out ? saveWithBest(scenario, result, arguments) : Status()).map([&] {
        if (arguments.json) {
            printResult(solutionsRecord(result), true);
        } else {
            printSolutions(result);
        }
    });
}

Status solve(const SolveArguments& arguments)
{
    return openScenario(builtInRegistry(), arguments.file, warn)
        .and_then([&](const Scenario& scenario) -> Status {
            const std::vector<Solver> solvers = solversOf(scenario.scene);
            if (!arguments.solver) {
                if (arguments.json) {
                    printResult(solverList(solvers), true);
                } else {
                    printSolvers(solvers);
                }
                return {};
            }
            if (solvers.empty()) {
                return fail(
                    Error{msg("no module of this map has a solver")}.inFile(arguments.file));
            }
            return findById(msg("solver"), *arguments.solver, solvers)
                .and_then(
                    [&](const Solver& solver) { return solveOn(scenario, solver, arguments); });
        });
}

} // namespace

Subcommand solveCommand()
{
    const auto arguments = std::make_shared<SolveArguments>();
    return {.name = "solve",
            .summary = "Run any search of the Advisor tab, or list those that a map has",
            .example = "example:linear-city places --set type=infirmary",
            .options =
                {fileOption(arguments->file),
                 {"SOLVER", "", "The search to run; leave it out to list them", &arguments->solver},
                 {"--set", "NAME=VALUE", "Give a parameter a value; may be repeated",
                  &arguments->assignments},
                 {"--area", "X,Y,WIDTH,HEIGHT", "The region to search (the whole map)",
                  &arguments->area},
                 {"--threads", "N", "The results are the same for any number (one for each core)",
                  &arguments->threads},
                 {"--out", "FILE", "Save the map with the best solution applied", &arguments->out},
                 jsonOption(arguments->json)},
            .run = [arguments] { return solve(*arguments); },
            .checkUsage =
                [arguments] {
                    const bool needsSolver =
                        !arguments->assignments.empty() || arguments->area || arguments->out;
                    return needsSolver && !arguments->solver
                               ? fail(msg("--set, --area and --out need a SOLVER"))
                               : Status();
                }};
}

} // namespace roam::cli
