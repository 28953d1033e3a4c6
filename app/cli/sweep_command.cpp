#include "app/cli/experiment_names.h"
#include "app/cli/output.h"
#include "app/cli/problem_warnings.h"
#include "app/cli/subcommands.h"
#include "app/cli/timed_scenario.h"
#include "core/base/parallel.h"
#include "core/base/text.h"
#include "core/document/convert.h"
#include "core/document/named_files.h"
#include "core/document/open.h"
#include "core/engine/modules.h"
#include "core/experiments/experiment_file.h"
#include "core/experiments/experiment_formats.h"
#include "core/experiments/experiment_pack.h"
#include "core/experiments/sweep_journal.h"
#include "core/io/csv.h"
#include "core/io/files.h"
#include "core/io/paths.h"
#include "core/registry/built_in_registry.h"

#include <fmt/core.h>

#ifdef _WIN32

#include <io.h>
#else
#endif

namespace roam::cli {
namespace {

struct SweepArguments {
    std::string file;
    std::optional<std::string> trace;
    std::optional<std::string> duration;
    std::optional<std::string> warmUp;
    std::vector<std::string> vary;
    std::vector<std::string> collect;
    std::optional<std::string> shard;
    std::int64_t threads = coreCount();
    std::optional<std::string> out;
    bool restart = false;
    bool list = false;
    bool check = false;
    std::optional<std::string> saveAs;
    std::optional<std::int64_t> extract;
    std::optional<std::string> pack;
    ProblemWarnings problems;
    bool json = false;
};

Result<Experiment> experimentOf(const SweepArguments& arguments)
{
    Result<Experiment> experiment = isExperimentFile(builtInRegistry(), arguments.file)
                                        ? readExperiment(arguments.file)
                                        : Experiment{.map = arguments.file};
    if (!experiment) {
        return experiment;
    }
    experiment->duration = arguments.duration.value_or(experiment->duration);
    experiment->warmUp = arguments.warmUp ? arguments.warmUp : experiment->warmUp;
    if (arguments.trace) {
        experiment->trace = absolutePath(*arguments.trace, {});
    }
    for (const std::string& text : arguments.vary) {
        const std::size_t equals = text.find('=');
        experiment->vary.push_back({text.substr(0, equals), text.substr(equals + 1)});
    }
    std::ranges::copy(arguments.collect, std::back_inserter(experiment->collect));
    return experiment;
}

/// Refuses options that are malformed, missing, or would be ignored.
Status checkSweepUsage(const SweepArguments& arguments)
{
    const int modeCount = int{arguments.list} + int{arguments.check} +
                          int{arguments.saveAs.has_value()} + int{arguments.extract.has_value()} +
                          int{arguments.pack.has_value()};
    if (modeCount + int{arguments.shard.has_value()} > 1) {
        return fail(msg("give only one of --list, --check, --save, --pack, --extract and --shard"));
    }
    const bool isQuery = arguments.list || arguments.check;
    if (arguments.json && !isQuery) {
        return fail(msg("it goes with --list or --check; results are CSV"), "--json");
    }
    if (arguments.out && (isQuery || arguments.saveAs || arguments.pack)) {
        return fail(msg("it does not go with --list, --check, --save or --pack"), "--out");
    }
    if (arguments.restart && (!arguments.out || arguments.extract)) {
        return fail(msg("it goes with the --out of a sweep"), "--restart");
    }
    if (arguments.extract && !arguments.out) {
        return fail(msg("it needs --out, such as --out run.roam"), "--extract");
    }
    if (arguments.saveAs && suffixOf(*arguments.saveAs) != experimentSuffix) {
        return fail(msg("the name must end in .%1", experimentSuffix), "--save");
    }
    if (!arguments.duration && !arguments.list &&
        !isExperimentFile(builtInRegistry(), arguments.file)) {
        return fail(msg("--for is required with a map, such as --for 10min"));
    }
    for (const std::string& text : arguments.vary) {
        if (text.find('=') == std::string::npos) {
            return fail(msg("\"%1\" is not SETTING=VALUES, such as map.seed=1..10",
                            fmt::format("{:.80}", text)),
                        "--vary");
        }
    }
    const Result<ShardIndex> share =
        ShardIndex::parse(arguments.shard.value_or(ShardIndex().text()));
    return share ? Status() : fail(share.error().under("--shard"));
}

/// Runs a sweep, and prints each row as soon as it is ready.
Status sweepToOutput(const Sweep& sweep, const Shard& blank, bool asShard, SweepOptions options)
{
    print(asShard ? shardHeading(blank) : resultsCsv(blank.sweep.columns, {}));
    options.onRow = [&](const RunRow& row) {
        print(asShard ? shardLine(row) : csvRow(row));
        return std::fflush(stdout) == 0 ? Status() : fail(msg("the output could not be written"));
    };
    return runSweep(sweep, options);
}

std::string wholeShardText(const Shard& shard)
{
    std::string text = shardHeading(shard);
    for (const RunRow& row : shard.rows) {
        text += shardLine(row);
    }
    return text;
}

std::string journalOf(const std::string& out)
{
    return out + ".part";
}

/// Runs a sweep, and saves each row to a journal so that it can be resumed. The output file is
/// written only after the last row.
Status sweepToFile(const Sweep& sweep, const Shard& blank, const SweepArguments& arguments,
                   SweepOptions options)
{
    const std::string& out = *arguments.out;
    SweepJournal journal(journalOf(out));
    if (Status opened = journal.open(blank, arguments.restart ? SweepJournal::Earlier::Discard
                                                              : SweepJournal::Earlier::Keep);
        !opened) {
        return opened;
    }
    const Shard& shard = journal.shard();
    const auto progress = [&] {
        return plural("%1 of %n run(s) done", shard.fullSize(), shard.rows.size()).english();
    };
    if (!shard.rows.empty()) {
        fmt::print(stderr, "roamscope-cli: resuming with {}\n", progress());
    }
    options.alreadyDone = std::ssize(shard.rows);
    options.onRow = [&](RunRow row) {
        return journal.add(std::move(row)).map([&] { showProgress(progress()); });
    };
    const Status status = runSweep(sweep, options);
    showProgress({});
    return status
        .and_then([&] {
            return writeFile(out, arguments.shard ? wholeShardText(shard)
                                                  : resultsCsv(shard.sweep.columns, shard.rows));
        })
        .map([&] { journal.remove(); });
}

Status runShard(const Sweep& sweep, const SweepArguments& arguments)
{
    const ShardIndex share =
        arguments.shard ? ShardIndex::parse(*arguments.shard).value() : ShardIndex();
    const Shard blank{SweepIdentity::of(sweep), share};
    const SweepOptions options{.share = share, .threads = static_cast<int>(arguments.threads)};
    return arguments.out ? sweepToFile(sweep, blank, arguments, options)
                         : sweepToOutput(sweep, blank, arguments.shard.has_value(), options);
}

Status checkSweepOutputs(const Experiment& experiment, const Scenario& map,
                         const SweepArguments& arguments)
{
    if (!arguments.out && !arguments.saveAs) {
        return {};
    }
    std::vector<std::string> inputs = filesNamedBy(map, mapFileOf(experiment));
    std::ranges::copy(filesVariedBy(experiment, variablesOf(Simulation(map))),
                      std::back_inserter(inputs));
    inputs.push_back(mapFileOf(experiment));
    if (!arguments.out) { // An experiment may be saved over itself.
        return checkOutputOption("--save", arguments.saveAs, &experimentFormat(), inputs);
    }
    inputs.push_back(arguments.file);
    if (arguments.extract) {
        return checkOutputOption("--out", arguments.out,
                                 formatForName(builtInRegistry(), *arguments.out), inputs);
    }
    const FileFormat* format = arguments.shard ? &shardFormat() : nullptr;
    return checkOutputOption("--out", arguments.out, format, inputs).and_then([&] {
        return checkOutputOption("--out", journalOf(*arguments.out), &shardFormat(), inputs);
    });
}

Status useExperiment(const Experiment& experiment, const Scenario& map,
                     const SweepArguments& arguments)
{
    if (arguments.list) {
        printExperimentNames(map, arguments.json);
        return {};
    }
    const Result<Sweep> sweep = Sweep::plan(experiment, map);
    if (!sweep) {
        return fail(sweep.error().inFile(arguments.file));
    }
    if (Status status = checkSweepOutputs(experiment, map, arguments); !status) {
        return status;
    }
    if (arguments.check) {
        printResult(Value::Record{{"runs", sweep->runCount()},
                                  {"tick", sweep->end()},
                                  {"columns", toValue(sweep->columns())},
                                  {"fingerprint", hashText(sweep->fingerprint())}},
                    arguments.json);
        return {};
    }
    if (arguments.saveAs) {
        return writeExperiment(experiment, variablesOf(Simulation(map)), *arguments.saveAs);
    }
    if (arguments.pack) {
        return packExperiment(experiment, map, *arguments.pack, warn);
    }
    if (arguments.extract) {
        return checkMapName(builtInRegistry(), *arguments.out)
            .and_then([&] { return sweep->scenarioOf(*arguments.extract); })
            .and_then([&](const Scenario& scenario) {
                return saveScenario(scenario, *arguments.out, warn);
            });
    }
    arguments.problems.print(map.scene, modulesOf(map.scene));
    return runShard(*sweep, arguments).map([&] { noteAssumptions(map.scene); });
}

Status sweepFile(const SweepArguments& arguments)
{
    return experimentOf(arguments).and_then([&](const Experiment& experiment) {
        return checkThreads(arguments.threads)
            .and_then([&] {
                return openWithTrace(mapFileOf(experiment), traceFileOf(experiment))
                    .map_error([&](const Error& error) { return error.inFile(arguments.file); });
            })
            .and_then(
                [&](const Scenario& map) { return useExperiment(experiment, map, arguments); });
    });
}

} // namespace

Subcommand sweepCommand()
{
    const auto arguments = std::make_shared<SweepArguments>();
    return {
        "sweep",
        "Run a map once for each combination of settings, and print a line of CSV for each run",
        "example:polis --for 1y --vary city.speed_value=4..10 --vary map.seed=1..5 "
        "--collect city.water_carrier.mean",
        {{"FILE", "", "An .experiment file, or a map: a document or example:NAME", &arguments->file,
          true},
         traceOption(arguments->trace),
         {"--for", "DURATION", "How long each run is", &arguments->duration},
         {"--warm-up", "DURATION", "Leave the start of each run out of metrics and events",
          &arguments->warmUp},
         {"--vary", "SETTING=VALUES", "Such as 4,6,8 or \"0..100 step 25\"; may be repeated",
          &arguments->vary},
         {"--collect", "MEASURE", "A column of results; may be repeated", &arguments->collect},
         {"--out", "FILE", "Write here; after an interruption, the same command resumes",
          &arguments->out},
         {"--restart", "", "Discard the runs of an interrupted sweep", &arguments->restart},
         {"--threads", "N", "How many runs at once; by default, one for each core",
          &arguments->threads},
         {"--shard", "I/N", "Do share I, from 1, of N, and write it for merge", &arguments->shard},
         {"--list", "", "Print the names of the map's settings and measures", &arguments->list},
         {"--check", "", "Check the experiment and count its runs, but run none",
          &arguments->check},
         {"--save", "OUT.experiment", "Write the experiment to a file, and run nothing",
          &arguments->saveAs},
         {"--pack", "FOLDER", "Copy the experiment and all that it names here, and run nothing",
          &arguments->pack},
         {"--extract", "RUN", "Write the map of one run to --out, and run nothing",
          &arguments->extract},
         arguments->problems.option(),
         jsonOption(arguments->json)},
        [arguments] { return sweepFile(*arguments); },
        {},
        [arguments] { return checkSweepUsage(*arguments); }};
}

} // namespace roam::cli
