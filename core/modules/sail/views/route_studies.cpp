/// \file
/// The solvers that route one boat many times.

#include "core/base/rounding.h"
#include "core/modules/sail/race/clock.h"
#include "core/modules/sail/race/edits.h"
#include "core/modules/sail/views/route_drawing.h"
#include "core/modules/sail/views/route_solver.h"
#include "core/modules/sail/views/route_text.h"

#include <ranges>

namespace roam::sail {
namespace {

constexpr int mostRoutes = 100;

/// One of a study's routes.
struct Trial {
    RouteJob job;
    Message name;
    double x = 0;
    Route route;

    bool hasFinished() const { return !route.failure; }
    double seconds() const
    {
        return hasFinished() ? route.voyage.boat.finishS : std::numeric_limits<double>::infinity();
    }
    Tick ticks() const { return std::llround(seconds() * ticksPerSecond); }
};

/// Routes them side by side at the fast quality, whose times are still the engine's own.
bool routeAll(std::vector<Trial>& trials, const Search& search)
{
    search.forEach(static_cast<int>(trials.size()), [&](int index, int /*thread*/) {
        Trial& trial = trials[index];
        trial.job.request.race.design.edit().routing.quality = Quality::Fast;
        trial.route = trial.job.find({1, search.stop}).value_or(Route());
    });
    return !search.isStopped();
}

Plot plotOf(const std::vector<Trial>& trials, Message title, Message nameColumn, Axis x,
            Series::Kind kind)
{
    Plot plot{.title = std::move(title),
              .x = std::move(x),
              .y = {msg("Passage (h)")},
              .series = {{.kind = kind, .colour = colours::blue}},
              .table = Table{{std::move(nameColumn), msg("Passage (h)"), msg("Arrival (UTC)"),
                              msg("The route")}}};
    for (const Trial& trial : trials) {
        const Race& race = trial.job.request.race;
        if (trial.hasFinished()) {
            const double hours = trial.seconds() / secondsPerHour;
            plot.series.front().points.push_back({trial.x, hours});
            plot.table->rows.push_back(
                {trial.name, roundToDecimals(hours, 2),
                 dateText(race.wind.startUtc + static_cast<UtcSeconds>(trial.seconds())),
                 join(routeLines(race, trial.route), verbatim("; "))});
        } else {
            plot.table->rows.push_back(
                {trial.name, Value(""), Value(""), trial.route.failure->text});
            if (kind == Series::Kind::Line) {
                plot.series.front().points.push_back(Series::gap);
            }
        }
    }
    return plot;
}

/// Sorts the trials, the fastest first, and says how far apart their times are.
SolverResult resultOf(std::vector<Trial>& trials, Plot plot, Message alternativesName)
{
    RoutePicture picture{.alternativesName = std::move(alternativesName)};
    for (const Trial& trial : trials) {
        picture.alternatives.push_back(trial.route.voyage.track);
    }
    std::ranges::stable_sort(trials, {}, &Trial::seconds);
    const auto failed = std::ranges::find_if_not(trials, &Trial::hasFinished);
    std::vector<Message> sentences;
    if (failed != trials.begin()) {
        sentences.push_back(msg("The passage takes from %1 to %2.",
                                passageText(trials.front().ticks()),
                                passageText(failed[-1].ticks())));
    }
    if (failed != trials.end()) {
        sentences.push_back(plural("%n of %1 (finds|find) no route. %2.", trials.end() - failed,
                                   trials.size(), failed->route.failure->text));
    }
    return {.conclusion = join(sentences, verbatim(" ")),
            .overlay = routeOverlay(std::move(picture)),
            .plot = std::move(plot)};
}

Status checkFromStart(const Scene& scene, const Question& question)
{
    return routeSolver(scene).check(
        scene, {.values = Value::Record{{"from", "start"}}, .selection = question.selection});
}

std::vector<std::int64_t> delaysS(const Question& question)
{
    const double everyS = std::max(60.0, *question.values["every_h"].number() * secondsPerHour);
    std::vector<std::int64_t> delays;
    for (int i = 0;
         i * everyS <= *question.values["over_h"].number() * secondsPerHour + 1 && i <= mostRoutes;
         ++i) {
        delays.push_back(std::llround(i * everyS));
    }
    return delays;
}

std::optional<SolverResult> solveDepartures(const Scene& scene, const Question& question,
                                            const Search& search,
                                            const OnSolverResult& /*onResult*/)
{
    std::vector<Trial> trials;
    for (const std::int64_t delayS : delaysS(question)) {
        const UtcSeconds time = scene.startUtc + delayS;
        if (Result<RouteJob> job =
                RouteJob::fromStart(scene, question.selection, {startAt(scene, time)})) {
            trials.push_back({std::move(*job), verbatim(dateText(time)),
                              static_cast<double>(delayS) / secondsPerHour});
        }
    }
    if (!routeAll(trials, search)) {
        return std::nullopt;
    }
    Plot plot =
        plotOf(trials, msg("Passage time by departure"), msg("Departure (UTC)"),
               {msg("Departure (h after %1 UTC)", dateText(scene.startUtc))}, Series::Kind::Line);
    plot.series.push_back(plot.series.front());
    plot.series.back().kind = Series::Kind::Points;
    std::erase_if(plot.series.back().points, [](Point point) { return std::isnan(point.x); });
    SolverResult result = resultOf(trials, std::move(plot), msg("Other departures"));
    constexpr std::size_t offered = 3;
    for (const Trial& trial : std::views::take(trials, offered)) {
        if (trial.hasFinished()) {
            Solution& solution =
                result.solutions.emplace_back(solutionFor(trial.job, trial.route, trial.name));
            solution.lines.insert(solution.lines.begin(),
                                  msg("The passage takes %1", passageText(trial.ticks())));
        }
    }
    return result;
}

std::vector<std::pair<Message, WindVariant>> variantsFor(const Question& question, int memberCount)
{
    const std::string kind = question.values["vary"].text();
    std::vector<std::pair<Message, WindVariant>> variants;
    for (int member = 0; kind == "members" && member < std::min(memberCount, mostRoutes);
         ++member) {
        variants.emplace_back(verbatim(std::to_string(member)), WindVariant{.member = member});
    }
    for (int step = -3; kind == "strength" && step <= 3; ++step) {
        variants.emplace_back(msg("%1 %", 100 + 10 * step), WindVariant{.scale = 1 + 0.1 * step});
    }
    for (const int hours : {-12, -6, -3, 0, 3, 6, 12}) {
        if (kind == "timing") {
            variants.emplace_back(msg("%1 h", hours),
                                  WindVariant{.lateS = static_cast<int>(hours * secondsPerHour)});
        }
    }
    return variants;
}

std::optional<SolverResult> solveSpread(const Scene& scene, const Question& question,
                                        const Search& search, const OnSolverResult& /*onResult*/)
{
    const RouteJob job = *RouteJob::fromStart(scene, question.selection);
    const WindField& wind = job.request.race.wind;
    const std::string kind = question.values["vary"].text();
    Axis x{kind == "members" ? msg("Ensemble member") : msg("Wind, as a share of the forecast")};
    x.label = kind == "timing" ? msg("The weather comes late by") : x.label;
    std::vector<Trial> trials;
    for (const auto& [name, variant] : variantsFor(question, wind.memberCount())) {
        trials.push_back({job, name, static_cast<double>(trials.size())});
        trials.back().job.request.race.wind = wind.varied(variant);
        x.categories.push_back(name);
    }
    if (!routeAll(trials, search)) {
        return std::nullopt;
    }
    Plot plot =
        plotOf(trials, msg("Passage time in other weather"), x.label, x, Series::Kind::Bars);
    return resultOf(trials, std::move(plot), msg("The best route in each weather"));
}

} // namespace

Solver departureSolver()
{
    const auto hours = [](std::string id, Message label, double value, double min) {
        return Parameter{.id = std::move(id),
                         .label = std::move(label),
                         .kind = Parameter::Kind::Real,
                         .value = value,
                         .unit = msg("h"),
                         .min = min,
                         .max = 720,
                         .decimals = 1};
    };
    return {
        .id = "departures",
        .label = msg("Try departures"),
        .tip = msg("Routes the boat for later starts, and plots how long each passage takes"),
        .applyLabel = msg("Sail it"),
        .parameters = {hours("over_h", msg("Over"), 48, 0), hours("every_h", msg("Every"), 3, 0.1)},
        .offers = Solver::Offers::Alternatives,
        .isSameInput = isSameRace,
        .check =
            [](const Scene& scene, const Question& question) {
                return delaysS(question).size() > mostRoutes
                           ? fail(msg("That is over the limit of %1 departures", mostRoutes))
                           : checkFromStart(scene, question);
            },
        .solve = solveDepartures};
}

Solver spreadSolver(const Scene& scene)
{
    std::vector<Choice> choices{{"strength", msg("Wind strength")},
                                {"timing", msg("Weather early or late")}};
    if (Race::of(scene).wind.memberCount() > 1) {
        choices.insert(choices.begin(), {"members", msg("Ensemble members")});
    }
    return {.id = "spread",
            .label = msg("Spread"),
            .tip = msg("Routes the boat in other weather, to show how much the route and its time "
                       "depend on the forecast"),
            .parameters = {{.id = "vary",
                            .label = msg("Vary"),
                            .kind = Parameter::Kind::Choice,
                            .value = choices.front().id,
                            .choices = choices}},
            .isSameInput = isSameRace,
            .check = checkFromStart,
            .solve = solveSpread};
}

} // namespace roam::sail
