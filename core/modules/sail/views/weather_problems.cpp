#include "core/modules/sail/views/weather_problems.h"

#include "core/modules/sail/race/boat.h"
#include "core/modules/sail/race/vocabulary.h"

#include <set>

namespace roam::sail {
namespace {

/// Finds each reason why the race has no current, once.
class CurrentChecker {
public:
    CurrentChecker(const Race& race, std::vector<Problem>& problems)
        : m_race(race), m_problems(problems)
    {
    }

    /// The marks may be reached at any time, so only their places count, and the time of the start.
    void checkMarks()
    {
        for (const Race::Mark& mark : m_race.marks()) {
            const Cover cover = m_race.wind.current(mark.at, 0).cover;
            if ((cover == Cover::OffGrid || !mark.gate) && isNew(cover)) {
                report(msg("%1: %2, so still water is assumed",
                           mark.gate ? m_race.design->gateTitle(*mark.gate) : msg("Start"),
                           currentCoverText(cover)),
                       cover, mark.at, mark.gate ? gateId(*mark.gate) : EntityId());
            }
        }
    }

    /// Only sailing tells how long the race lasts, and how far from the legs a boat goes.
    void checkBoat(std::size_t index, const RouteCache& routes, const std::stop_token& stop)
    {
        constexpr int maxUpdates = 50'000;
        const Entrant& entrant = m_race.design->boats[index];
        Boat boat = launch(m_race, index, 0);
        for (int i = 1; i <= maxUpdates && boat.isRacing() && !stop.stop_requested(); ++i) {
            const Tick now = i * m_race.rules().updateTicks();
            const LatLon from = boat.at;
            const Cover cover = m_race.wind.current(from, now).cover;
            routes.routeAndUpdate(m_race, index, boat, now, stop);
            if (boat.at != from && isNew(cover)) {
                report(msg("%1, after %2: %3, so still water is assumed", entrant.title(),
                           elapsedText(now), currentCoverText(cover)),
                       cover, from, boatId(entrant.number));
            }
            if (cover == Cover::TooLate && m_reported.contains(cover)) {
                return;
            }
        }
    }

private:
    bool isNew(Cover cover) { return cover != Cover::Covered && m_reported.insert(cover).second; }

    void report(Message text, Cover cover, LatLon place, EntityId entity)
    {
        m_problems.push_back({.kind = "no_current",
                              .text = std::move(text),
                              .where = m_race.frame.toMap(place),
                              .entity = entity,
                              .cause = currentCoverText(cover).english()});
    }

    const Race& m_race;
    std::vector<Problem>& m_problems;
    std::set<Cover> m_reported;
};

} // namespace

std::vector<Problem> weatherProblems(const Race& race, const RouteCache& routes,
                                     const std::stop_token& stop)
{
    std::vector<Problem> problems;
    const std::vector<Race::Mark> marks = race.marks();
    for (const Message& warning : race.wind.warnings()) {
        problems.push_back({.kind = "grib_left_out",
                            .text = warning,
                            .where = marks.empty() ? Point() : race.frame.toMap(marks.front().at),
                            .cause = warning.english()});
    }
    if (race.wind.hasCurrents()) {
        constexpr std::size_t maxBoats = 10;
        CurrentChecker checker(race, problems);
        checker.checkMarks();
        for (std::size_t i = 0; i < std::min(race.design->boats.size(), maxBoats); ++i) {
            checker.checkBoat(i, routes, stop);
        }
    }
    return problems;
}

} // namespace roam::sail
