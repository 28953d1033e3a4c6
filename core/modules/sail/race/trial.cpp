#include "core/modules/sail/race/trial.h"

#include "core/base/text.h"
#include "core/modules/sail/race/boat.h"
#include "core/modules/sail/race/vocabulary.h"

#include <fmt/core.h>

namespace roam::sail {
namespace {

constexpr std::size_t maxTrialBoats = 200;
constexpr int maxTrialUpdates = 200'000;
/// A boat that comes no nearer to its target in so many updates is taken to be stuck.
constexpr int patienceUpdates = 3000;

struct Cause {
    std::string_view kind;
    std::string text; ///< It follows the names of the boats.

    bool operator==(const Cause&) const = default;
};

/// One boat's race, to its finish or to the first sign that there will be none.
class TrialRun {
public:
    TrialRun(const Race& race, std::size_t index)
        : m_race(race), m_index(index), m_boat(launch(race, index, 0))
    {
    }

    LatLon place() const { return m_boat.at; }

    std::optional<Cause> sail(const std::stop_token& stop)
    {
        // A race of many laps is proved by its second, unless its forecast could run out.
        const int lapsNeeded = m_race.wind.forecast ? m_race.rules().laps : 2;
        Recorder nobody(Recorder::Mode::Discard);
        int stalledUpdates = 0;
        for (int i = 1; i <= maxTrialUpdates && !stop.stop_requested(); ++i) {
            update(m_race, m_index, m_boat, i * m_race.rules().updateTicks(), nobody);
            if (m_boat.status == Boat::Status::Finished || m_boat.lapsDone >= lapsNeeded) {
                return m_boat.sailedInHeldWind
                           ? std::optional(Cause{"held_wind", "the finish rests on wind that is "
                                                              "held where the forecast has none"})
                           : std::nullopt;
            }
            const bool awaitsOrder =
                m_boat.ordersDone < m_race.design->boats[m_index].orders.size();
            stalledUpdates = makesProgress() || awaitsOrder ? 0 : stalledUpdates + 1;
            if (!m_boat.isRacing() || (m_boat.pilot->isHeadToWind() && !awaitsOrder)) {
                return whyStopped();
            }
            if (stalledUpdates > patienceUpdates) {
                return whyStuck();
            }
        }
        if (m_boat.lapsDone > 0) {
            return std::nullopt;
        }
        return Cause{
            "trial_cut_short",
            fmt::format("does not finish within the trial run's {} updates", maxTrialUpdates)};
    }

private:
    std::string nextGateTitle() const { return m_race.design->gateTitle(m_boat.nextGate); }

    bool makesProgress()
    {
        // A route that repeats leads nowhere by itself.
        const bool countsRoute = !m_boat.pilot->repeats;
        const std::tuple stage(m_boat.lapsDone, m_boat.nextGate,
                               countsRoute ? m_boat.waypointsDone : 0);
        const std::optional<LatLon> target = countsRoute ? targetOf(m_race, m_boat) : std::nullopt;
        const double toGoNm =
            distanceNm(m_boat.at, target ? *target : m_race.gates[m_boat.nextGate].middle());
        if (stage <= m_furthestStage && toGoNm > m_nearestNm - m_boat.strideNm / 10 - 1e-9) {
            return false;
        }
        m_furthestStage = std::max(m_furthestStage, stage);
        m_nearestNm = toGoNm;
        return true;
    }

    Cause whyStopped() const
    {
        if (m_boat.status == Boat::Status::NoForecast) {
            return {"no_forecast",
                    fmt::format("does not finish. {}, on the way to {}",
                                coverText(m_boat.lastStep.wind.cover), nextGateTitle())};
        }
        if (!m_boat.lastMishap || m_boat.lastMishap->tick != m_boat.idleSince) {
            return {"head_to_wind",
                    fmt::format("does not finish. The pilot lies head to wind before {}",
                                nextGateTitle())};
        }
        if (m_boat.lastMishap->outcome == Step::Outcome::EnteredZone) {
            return {"enters_zone", fmt::format("does not finish. The way to {} leads into an "
                                               "exclusion zone: add a waypoint to go round",
                                               nextGateTitle())};
        }
        return {
            "runs_aground",
            fmt::format("does not finish. The way to {} leads aground: add a waypoint to go round",
                        nextGateTitle())};
    }

    Cause whyStuck() const
    {
        if (m_race.gates[m_boat.nextGate].isIce()) {
            return {"misses_ice_gate", fmt::format("does not finish. {} is an ice gate, which no "
                                                   "pilot steers for: add a waypoint beyond it",
                                                   nextGateTitle())};
        }
        if (m_race.design->gates[m_boat.nextGate].sense != Gate::Sense::Either &&
            m_nearestNm <= 2 * m_boat.strideNm) {
            return {"wrong_way", fmt::format("does not finish. {} is approached from the wrong "
                                             "side: add a waypoint on its other side",
                                             nextGateTitle())};
        }
        return {"no_progress", fmt::format("does not finish. {} comes no nearer", nextGateTitle())};
    }

    const Race& m_race;
    std::size_t m_index;
    Boat m_boat;
    std::tuple<int, std::size_t, std::size_t> m_furthestStage{-1, 0, 0};
    double m_nearestNm = 0;
};

bool sailsAlike(const Entrant& a, const Entrant& b)
{
    return a.at == b.at && a.polar == b.polar && a.pilot == b.pilot && a.orders == b.orders;
}

struct TrialOutcome {
    const Entrant* boat = nullptr;
    std::optional<Cause> cause;
    LatLon place;
};

} // namespace

std::vector<Problem> trialProblems(const Race& race, const std::stop_token& stop)
{
    const RaceDesign& design = *race.design;
    const Cause untried{
        "trial_cut_short",
        fmt::format("not tried, as the trial run takes {} different boats at most", maxTrialBoats)};
    std::vector<TrialOutcome> tried;
    std::vector<Cause> causes;
    std::vector<Problem> problems;
    for (std::size_t i = 0; i < design.boats.size() && !race.gates.empty(); ++i) {
        const Entrant& boat = design.boats[i];
        TrialOutcome outcome{&boat, untried, design.startOf(boat).latLon(race.frame)};
        const auto twin = std::ranges::find_if(
            tried, [&](const TrialOutcome& other) { return sailsAlike(*other.boat, boat); });
        if (twin != tried.end()) {
            outcome = *twin;
        } else if (!race.shore->isWater(outcome.place) || race.polars[i]->isBlank()) {
            continue; // Each is a problem of its own.
        } else if (tried.size() < maxTrialBoats) {
            TrialRun run(race, i);
            outcome.cause = run.sail(stop);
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
        }
    }
    for (std::size_t i = 0; i < problems.size(); ++i) {
        Problem& problem = problems[i];
        const auto others = std::ssize(problem.otherEntities);
        problem.text = others == 0 ? fmt::format("{}: {}", problem.text, causes[i].text)
                                   : fmt::format("{} and {}: {}", problem.text,
                                                 counted(others, "other boat"), causes[i].text);
    }
    return problems;
}

} // namespace roam::sail
