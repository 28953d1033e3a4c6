/// \file
/// What the fleet tells the inspector, breakpoints and `run` about itself.

#include "core/base/portable_math.h"
#include "core/modules/sail/race/clock.h"
#include "core/modules/sail/race/fleet.h"
#include "core/modules/sail/race/vocabulary.h"

namespace roam::sail {
namespace {

struct BoatFields {
    Boat::Status status{};
    PilotMode mode{};
    Instruments shown;
    double twaDeg = 0;
    double vmgKn = 0;
    std::array<double, 3> sailedNm{};
    int lap = 0;
    int gatesPassed = 0;
    double toGateNm = 0;
    double penaltyS = 0;
    double idleLeftS = 0;
    int groundings = 0;

    static void fields(auto& self, auto& visit)
    {
        visit({"status"}, self.status);
        visit({"mode"}, self.mode);
        visit({"lat", "°"}, self.shown.at.lat);
        visit({"lon", "°"}, self.shown.at.lon);
        visit({"heading_deg", "°"}, self.shown.headingDeg);
        visit({"speed_kn", "kn"}, self.shown.speedKn);
        visit({"vmg_kn", "kn"}, self.vmgKn);
        visit({"tws_kn", "kn"}, self.shown.wind.speedKn);
        visit({"twd_deg", "°"}, self.shown.wind.fromDeg);
        visit({"twa_deg", "°"}, self.twaDeg);
        visit({"loch_nm", "nm"}, self.shown.lochNm);
        visit({"last_1h_nm", "nm"}, self.sailedNm[0]);
        visit({"last_3h_nm", "nm"}, self.sailedNm[1]);
        visit({"last_24h_nm", "nm"}, self.sailedNm[2]);
        visit({"lap"}, self.lap);
        visit({"gates_passed"}, self.gatesPassed);
        visit({"to_gate_nm", "nm"}, self.toGateNm);
        visit({"groundings"}, self.groundings);
        visit({"penalty_left_s", "s"}, self.penaltyS);
        visit({"disqualified_in_s", "s"}, self.idleLeftS);
    }
};

struct GateFields {
    double widthNm = 0;
    int boatsPassed = 0;

    static void fields(auto& self, auto& visit)
    {
        visit({"width_nm", "nm"}, self.widthNm);
        visit({"boats_passed"}, self.boatsPassed);
    }
};

struct ZoneFields {
    int boatsInside = 0;

