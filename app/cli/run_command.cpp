#include "app/cli/output.h"
#include "app/cli/problem_warnings.h"
#include "app/cli/subcommands.h"
#include "app/cli/timed_scenario.h"
#include "app/cli/track_output.h"
#include "core/base/split.h"
#include "core/base/text.h"
#include "core/document/event_file.h"
#include "core/document/named_files.h"
#include "core/engine/modules.h"
#include "core/engine/runner.h"
#include "core/modules/trace/vocabulary.h"
#include "core/registry/built_in_registry.h"

#include <filesystem>
#include <set>

namespace roam::cli {
namespace {

struct RunArguments {
    std::string file;
    RunLength length;
    std::optional<std::string> modules;
    std::int64_t threads = 1;
    std::vector<std::string> breaks;
    std::optional<std::string> eventsFile;
    TrackOutput tracks;
    ProblemWarnings problems;
    bool json = false;
};

/// Returns the modules that --modules names, in the engine's order rather than the list's.
Result<std::vector<const Module*>> chosenModules(const Scene& scene, const std::string& list)
{
    const std::vector<const Module*> all = simulationModules(builtInRegistry());
    std::set<const Module*> leftOut(all.begin(), all.end());
    std::vector<const Module*> modules = modulesOf(scene);
    for (const std::string_view name : splitAt(list, ",")) {
        if (std::ranges::any_of(modules, [&](const Module* module) {
                return module->purpose() == Module::Purpose::Recording && module->name() == name;
            })) {
            continue; // It always runs, since the others may follow it.
        }
        const Result<const Module*> module = findModule(builtInRegistry(), name);
        if (!module) {
            return fail(module.error().under("--modules"));
        }
        if (!scene.hasModule((*module)->name())) {
            warn(msg("this map has no \"%1\" module", (*module)->name()));
        }
        leftOut.erase(*module);
    }
    std::erase_if(modules, [&](const Module* module) { return leftOut.contains(module); });
    return modules;
}

/// Neither file need exist.
bool nameOneFile(const std::string& first, const std::string& second)
{
    const auto resolved = [](const std::string& path) {
        std::error_code failure;
        const std::filesystem::path whole = std::filesystem::absolute(path, failure);
        const std::filesystem::path canonical = std::filesystem::weakly_canonical(whole, failure);
        return failure ? whole : canonical;
    };
    return resolved(first) == resolved(second);
}

Status checkRunOutputs(const TimedScenario& timed, const RunArguments& arguments,
                       const std::vector<const Module*>& running)
{
    const std::optional<std::string>& events = arguments.eventsFile;
    const std::optional<std::string>& tracks = arguments.tracks.file;
    if (!events && !tracks) {
        return {};
    }
    if (events && tracks && nameOneFile(*events, *tracks)) {
        return fail(msg("--events and --tracks name the same file"));
    }
    std::vector<std::string> inputs = filesNamedBy(timed.scenario, arguments.file);
    inputs.push_back(arguments.file);
    return checkOutputOption("--events", events, nullptr, inputs).and_then([&] {
        return arguments.tracks.check(timed, running, inputs);
    });
}

/// A run that could not stop would look like a game that has no fault.
Status checkTraceCanBreak(const TimedScenario& timed, const Condition& condition)
{
    const std::optional<Replay>& replay = timed.scenario.scene.replay;
    if (!replay) {
        return {};
    }
    if (const Tick first = replay->play->nextTick(-1); first > timed.end) {
        return fail(first == never ? msg("the trace has no rows")
                                   : msg("the run ends before the trace's first row, at %1",
                                         elapsedText(first)));
    }
    const auto needsCamera = [](const Clause& clause) {
        const auto* happens = std::get_if<Clause::Happens>(&clause.test);
        return clause.field() == "on_screen" ||
               (happens != nullptr &&
                (happens->event == trace::popIn.name || happens->event == trace::popOut.name));
    };
    return std::ranges::any_of(condition.clauses(), needsCamera) && !replay->play->cameraAt(never)
               ? fail(msg("the trace has no camera, so nothing in it is ever on screen"))
               : Status();
}

Result<RunOptions> optionsFor(const TimedScenario& timed, const RunArguments& arguments)
{
    const Scene& scene = timed.scenario.scene;
    const auto modules =
        arguments.modules ? chosenModules(scene, *arguments.modules) : modulesOf(scene);
    if (!modules) {
        return fail(modules.error());
    }
    if (const Status status = checkThreads(arguments.threads).and_then([&] {
            return checkRunOutputs(timed, arguments, *modules);
        });
        !status) {
        return fail(status.error());
    }
    RunOptions options{.end = timed.end,
                       .modules = *modules,
                       .threads = static_cast<int>(arguments.threads),
                       .onWarning = warn};

    // A condition on a module that is not run could never fire. Conditions are therefore parsed
    // without those modules, so that their names are reported as unknown.
    Scene running = scene;
    for (const Module* module : modulesOf(scene)) {
        if (std::ranges::find(*modules, module) == modules->end()) {
            running.removeModule(module->name());
        }
    }
    for (const std::string& text : arguments.breaks) {
        Result<Condition> condition = parseCondition(text, running);
        if (!condition) {
            return fail(condition.error().cause, msg("--break %1", condition.error().place));
        }
        if (const Status status = checkTraceCanBreak(timed, *condition); !status) {
            return fail(status.error().cause, msg("--break %1", text));
        }
        options.breaks.push_back(std::move(*condition));
    }
    return options;
}

Value resultOf(const RunOutcome& outcome)
{
    const Simulation& simulation = outcome.simulation;
    Value hashes = Value::Record();
    std::vector<const Module*> reported = modulesOf(simulation.scene());
    std::erase_if(reported, [&](const Module* module) {
        return !module->hasRun() || simulation.system(module->name()) == nullptr;
    });
    for (const Module* module : reported) {
        hashes.set(module->name(),
                   hashText(Simulation::hashOf(*simulation.system(module->name()))));
    }
    const std::optional<Hit>& hit = outcome.stoppedBy;
    Value result =
        Value::Record{{"tick", simulation.tick()},
                      {"hash", hashText(simulation.hash())},
                      {"module_hashes", std::move(hashes)},
                      {"stopped_by", hit ? Value(hit->condition) : Value()},
                      {"stopped_entity", hit && hit->entity ? Value(hit->entity.text()) : Value()}};
    for (const Module* module : reported) {
        result.set(module->name(), simulation.system(module->name())->summary());
    }
    return result;
}

Status run(const TimedScenario& timed, const RunArguments& arguments)
{
    Result<RunOptions> options = optionsFor(timed, arguments);
    if (!options) {
        return fail(options.error());
    }
    arguments.problems.print(timed.scenario.scene, options->modules);
    std::optional<EventFile> events;
    if (arguments.eventsFile) {
        events.emplace(*arguments.eventsFile, timed.scenario.scene.frame);
        options->onEvents = [&](std::span<const Event> batch) { return events->write(batch); };
    }
    const Result<RunOutcome> outcome = runScenario(timed.scenario, *options);
    if (!outcome) {
        return fail(outcome.error());
    }
    if (Status written = (events ? events->finish() : Status()).and_then([&] {
            return arguments.tracks.write(timed.scenario, outcome->simulation.tick());
        });
        !written) {
        return written;
    }
    noteAssumptions(timed.scenario.scene);
    printResult(resultOf(*outcome), arguments.json);
    if (const std::optional<Hit>& hit = outcome->stoppedBy) {
        return fail(Error{msg("stopped by \"%1\": %2", hit->condition, hit->detail),
                          msg("tick %1", hit->tick), arguments.file});
    }
    return {};
}

} // namespace

Subcommand runCommand()
{
    const auto arguments = std::make_shared<RunArguments>();
    return {
        "run",
        "Simulate a map, and print its hashes and a summary of each module",
        "example:linear-city --for 3y --break service_lapsed --json",
        {fileOption(arguments->file),
         arguments->length.durationOption(),
         arguments->length.seedOption(),
         traceOption(arguments->length.trace),
         {"--modules", "LIST", "Run only these of city,sail,fauna,streaming; a trace always plays",
          &arguments->modules},
         {"--threads", "N", "Share the modules among threads; the results are the same",
          &arguments->threads},
         arguments->length.cacheOption(),
         {"--break", "CONDITION",
          "Stop and exit with 1 at EVENT or ENTITY.FIELD OP NUMBER; may be repeated",
          &arguments->breaks},
         {"--events", "OUT.jsonl", "Write every event, one JSON object a line",
          &arguments->eventsFile},
         arguments->tracks.fileOption(),
         arguments->tracks.boatOption(),
         arguments->problems.option(),
         jsonOption(arguments->json)},
        [arguments] {
            return arguments->length.open(arguments->file)
                .and_then([&](const TimedScenario& timed) { return run(timed, *arguments); });
        },
        {},
        [arguments] { return arguments->tracks.checkUsage(); }};
}

} // namespace roam::cli
