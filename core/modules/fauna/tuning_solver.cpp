#include "core/base/text.h"
#include "core/modules/fauna/commands.h"
#include "core/modules/fauna/tuning.h"
#include "core/modules/fauna/views.h"

namespace roam::fauna {
namespace {

Message settingText(const PagingTrial& trial)
{
    return trial.hysteresisM > 0
               ? msg("Leaf %1 m, radius %2, hysteresis %3 m", decimal(trial.leafM, 2), trial.radius,
                     decimal(trial.hysteresisM, 2))
               : msg("Leaf %1 m, radius %2", decimal(trial.leafM, 2), trial.radius);
}

Message popInText(const PagingTrial& trial)
{
    if (trial.popIns == 0 && trial.asleepOnScreenS > 0) {
        return msg("Animals asleep on screen");
    }
    return trial.popIns > 0 ? plural("%n pop-in(s)", trial.popIns) : msg("No pop-in");
}

Solution solutionOf(const PagingTrial& trial, Message title, const Scene& scene, Tick now)
{
    const Costs& costs = scene.design<Design>().costs;
    const SetPaging paging{trial.leafM, trial.radius, trial.hysteresisM};
    Solution solution{
        .key = settingText(trial).english(),
        .title = std::move(title),
        .lines = {settingText(trial),
                  msg("%1, with %2 awake on average", popInText(trial),
                      decimal(trial.awakeMean, 1)),
                  msg("99 % of frames take at most %1 ms", decimal(trial.frameMsP99, 3))},
        .commands = {paging},
        .undoLabel = msg("Tune paging"),
        .appliedNotice = settingText(trial)};
    if (Message line = inGameUnits(trial, scene); !line.empty()) {
        solution.lines.insert(solution.lines.begin() + 1, std::move(line));
    }
    if (trial.frameMsMax > costs.budgetMs) {
        solution.lines.push_back(
            msg("The slowest takes %1 ms, which is over the budget", decimal(trial.frameMsMax, 2)));
    }
    if (const std::optional<SubtilePosition> player = scene.playerAt(now)) {
        Scene tuned = scene;
        paging.apply(tuned);
        const PageGrid grid = pageGridOf(tuned);
        solution.preview.shapes({.stroke = colours::yellow, .dashed = true})
            .box(grid.boxOf(
                TileRect::of(grid.cellOf(*player)).grown(trial.radius).intersected(grid.leaves())));
    }
    return solution;
}

Plot tradePlot(const Tuning& tuning)
{
    using enum Series::Kind;
    Plot plot{.title = msg("Pop-ins against cost"),
              .x = {msg("Frame time, 99th percentile (ms)")},
              .y = {.label = msg("Pop-ins"), .wholeNumbers = true},
              .series = {{msg("With pop-in"), Points, colours::grey},
                         {msg("Without"), Points, colours::skyBlue},
                         {msg("Now"), Points, colours::orange},
                         {msg("Best"), Points, colours::green}},
              .table = Table{{msg("Leaf (m)"), msg("Radius"), msg("Hysteresis (m)"), msg("Pop-ins"),
                              msg("Awake, mean"), msg("Awake, max"), msg("99th percentile (ms)"),
                              msg("Slowest (ms)")}}};
    const auto pointOf = [](const PagingTrial& trial) {
        return Point{trial.frameMsP99, static_cast<double>(trial.popIns)};
    };
    for (const PagingTrial& trial : tuning.trials) {
        plot.series[trial.isClean() ? 1 : 0].points.push_back(pointOf(trial));
        plot.table->rows.push_back({trial.leafM, trial.radius, trial.hysteresisM, trial.popIns,
                                    trial.awakeMean, trial.awakeMax, trial.frameMsP99,
                                    trial.frameMsMax});
    }
    plot.series[2].points = {pointOf(tuning.now)};
    plot.series[3].points = {pointOf(tuning.trials.front())};
    return plot;
}

Message conclusionOf(const Tuning& tuning, const Scene& scene)
{
    std::vector sentences{msg("Tried on %1 of play.", elapsedText(tuning.end))};
    if (Message own = gamesOwnPopIns(tuning, scene); !own.empty()) {
        sentences.push_back(std::move(own));
    } else {
        sentences.push_back(msg("As it is set now: %1, and %2 ms.", popInText(tuning.now),
                                decimal(tuning.now.frameMsP99, 3)));
    }
    if (Message why = whyNotClean(tuning, scene); !why.empty()) {
        sentences.push_back(std::move(why));
    }
    return join(sentences, verbatim(" "));
}

SolverResult resultOf(const Tuning& tuning, const Scene& scene, Tick now)
{
    const PagingTrial& best = tuning.trials.front();
    SolverResult result{.conclusion = conclusionOf(tuning, scene), .plot = tradePlot(tuning)};
    if (const PagingTrial* within = tuning.bestWithin(scene.design<Design>().costs.budgetMs);
        within != nullptr && within != &best) {
        result.solutions = {solutionOf(*within, msg("Cheapest within the budget"), scene, now)};
    }
    result.solutions.push_back(solutionOf(best, msg("Cheapest on this play"), scene, now));
    if (const auto safe = std::ranges::find(tuning.trials, true, &PagingTrial::coversView);
        safe != tuning.trials.end()) {
        Solution covering = solutionOf(*safe, msg("Always covers the screen"), scene, now);
        if (const auto same = std::ranges::find(result.solutions, covering.key, &Solution::key);
            same != result.solutions.end()) {
            same->lines.push_back(msg("The ring always covers the screen"));
        } else {
            result.solutions.push_back(std::move(covering));
        }
    }
    return result;
}

bool isSameInput(const Scene& a, const Scene& b)
{
    const auto settingsOf = [](const Scene& scene) {
        const auto& design = scene.design<Design>();
        return std::tie(design.leafM, design.radius, design.hysteresisM, design.viewM, design.costs,
                        design.wildHerds, design.herdEdits, design.catalogue.all(), scene.seed,
                        scene.frame, scene.player);
    };
    if (settingsOf(a) != settingsOf(b) || a.isDrivenByReplay() != b.isDrivenByReplay()) {
        return false;
    }
    return a.isDrivenByReplay()
               ? a.replay->play->isSameRun(*b.replay->play) &&
                     a.replay->origin == b.replay->origin &&
                     a.replay->ignoredKinds == b.replay->ignoredKinds
               : a.world.land.isSame(b.world.land) && a.world.building.isSame(b.world.building);
}

} // namespace

Solver tuningSolver(const Scene& scene)
{
    const Costs& costs = scene.design<Design>().costs;
    return {
        .id = "tune",
        .label = msg("Tune paging"),
        .tip = msg("Tries leaf sizes, radii and hysteresis on the whole play."),
        .introduction =
            msg("Tune paging finds the cheapest leaf and radius with no pop-in. It counts %1 µs "
                "for a think, %2 for a wake and %3 for a page load: enter your game's own in "
                "the Settings tab.",
                decimal(costs.thinkUs, 2), decimal(costs.wakeUs, 2), decimal(costs.loadUs, 2)),
        .offers = Solver::Offers::Alternatives,
        .replaysRun = true,
        .isSameInput = isSameInput,
        .check = [](const Scene& start,
                    const Question& question) { return checkTunable(start, question.inputs); },
        .solve = [](const Scene& start, const Question& question, const Search& search,
                    const OnSolverResult& /*onResult*/) -> std::optional<SolverResult> {
            const std::optional<Tuning> tuning =
                tunePaging(start, question.inputs, playLength(start, question.inputs), search);
            return tuning ? std::optional(resultOf(*tuning, start, question.tick)) : std::nullopt;
        }};
}

} // namespace roam::fauna
