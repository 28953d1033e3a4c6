#include "app/cli/output.h"
#include "app/cli/problem_warnings.h"
#include "app/cli/subcommands.h"
#include "app/cli/timed_scenario.h"
#include "core/base/parallel.h"
#include "core/base/split.h"
#include "core/base/text.h"
#include "core/engine/calendars.h"
#include "core/engine/modules.h"
#include "core/modules/fauna/commands.h"
#include "core/modules/fauna/tuning.h"
#include "core/modules/trace/design.h"

#include <fmt/core.h>

namespace roam::cli {
namespace {

struct TuneArguments {
    std::string file;
    std::optional<std::string> trace;
    std::optional<std::string> view;
    std::optional<std::string> duration;
    std::optional<std::string> thinkUs;
    std::optional<std::string> wakeUs;
    std::optional<std::string> loadUs;
    std::vector<std::string> ignored;
    std::int64_t threads = coreCount();
    ProblemWarnings problems;
    bool json = false;
};

/// Reads "32x18", in metres, or "480x270px", in the units of the scene's trace.
Result<Point> parseView(const std::string& typed, const Scene& scene)
{
    const std::string text = lowered(trimmed(typed));
    bool isInUnits = text.ends_with("px");
    const std::vector<std::string_view> sides =
        splitAt(std::string_view(text).substr(0, text.size() - (isInUnits ? 2 : 0)),
                text.find("×") != std::string::npos ? "×" : "x");
    const Result<double> width = parseNumber(sides.front());
    const Result<double> height = parseNumber(sides.back());
    if (sides.size() != 2 || !width || !height) {
        return fail(msg("\"%1\" is not WxH in metres, such as 32x18", typed));
    }
    const Point size{*width, *height};
    if (!scene.replay) {
        return isInUnits ? fail(msg("px needs a trace, which says how many make a tile"))
                         : Result<Point>(size);
    }
    const trace::Trace& trace = *trace::PlacedTrace::of(scene).trace;
    const Point sizeM = trace.inTiles(size) * scene.frame.tileM;
    if (const std::optional<trace::Rect> camera = trace.at(never).step().camera;
        !isInUnits && camera && Point{camera->width, camera->height} == size && sizeM != size) {
        note(msg("%1 is the size of the trace's camera, so it is read in the game's units", typed));
        isInUnits = true;
    }
    if (const Point tiles = size * (1 / scene.frame.tileM); !isInUnits && sizeM != size &&
                                                            tiles.x > scene.world.width &&
                                                            tiles.y > scene.world.height) {
        warn(msg("%1 in metres is larger than the map; for the game's units, say %1px", typed));
    }
    return isInUnits ? sizeM : size;
}

Status applyEdit(const Command& edit, Scene& scene)
{
    const CheckResult applied = edit.applyTo(scene);
    return applied ? Status() : fail(applied.reason);
}

Status ignoreKinds(const std::vector<std::string>& names, Scene& scene)
{
    std::vector<std::string> known;
    for (const trace::Kind& kind :
         scene.replay ? trace::PlacedTrace::of(scene).trace->kinds : std::vector<trace::Kind>()) {
        known.emplace_back(kind.entityKind->name);
    }
    for (const std::string& typed : names) {
        const std::string name = trace::typedName(typed);
        if (std::ranges::count(known, name) == 0) {
            return fail(Error{unknownName(msg("kind"), typed, known)}.under("--ignore"));
        }
        scene.replay->ignoredKinds.push_back(name);
    }
    return {};
}

Status applyOptions(const TuneArguments& arguments, Scene& scene)
{
    fauna::Costs costs = scene.design<fauna::Design>().costs;
    for (const auto& [option, text, cost] :
         {std::tuple("--think-us", arguments.thinkUs, &costs.thinkUs),
          std::tuple("--wake-us", arguments.wakeUs, &costs.wakeUs),
          std::tuple("--load-us", arguments.loadUs, &costs.loadUs)}) {
        const Result<double> number = text ? parseNumber(*text) : *cost;
        if (!number) {
            return fail(number.error().under(option));
        }
        *cost = *number;
    }
    return applyEdit(fauna::SetCosts{costs}, scene).and_then([&]() -> Status {
        if (!arguments.view) {
            return {};
        }
        return parseView(*arguments.view, scene)
            .and_then([&](Point sizeM) { return applyEdit(fauna::SetView{sizeM}, scene); })
            .map_error([](const Error& error) { return error.under("--view"); });
    });
}

Status checkHasView(const Scene& scene)
{
    const bool hasView = scene.design<fauna::Design>().viewM ||
                         (scene.replay && scene.replay->play->cameraAt(never));
    return hasView ? Status()
                   : fail(msg("give the size of the game's screen, such as --view 32x18"));
}

void printTable(const fauna::Tuning& tuning, const Scene& scene)
{
    constexpr std::size_t maxRows = 10;
    const fauna::Costs& costs = scene.design<fauna::Design>().costs;
    const auto printRow = [&](const fauna::PagingTrial& trial) {
        std::vector<std::string> remarks;
        for (const auto& [holds, remark] :
             {std::pair(trial.frameMsMax > costs.budgetMs, "over the budget"),
              std::pair(trial.asleepOnScreenS > 0, "leaves animals asleep on screen"),
              std::pair(trial.coversView, "always covers the screen")}) {
            if (holds) {
                remarks.emplace_back(remark);
            }
        }
        printLine(fmt::format("{:>6} {:>6} {:>12} {:>7} {:>10.1f} {:>9} {:>12.3f} {:>12.3f}  {}",
                              decimal(trial.leafM, 2), trial.radius, decimal(trial.hysteresisM, 2),
                              trial.popIns, trial.awakeMean, trial.awakeMax, trial.frameMsP99,
                              trial.frameMsMax, join(remarks)));
    };
    printLine("leaf_m radius hysteresis_m pop_ins awake_mean awake_max frame_ms_p99 frame_ms_max");
    std::ranges::for_each(tuning.trials | std::views::take(maxRows), printRow);
    const fauna::PagingTrial* within = tuning.bestWithin(costs.budgetMs);
    const fauna::PagingTrial& best = within != nullptr ? *within : tuning.trials.front();
    printLine(within != nullptr
                  ? fmt::format("The cheapest with every frame within {} ms:", costs.budgetMs)
                  : fmt::format("None of the best keeps every frame within {} ms. The cheapest:",
                                costs.budgetMs));
    printRow(best);
    if (scene.isDrivenByReplay()) {
        printLine(fauna::inGameUnits(best, scene).english() + '.');
    }
    if (const Message own = fauna::gamesOwnPopIns(tuning, scene); !own.empty()) {
        printLine(own.english());
    } else {
        printLine("As the map is set now:");
        printRow(tuning.now);
    }
    printLine(fmt::format("Tried on {} of play, at {} µs a think, {} a wake and {} a page load.",
                          elapsedText(tuning.end).english(), costs.thinkUs, costs.wakeUs,
                          costs.loadUs));
}

Status tuneScenario(Scenario scenario, const TuneArguments& arguments)
{
    Scene& scene = scenario.scene;
    if (scene.isChart()) {
        return fail(Error{msg("a chart has no animals to page")}.inFile(arguments.file));
    }
    if (scene.replay) {
        scene.replay->drivesPaging = true;
    }
    const Result<Tick> end =
        (scene.hasModule(fauna::Design::module) ? Status()
                                                : addModule(scene, fauna::Design::module))
            .and_then([&] { return applyOptions(arguments, scene); })
            .and_then([&] { return ignoreKinds(arguments.ignored, scene); })
            .and_then([&] { return fauna::checkTunable(scene, scenario.inputs); })
            .and_then([&] { return checkHasView(scene); })
            .and_then([&]() -> Result<Tick> {
                if (!arguments.duration) {
                    return fauna::playLength(scene, scenario.inputs);
                }
                return parseDuration(*arguments.duration, scene).map_error([](const Error& error) {
                    return error.under("--for");
                });
            });
    if (!end) {
        return fail(end.error().inFile(arguments.file));
    }
    arguments.problems.print(scene, modulesOf(scene));
    const fauna::Tuning tuning =
        *fauna::tunePaging(scene, scenario.inputs, *end, {static_cast<int>(arguments.threads)});
    const fauna::Costs& costs = scene.design<fauna::Design>().costs;
    if (arguments.json) {
        printResult(Value::Record{{"settings", toValue(tuning.trials)},
                                  {"now", toValue(tuning.now)},
                                  {"tick", tuning.end},
                                  {"costs", toValue(costs)}},
                    true);
    } else {
        printTable(tuning, scene);
    }
    if (const Message why = fauna::whyNotClean(tuning, scene); !why.empty()) {
        warn(why);
    }
    return {};
}

} // namespace

Subcommand tuneCommand()
{
    const auto arguments = std::make_shared<TuneArguments>();
    return {
        "tune",
        "Find the cheapest leaf, radius and hysteresis with which no animal pops in",
        "example:meadow --think-us 40",
        {fileOption(arguments->file),
         traceOption(arguments->trace),
         {"--view", "WxH",
          "The screen round the player, in metres or as 480x270px (the trace's camera)",
          &arguments->view},
         {"--for", "DURATION",
          "How much to play (all of a trace, or a minute past the last Live edit)",
          &arguments->duration},
         {"--think-us", "N", "Microseconds for an awake animal in a frame", &arguments->thinkUs},
         {"--wake-us", "N", "Microseconds to wake an animal", &arguments->wakeUs},
         {"--load-us", "N", "Microseconds to load a page", &arguments->loadUs},
         {"--ignore", "KIND", "Leave out a trace's kind that is no animal; may be repeated",
          &arguments->ignored},
         {"--threads", "N", "The results are the same for any number (one for each core)",
          &arguments->threads},
         arguments->problems.option(),
         jsonOption(arguments->json)},
        [arguments] {
            return checkThreads(arguments->threads)
                .and_then([&] { return openWithTrace(arguments->file, arguments->trace); })
                .and_then([&](Scenario&& scenario) {
                    return tuneScenario(std::move(scenario), *arguments);
                });
        }};
}

} // namespace roam::cli
