/// \file
/// The problems of a race: those that its design shows, and those of a trial run.

#include "core/modules/sail/fleet/trial.h"
#include "core/modules/sail/race/race.h"
#include "core/modules/sail/race/vocabulary.h"
#include "core/modules/sail/views/views.h"
#include "core/modules/sail/views/weather_problems.h"

#include <filesystem>
#include <set>

namespace roam::sail {
namespace {

class CourseChecker {
public:
    explicit CourseChecker(const Scene& scene)
        : m_race(Race::of(scene)), m_design(*m_race.design), m_routes(RouteCache::of(scene))
    {
    }

    std::vector<Problem> run(const std::stop_token& stop) &&
    {
        if (m_design.start) {
            checkStart(msg("The start"), m_design.start->latLon(m_race.frame), startId);
        }
        for (std::size_t i = 0; i < m_race.gates.size() && !stop.stop_requested(); ++i) {
            checkGate(i);
        }
        checkLegs();
        for (std::size_t i = 0; i < m_design.boats.size() && !stop.stop_requested(); ++i) {
            checkBoat(i);
        }
        if (m_race.wind.forecast) {
            checkForecast();
        }
        std::ranges::move(weatherProblems(m_race, m_routes, stop), std::back_inserter(m_problems));
        checkPolars();
        std::ranges::move(trialProblems(m_race, m_routes, stop), std::back_inserter(m_problems));
        return std::move(m_problems);
    }

private:
    void warn(std::string_view kind, Message text, LatLon where, EntityId entity)
    {
        constexpr std::size_t maxWarnings = 100;
        if (m_problems.size() < maxWarnings) {
            m_problems.push_back({kind, std::move(text), m_race.frame.toMap(where), entity});
        }
    }

    void checkStart(const Message& what, LatLon place, EntityId entity)
    {
        if (!m_race.shore->isWater(place)) {
            warn("start_on_land", msg("%1 is on land", what), place, entity);
        }
        for (std::size_t i = 0; i < m_race.zones.size(); ++i) {
            if (m_race.zones[i].contains(place)) {
                warn("start_in_zone", msg("%1 is inside %2", what, m_design.zoneTitle(i)), place,
                     entity);
            }
        }
    }

    void checkGate(std::size_t index)
    {
        const GateLine& gate = m_race.gates[index];
        const Message title = m_design.gateTitle(index);
        if (distanceNm(gate.from(), gate.to()) * metresPerNm < 0.05) {
            warn("empty_gate", msg("%1 is empty: its ends are in one place", title), gate.from(),
                 gateId(index));
        } else if (m_race.isOnLand(index)) {
            warn("empty_gate", msg("%1 is empty: it is wholly on land", title), gate.middle(),
                 gateId(index));
        }
    }

    void checkLegs()
    {
        // Boats that all have routes of their own do not sail from gate to gate.
        const auto hasRoute = [](const Entrant& boat) {
            return !boat.pilot.route.empty() || boat.pilotAt(0).isRouted() ||
                   boat.isSteeredByOrders();
        };
        if (!m_design.boats.empty() && std::ranges::all_of(m_design.boats, hasRoute)) {
            return;
        }
        const std::vector<Race::Mark> marks = m_race.marks();
        for (std::size_t i = 1; i < marks.size(); ++i) {
            const std::size_t gate = *marks[i].gate;
            if (const auto land = landfall(marks[i - 1].at, marks[i].at)) {
                warn("leg_over_land", msg("The leg to %1 goes over land", m_design.gateTitle(gate)),
                     *land, gateId(gate));
                m_problems.back().remedy = Remedy{msg("Find a route"), std::nullopt, "route"};
            }
        }
    }

    void checkBoat(std::size_t index)
    {
        const Entrant& boat = m_design.boats[index];
        const EntityId entity = boatId(boat.number);
        const LatLon start = m_design.startOf(boat).latLon(m_race.frame);
        if (boat.at) {
            checkStart(msg("The start of %1", boat.title()), start, entity);
        }
        if (m_race.polars[index]->isBlank()) {
            warn("blank_polar", msg("The polar of %1 holds no speeds", boat.title()), start,
                 entity);
        }
        if (boat.pilotAt(0).isRouted() && m_race.gates.empty()) {
            warn("no_target", msg("%1 has no gate or waypoint to steer for", boat.title()), start,
                 entity);
        }
        if (!boat.pilot.seeksTarget() || boat.isSteeredByOrders()) {
            return;
        }
        if (boat.pilot.route.empty() && !m_race.gateToSteerFor(0)) {
            warn("no_target", msg("%1 has no gate or waypoint to steer for", boat.title()), start,
                 entity);
        }
        LatLon from = start;
        int gatesPassed = 0;
        for (int number = 1; const Waypoint& waypoint : boat.pilot.route) {
            if (waypoint.afterGate > gatesPassed &&
                std::cmp_less_equal(*waypoint.afterGate, m_race.gates.size())) {
                gatesPassed = *waypoint.afterGate;
                from = m_race.gates[gatesPassed - 1].middle();
            }
            const LatLon to = waypoint.at.latLon(m_race.frame);
            if (const auto land = landfall(std::exchange(from, to), to)) {
                warn("leg_over_land",
                     msg("The leg of %1 to waypoint %2 goes over land", boat.title(), number),
                     *land, entity);
            }
            ++number;
        }
    }

    Point startPoint() const
    {
        return m_design.boats.empty()
                   ? Point()
                   : m_design.startOf(m_design.boats.front()).point(m_race.frame);
    }

    void checkPolars()
    {
        std::set<const Polar*> reported;
        for (std::size_t i = 0; i < m_design.boats.size(); ++i) {
            const std::filesystem::path file =
                m_design.boats[i].polar.value_or(m_design.polar).file;
            if (reported.insert(m_race.polars[i].get()).second) {
                for (const Message& warning : m_race.polars[i]->warnings()) {
                    m_problems.push_back({"polar_mended",
                                          msg("%1: %2", file.filename().string(), warning),
                                          startPoint(),
                                          boatId(m_design.boats[i].number),
                                          {},
                                          file.string() + warning.english()});
                }
            }
        }
    }

    void checkForecast()
    {
        std::vector<Race::Mark> marks = m_race.marks();
        if (!m_design.start && !m_design.boats.empty()) {
            marks.insert(marks.begin(), {m_design.boats.front().at->latLon(m_race.frame)});
        }
        Cover reported = Cover::Covered;
        for (const Race::Mark& mark : marks) {
            const Cover cover = m_race.wind.at(mark.at, 0).cover;
            if (cover != Cover::Covered && cover != std::exchange(reported, cover)) {
                warn("no_forecast",
                     msg("%1: %2", mark.gate ? m_design.gateTitle(*mark.gate) : msg("Start"),
                         coverText(cover)),
                     mark.at, mark.gate ? gateId(*mark.gate) : EntityId());
            }
        }
    }

    std::optional<LatLon> landfall(LatLon from, LatLon to) const
    {
        return firstLandfall(*m_race.shore, greatCircle(from, to));
    }

    Race m_race;
    const RaceDesign& m_design;
    RouteCache m_routes;
    std::vector<Problem> m_problems;
};

} // namespace

std::vector<Problem> courseWarnings(const Scene& scene, const std::stop_token& stop)
{
    return CourseChecker(scene).run(stop);
}

} // namespace roam::sail
