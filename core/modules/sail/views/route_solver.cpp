#include "core/modules/sail/views/route_solver.h"

#include "core/modules/sail/race/clock.h"
#include "core/modules/sail/routing/no_route.h"
#include "core/modules/sail/views/route_drawing.h"
#include "core/modules/sail/views/route_text.h"

namespace roam::sail {
namespace {

Result<RouteJob> jobFor(const Scene& scene, const Question& question)
{
    if (question.values["from"].text() == "cursor" && question.running) {
        return RouteJob::underWay(static_cast<const Fleet&>(*question.running), question.selection,
                                  question.tick);
    }
    if (scene.tick > 0) {
        return fail(msg("A Live edit cannot reach back to the start: route from the cursor, or "
                        "edit from the start"));
    }
    return RouteJob::fromStart(scene, question.selection);
}

Status checkRoutable(const Scene& scene, const Question& question)
{
    return jobFor(scene, question).and_then([](const RouteJob& job) {
        const std::optional<NoRoute> refusal =
            whyNotRoutable(job.request.race, job.request.index, job.request.boat);
        return refusal ? fail(refusal->text) : Status();
    });
}

std::optional<SolverResult> solveRoute(const Scene& scene, const Question& question,
                                       const Search& search, const OnSolverResult& onResult)
{
    RouteJob job = *jobFor(scene, question);
    const Race& race = job.request.race;
    RoutePicture picture;
    std::size_t nodesShown = 0;
    const auto show = [&](const IsochroneSearch& survey, bool isDone) {
        // Each picture is drawn afresh, so they come ever more seldom.
        constexpr std::size_t leastNewNodes = 1500;
        if (!isDone && survey.nodes().size() < nodesShown * 5 / 4 + leastNewNodes) {
            return;
        }
        nodesShown = isDone ? 0 : survey.nodes().size();
        picture = {isochronesOf(survey)};
        if (isDone) {
            picture.ways = std::make_shared<const BestWays>(survey);
            picture.corridor = survey.isFinished() ? corridorOf(survey, corridorShare, search.stop)
                                                   : std::vector<Polyline>();
        }
        onResult({.overlay = routeOverlay(picture)});
    };
    const std::optional<Route> route = job.find(search, show);
    if (!route) {
        return std::nullopt;
    }
    SolverResult result{.overlay = routeOverlay(std::move(picture)),
                        .plot = Plot{.title = msg("Legs of %1", job.entrant().title()),
                                     .table = legsTable(race, route->voyage)}};
    if (route->failure && route->voyage.lengthNm == 0) {
        return SolverResult{.conclusion = msg("No route. %1.", route->failure->text)};
    }
    if (route->failure) {
        result.conclusion = msg("No route. %1. The boat gets as far as %2.", route->failure->text,
                                race.frame.placeText(race.frame.toMap(route->failure->place)));
        result.solutions = {solutionFor(job, *route, msg("Part of the way"))};
    } else {
        result.conclusion = outlookText(race, route->voyage, job.entrant().title());
        const Tick ticks =
            std::llround(route->voyage.boat.finishS * ticksPerSecond) - job.request.boat.updatedAt;
        result.solutions = {solutionFor(job, *route, passageText(ticks))};
    }
    return result;
}

} // namespace

Solution solutionFor(const RouteJob& job, const Route& route, Message title)
{
    const Race& race = job.request.race;
    std::vector<Message> lines = routeLines(race, route);
    if (job.hasShortenedUpdate) {
        lines.push_back(
            msg("The water is tight, so the race's update becomes %1 s", race.rules().updateS));
    }
    std::ranges::move(sourceLines(race, job.request.index, route.voyage),
                      std::back_inserter(lines));
    return {.key = title.english(),
            .title = std::move(title),
            .lines = std::move(lines),
            .commands = job.editsFor(route),
            .undoLabel = msg("Route boat"),
            .appliedNotice = plural("%1 has %n order(s). Play to watch it sail",
                                    route.orders.size(), job.entrant().title()),
            .preview = routeDrawing(race.frame, route)};
}

bool isSameRace(const Scene& a, const Scene& b)
{
    return a.world.land.isSame(b.world.land) && a.startUtc == b.startUtc && a.seed == b.seed &&
           a.frame == b.frame &&
           (a.sharedDesign<RaceDesign>().isSame(b.sharedDesign<RaceDesign>()) ||
            Race::of(a).digest() == Race::of(b).digest());
}

Solver routeSolver(const Scene& scene)
{
    return {.id = "route",
            .label = msg("Route"),
            .tip = msg("The fastest way to the finish for the selected boat"),
            .introduction = msg("Route finds the fastest way round the land. Set margins, wind "
                                "limits and the cost of a tack in Settings."),
            .applyLabel = msg("Sail it"),
            .parameters = {{.id = "from",
                            .label = msg("From"),
                            .kind = Parameter::Kind::Choice,
                            .value = scene.tick > 0 ? "cursor" : "start",
                            .choices = {{"start", msg("From the start")},
                                        {"cursor", msg("From the cursor")}}}},
            .isSameInput = isSameRace,
            .check = checkRoutable,
            .solve = solveRoute};
}

} // namespace roam::sail
