#include "core/modules/sail/fleet/trial.h"

#include "core/base/text.h"
#include "core/modules/sail/race/boat.h"
#include "core/modules/sail/race/edits.h"
#include "core/modules/sail/race/vocabulary.h"

namespace roam::sail {
namespace {

constexpr std::size_t maxTrialBoats = 200;
constexpr int maxTrialUpdates = 200'000;
/// A boat that comes no nearer to its target in so many updates is taken to be stuck.
constexpr int maxStalledUpdates = 3000;

struct Cause {
    std::string_view kind;
    Message text; ///< It follows the names of the boats.

    bool operator==(const Cause&) const = default;
};

/// Sails one boat until it finishes or it is clear that it never will.
class TrialRun {
public:
    TrialRun(const Race& race, std::size_t index)
        : m_race(race), m_index(index), m_boat(launch(race, index, 0))
    {
    }

    LatLon place() const { return m_boat.at; }

    std::optional<Cause> sail(const RouteCache& routes, const std::stop_token& stop)
    {
        // Two laps show that a boat can sail any number of them, unless the forecast could run out.
        const int lapsNeeded = m_race.wind.forecast ? m_race.rules().laps : 2;
        int stalledUpdates = 0;
        for (int i = 1; i <= maxTrialUpdates && !stop.stop_requested(); ++i) {
            const Tick now = i * m_race.rules().updateTicks();
            routes.routeAndUpdate(m_race, m_index, m_boat, now, stop);
            if (m_boat.status == Boat::Status::Finished || m_boat.lapsDone >= lapsNeeded) {
                return m_boat.sailedInHeldWind
                           ? std::optional(
                                 Cause{"held_wind", msg("the finish rests on wind that is held "
                                                        "where the forecast has none")})
                           : std::nullopt;
            }
            stalledUpdates = makesProgress() || awaitsOrder(m_race, m_index, m_boat) || m_boat.route
                                 ? 0
                                 : stalledUpdates + 1;
            if (!m_boat.isRacing() || isStoppedForGood(m_race, m_index, m_boat)) {
                return whyStopped();
            }
            if (stalledUpdates > maxStalledUpdates) {
                return whyStuck();
            }
        }
        if (m_boat.lapsDone > 0) {
            return std::nullopt;
        }
        return Cause{"trial_cut_short",
                     msg("does not finish within the trial run's %1 updates", maxTrialUpdates)};
    }

private:
    Message nextGateTitle() const { return m_race.design->gateTitle(m_boat.nextGate); }

    bool makesProgress()
    {
        // Reaching the waypoints of a repeating route does not count as progress.
        const bool countsRoute = !m_boat.pilot->repeats;
        const std::tuple stage(m_boat.lapsDone, m_boat.nextGate,
                               countsRoute ? m_boat.waypointsDone : 0);
        const std::optional<LatLon> target = countsRoute ? targetOf(m_race, m_boat) : std::nullopt;
        const double toGoNm =
            distanceNm(m_boat.at, target ? *target : m_race.gates[m_boat.nextGate].middle());
        if (stage <= m_furthestStage && toGoNm > m_nearestNm - m_boat.stepLengthNm / 10 - 1e-9) {
            return false;
        }
        m_furthestStage = std::max(m_furthestStage, stage);
        m_nearestNm = toGoNm;
        return true;
    }

    Cause whyStopped() const
    {
        if (m_boat.route && m_boat.route->failure) {
            return {"no_route", msg("has no route. %1", m_boat.route->failure->text)};
        }
        if (m_boat.status == Boat::Status::NoForecast) {
            return {"no_forecast", msg("does not finish. %1, on the way to %2",
                                       coverText(m_boat.lastStep.wind.cover), nextGateTitle())};
        }
        if (!m_boat.lastCollision || m_boat.lastCollision->tick != m_boat.idleSince) {
            return {"head_to_wind",
                    msg("does not finish. The pilot lies head to wind before %1", nextGateTitle())};
        }
        if (m_race.design->boats[m_index].isSteeredByOrders()) {
            return {m_boat.lastCollision->outcome == Step::Outcome::EnteredZone ? "enters_zone"
                                                                                : "runs_aground",
                    msg("does not finish. Its orders no longer lead to %1: route it again",
                        nextGateTitle())};
        }
        if (m_boat.lastCollision->outcome == Step::Outcome::EnteredZone) {
            return {"enters_zone", msg("does not finish. The way to %1 leads into an "
                                       "exclusion zone: add a waypoint to go round",
                                       nextGateTitle())};
        }
        return {"runs_aground",
                msg("does not finish. The way to %1 leads aground: add a waypoint to go round",
                    nextGateTitle())};
    }