    static void fields(auto& self, auto& visit) { visit({"boats_inside"}, self.boatsInside); }
};

double secondsUntil(Tick then, Tick now)
{
    return secondsOf(std::max<Tick>(then - now, 0));
}

int gatesPassedBy(const Boat& boat, const Race& race)
{
    return static_cast<int>(boat.lapsDone * race.gates.size() + boat.nextGate);
}

BoatFields boatFields(const Fleet& fleet, std::size_t index, Tick now)
{
    const Boat& boat = fleet.boats()[index];
    const Instruments shown = fleet.instruments(index, now);
    // With nothing to steer for, way is made good upwind.
    const std::optional<LatLon> target = targetOf(fleet.race(), boat);
    const double goalDeg = target ? bearingDeg(shown.at, *target) : shown.wind.fromDeg;
    const auto sailedIn = [&](int hours) {
        return shown.lochNm - fleet.track(index).lochHoursBefore(now, hours);
    };
    const Tick idleSince = boat.pilot->isHeadToWind() ? boat.idleSince : now;
    return {boat.status,
            boat.pilot->mode,
            shown,
            shown.twaDeg(),
            shown.speedKn * portable::cos(portable::radians(shown.headingDeg - goalDeg)),
            {sailedIn(1), sailedIn(3), sailedIn(24)},
            std::min(boat.lapsDone + 1, fleet.race().rules().laps),
            gatesPassedBy(boat, fleet.race()),
            fleet.distanceToGateNm(boat, shown.at).value_or(0),
            secondsUntil(boat.lockedUntil, now),
            secondsUntil(idleSince + longestIdle, now),
            boat.groundings};
}

int countOf(const Fleet& fleet, const auto& holds)
{
    return static_cast<int>(std::ranges::count_if(fleet.boats(), holds));
}

} // namespace

std::vector<std::string> Fleet::fieldNames(const EntityKind& kind)
{
    std::vector<Field> all = fieldsOf(LatLon());
    if (&kind == &boatKind) {
        all = fieldsOf(BoatFields());
    } else if (&kind == &gateKind) {
        all = fieldsOf(GateFields());
    } else if (&kind == &zoneKind) {
        all = fieldsOf(ZoneFields());
    }
    std::vector<std::string> names(all.size());
    std::ranges::transform(all, names.begin(), &Field::name);
    return names;
}

std::vector<EntityId> Fleet::entities() const
{
    std::vector<EntityId> all;
    all.reserve(m_boats.size() + m_race->gates.size() + m_race->zones.size() + 1);
    for (const Boat& boat : m_boats) {
        all.push_back(boatId(boat.number));
    }
    for (std::size_t i = 0; i < m_race->gates.size(); ++i) {
        all.push_back(gateId(i));
    }
    for (std::size_t i = 0; i < m_race->zones.size(); ++i) {
        all.push_back(zoneId(i));
    }
    if (m_race->design->start) {
        all.push_back(startId);
    }
    return all;
}

std::vector<Field> Fleet::fields(const Scene& /*scene*/, Tick now, EntityId entity) const
{
    if (const std::optional<std::size_t> boat = indexOf(entity)) {
        return fieldsOf(boatFields(*this, *boat, now));
    }
    if (const auto gate = sail::indexOf(entity, gateKind, m_race->gates.size())) {
        const GateLine& line = m_race->gates[*gate];
        const auto hasPassed = [&](const Boat& boat) {
            return boat.lapsDone > 0 || boat.nextGate > *gate;
        };
        return fieldsOf(GateFields{distanceNm(line.from(), line.to()), countOf(*this, hasPassed)});
    }
    if (const auto zone = sail::indexOf(entity, zoneKind, m_race->zones.size())) {
        const auto isIn = [&](const Boat& boat) { return m_race->zones[*zone].contains(boat.at); };
        return fieldsOf(ZoneFields{countOf(*this, isIn)});
    }
    if (entity == startId && m_race->design->start) {
        return fieldsOf(m_race->design->start->latLon(m_race->frame));
    }
    return {};
}

Value Fleet::summary() const
{
    int groundings = 0;
    Value::List rows;
    for (const Standing& standing : ranking()) {
        const Boat& boat = m_boats[standing.index];
        groundings += boat.groundings;
        Value row = Value::Record{{"number", boat.number},
                                  {"name", m_race->design->boats[standing.index].title()},
                                  {"status", nameOf(boat.status)},
                                  {"gates_passed", gatesPassedBy(boat, *m_race)},
                                  {"groundings", boat.groundings},
                                  {"loch_nm", boat.lochNm},
                                  {"lat", boat.at.lat},
                                  {"lon", boat.at.lon}};
        row.set("race_time_s", boat.status == Boat::Status::Finished ? boat.finishS : Value());
        row.set("held_wind", boat.sailedInHeldWind);
        rows.push_back(std::move(row));
    }
    const auto countWith = [&](Boat::Status status) {
        return std::ranges::count(m_boats, status, &Boat::status);
    };
    return Value::Record{{"boats", m_boats.size()},
                         {"racing", countWith(Boat::Status::Racing)},
                         {"finished", countWith(Boat::Status::Finished)},
                         {"disqualified", countWith(Boat::Status::Disqualified)},
                         {"no_forecast", countWith(Boat::Status::NoForecast)},
                         {"held_wind", std::ranges::count(m_boats, true, &Boat::sailedInHeldWind)},
                         {"groundings", groundings},
                         {"shore", m_race->shore->name()},
                         {"coast_rule", nameOf(m_race->rules().coastRule)},
                         {"ranking", std::move(rows)}};
}

} // namespace roam::sail
