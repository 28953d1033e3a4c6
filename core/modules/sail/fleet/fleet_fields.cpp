/// \file
/// What the fleet tells the inspector, breakpoints and `run` about itself.

#include "core/base/portable_math.h"
#include "core/modules/sail/fleet/fleet.h"
#include "core/modules/sail/race/clock.h"
#include "core/modules/sail/race/vocabulary.h"
#include "core/sim/field_picker.h"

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
        visit({translatable("status")}, self.status);
        visit({translatable("mode")}, self.mode);
        visit({translatable("lat"), "°"}, self.shown.at.lat);
        visit({translatable("lon"), "°"}, self.shown.at.lon);
        visit({translatable("heading_deg"), "°"}, self.shown.headingDeg);
        visit({translatable("speed_kn"), translatable("kn")}, self.shown.speedKn);
        visit({translatable("vmg_kn"), translatable("kn")}, self.vmgKn);
        visit({translatable("tws_kn"), translatable("kn")}, self.shown.wind.speedKn);
        visit({translatable("twd_deg"), "°"}, self.shown.wind.fromDeg);
        visit({translatable("twa_deg"), "°"}, self.twaDeg);
        visit({translatable("loch_nm"), translatable("nm")}, self.shown.lochNm);
        visit({translatable("last_1h_nm"), translatable("nm")}, self.sailedNm[0]);
        visit({translatable("last_3h_nm"), translatable("nm")}, self.sailedNm[1]);
        visit({translatable("last_24h_nm"), translatable("nm")}, self.sailedNm[2]);
        visit({translatable("lap")}, self.lap);
        visit({translatable("gates_passed")}, self.gatesPassed);
        visit({translatable("to_gate_nm"), translatable("nm")}, self.toGateNm);
        visit({translatable("groundings")}, self.groundings);
        visit({translatable("penalty_left_s"), translatable("s")}, self.penaltyS);
        visit({translatable("disqualified_in_s"), translatable("s")}, self.idleLeftS);
    }
};

struct GateFields {
    double widthNm = 0;
    int boatsPassed = 0;

    static void fields(auto& self, auto& visit)
    {
        visit({translatable("width_nm"), translatable("nm")}, self.widthNm);
        visit({translatable("boats_passed")}, self.boatsPassed);
    }
};

struct ZoneFields {
    int boatsInside = 0;

    static void fields(auto& self, auto& visit)
    {
        visit({translatable("boats_inside")}, self.boatsInside);
    }
};

double secondsUntil(Tick then, Tick now)
{
    return secondsOf(std::max<Tick>(then - now, 0));
}

BoatFields boatFields(const Fleet& fleet, std::size_t index, Tick now)
{
    const Boat& boat = fleet.boats()[index];
    const Instruments shown = fleet.instruments(index, now);
    // With no target, VMG is measured towards the wind.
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
            boat.gatesPassed(fleet.race()),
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
        std::vector<Field> all = fieldsOf(boatFields(*this, *boat, now));
        const Boat& state = m_boats[*boat];
        std::ranges::find(all, "disqualified_in_s", &Field::name)->applies =
            state.isRacing() && state.pilot->isHeadToWind();
        std::ranges::find(all, "penalty_left_s", &Field::name)->applies = now < state.lockedUntil;
        return all;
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

bool Fleet::visitField(const Scene& /*scene*/, Tick now, const EntityKind& kind,
                       std::string_view field, const FieldVisitor& visit) const
{
    const FieldPicker<BoatFields> picker(field);
    if (&kind != &boatKind || !picker) {
        return false;
    }
    for (std::size_t i = 0; i < m_boats.size(); ++i) {
        picker.visit(boatId(m_boats[i].number), boatFields(*this, i, now), visit);
    }
    return true;
}

Value Fleet::summary() const
{
    int groundings = 0;
    Value::List rows;
    for (const Standing& standing : ranking()) {
        const Boat& boat = m_boats[standing.index];
        groundings += boat.groundings;
        Value row =
            Value::Record{{std::string(translatable("number")), boat.number},
                          {std::string(translatable("name")),
                           m_race->design->boats[standing.index].title().english()},
                          {std::string(translatable("status")), nameOf(boat.status)},
                          {std::string(translatable("gates_passed")), boat.gatesPassed(*m_race)},
                          {std::string(translatable("groundings")), boat.groundings},
                          {std::string(translatable("loch_nm")), boat.lochNm},
                          {std::string(translatable("lat")), boat.at.lat},
                          {std::string(translatable("lon")), boat.at.lon}};
        row.set(translatable("race_time_s"),
                boat.status == Boat::Status::Finished ? boat.finishS : Value());
        row.set(translatable("held_wind"), boat.sailedInHeldWind);
        rows.push_back(std::move(row));
    }
    const auto countWith = [&](Boat::Status status) {
        return std::ranges::count(m_boats, status, &Boat::status);
    };
    return Value::Record{
        {std::string(translatable("boats")), m_boats.size()},
        {std::string(translatable("racing")), countWith(Boat::Status::Racing)},
        {std::string(translatable("finished")), countWith(Boat::Status::Finished)},
        {std::string(translatable("disqualified")), countWith(Boat::Status::Disqualified)},
        {std::string(translatable("no_forecast")), countWith(Boat::Status::NoForecast)},
        {std::string(translatable("held_wind")),
         std::ranges::count(m_boats, true, &Boat::sailedInHeldWind)},
        {std::string(translatable("groundings")), groundings},
        {std::string(translatable("shore")), m_race->shore->name().english()},
        {std::string(translatable("coast_rule")), nameOf(m_race->rules().coastRule)},
        {std::string(translatable("ranking")), std::move(rows)}};
}

} // namespace roam::sail