    Cause whyStuck() const
    {
        if (m_race.gates[m_boat.nextGate].isIce()) {
            return {"misses_ice_gate", msg("does not finish. %1 is an ice gate, which no "
                                           "pilot steers for: add a waypoint beyond it",
                                           nextGateTitle())};
        }
        if (m_race.design->gates[m_boat.nextGate].sense != Gate::Sense::Either &&
            m_nearestNm <= 2 * m_boat.stepLengthNm) {
            return {"wrong_way", msg("does not finish. %1 is approached from the wrong "
                                     "side: add a waypoint on its other side",
                                     nextGateTitle())};
        }
        return {"no_progress", msg("does not finish. %1 comes no nearer", nextGateTitle())};
    }

    const Race& m_race;
    std::size_t m_index;
    Boat m_boat;
    std::tuple<int, std::size_t, std::size_t> m_furthestStage{-1, 0, 0};
    double m_nearestNm = 0;
};

bool hasSameSetup(const Entrant& a, const Entrant& b)
{
    return a.at == b.at && a.polar == b.polar && a.pilot == b.pilot && a.orders == b.orders;
}

std::optional<Remedy> remedyFor(const Cause& cause, const Entrant& boat)
{
    constexpr std::array<std::string_view, 5> ofSteering{
        "runs_aground", "enters_zone", "misses_ice_gate", "wrong_way", "no_progress"};
    if (!boat.orders.empty() || std::ranges::count(ofSteering, cause.kind) == 0) {
        return std::nullopt;
    }
    Pilot pilot = boat.pilot;
    pilot.mode = PilotMode::Routed;
    return Remedy{msg("Let the router steer %1", boat.title()),
                  edit(ChangeBoat{.boat = boat.number, .pilot = pilot})};
}

struct TrialOutcome {
    const Entrant* boat = nullptr;
    std::optional<Cause> cause;
    LatLon place;
};

} // namespace

std::vector<Problem> trialProblems(const Race& race, const RouteCache& routes,
                                   const std::stop_token& stop)
{
    const RaceDesign& design = *race.design;
    const Cause untried{
        "trial_cut_short",
        msg("not tried, as the trial run takes %1 different boats at most", maxTrialBoats)};
    std::vector<TrialOutcome> tried;
    std::vector<Cause> causes;
    std::vector<Problem> problems;
    for (std::size_t i = 0; i < design.boats.size() && !race.gates.empty(); ++i) {
        const Entrant& boat = design.boats[i];
        TrialOutcome outcome{&boat, untried, design.startOf(boat).latLon(race.frame)};
        const auto twin = std::ranges::find_if(
            tried, [&](const TrialOutcome& other) { return hasSameSetup(*other.boat, boat); });
        if (twin != tried.end()) {
            outcome = *twin;
        } else if (!race.shore->isWater(outcome.place) || race.polars[i]->isBlank()) {
            continue; // A start on land and a blank polar are reported elsewhere.
        } else if (tried.size() < maxTrialBoats) {
            TrialRun run(race, i);
            outcome.cause = run.sail(routes, stop);
            outcome.place = run.place();
            tried.push_back(outcome);
        }
        if (!outcome.cause) {
            continue;
        }
        if (const auto known = std::ranges::find(causes, *outcome.cause); known != causes.end()) {
            problems[known - causes.begin()].otherEntities.push_back(boatId(boat.number));
        } else {
            causes.push_back(*outcome.cause);
            problems.push_back({outcome.cause->kind, boat.title(), race.frame.toMap(outcome.place),
                                boatId(boat.number)});
            problems.back().remedy = remedyFor(*outcome.cause, boat);
        }
    }
    for (std::size_t i = 0; i < problems.size(); ++i) {
        Problem& problem = problems[i];
        const auto others = std::ssize(problem.otherEntities);
        problem.text = others == 0 ? msg("%1: %2", problem.text, causes[i].text)
                                   : plural("%1 and %n other boat(s): %2", others, problem.text,
                                            causes[i].text);
    }
    return problems;
}

} // namespace roam::sail
