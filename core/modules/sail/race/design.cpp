#include "core/modules/sail/race/design.h"

#include "core/base/rounding.h"
#include "core/modules/sail/race/polar.h"

#include <fmt/core.h>

namespace roam::sail {
namespace {

/// Validates a design, and keeps the first error with the path of its field.
class Checker {
public:
    explicit Checker(const Scene& scene) : m_scene(scene) {}

    Status status() const { return m_error ? Status(fail(*m_error)) : Status(); }

    void check(const RaceDesign& design)
    {
        m_hasStart = design.start.has_value();
        field("rules", design.rules);
        field("routing", design.routing);
        field("weather", design.weather);
        field("start", design.start);
        list("gates", design.gates);
        list("zones", design.zones);
        list("boats", design.boats, RaceDesign::maxBoats);
        const auto twice = std::ranges::adjacent_find(design.boats, {}, &Entrant::number);
        if (twice != design.boats.end()) {
            refuse("boats", msg("two boats have the number %1", twice->number));
        }
        std::size_t routed = 0;
        for (const Entrant& boat : design.boats) {
            routed += boat.routedPilots();
        }
        if (routed > RaceDesign::maxRoutedPilots) {
            refuse("boats", msg("%1 routed pilots are over the limit of %2", routed,
                                RaceDesign::maxRoutedPilots));
        }
    }

private:
    void refuse(std::string_view name, Message cause)
    {
        if (!m_error) {
            m_error = Error{std::move(cause), verbatim(name)};
        }
    }

    void range(std::string_view name, double value, double min, double max)
    {
        if (!(value >= min && value <= max)) {
            refuse(name, msg("%1 is outside %2 to %3", value, min, max));
        }
    }

    template <class T>
    void field(std::string_view name, const T& item)
    {
        if (!m_error) {
            check(item);
            m_error = m_error ? std::optional(m_error->under(name)) : std::nullopt;
        }
    }

    template <class T>
    void list(std::string_view name, const std::vector<T>& items,
              std::size_t max = RaceDesign::longestList)
    {
        if (items.size() > max) {
            refuse(name, msg("%1 are over the limit of %2", items.size(), max));
        }
        for (std::size_t i = 0; i < items.size() && !m_error; ++i) {
            check(items[i]);
            if (m_error) {
                m_error = m_error->under(fmt::format("{}[{}]", name, i));
            }
        }
    }

    template <class T>
    void check(const std::optional<T>& item)
    {
        if (item) {
            check(*item);
        }
    }

    void check(const Place& place)
    {
        if (m_scene.isChart()) {
            range("latitude", place.first, -highestLatDeg, highestLatDeg);
            range("longitude", place.second, -360, 360);
            return;
        }
        if (!m_scene.world.bounds().box().contains({place.first, place.second})) {
            refuse({}, msg("the place is off the map"));
        }
        if (!m_error) {
            const Point point = place.point(m_scene.frame);
            const LatLon onEarth = place.latLon(m_scene.frame);
            const bool isOnEarth = std::abs(onEarth.lat) <= highestLatDeg &&
                                   (m_scene.frame.toMap(onEarth) - point).length() < 1;
            if (!isOnEarth) {
                refuse({}, msg("the map is so large that this place is off the Earth"));
            }
        }
    }

    void check(const Rules& rules)
    {
        range("update_s", rules.updateS, 1, Rules::longestUpdateS);
        range("laps", rules.laps, 1, Rules::maxLaps);
        range("tack_s", rules.tackS, 0, Rules::longestWaitS);
        range("penalty_s", rules.penaltyS, 0, Rules::longestWaitS);
        range("tack_cost_s", rules.tackCostS, 0, Rules::highestManoeuvreCostS);
        range("gybe_cost_s", rules.gybeCostS, 0, Rules::highestManoeuvreCostS);
        range("polar_percent", rules.polarPercent, Rules::lowestPolarPercent,
              Rules::highestPolarPercent);
        if (rules.coast.has_value() != m_scene.isChart()) {
            refuse("coast", m_scene.isChart()
                                ? msg("a chart needs a resolution, or none")
                                : msg("a tile world's shore is that of its painted water"));
        }
    }

    void check(const RoutingSettings& routing)
    {
        range("margin_nm", routing.marginNm, 0, RoutingSettings::widestMarginNm);
        range("max_upwind_kn", routing.maxUpwindKn, 0, Polar::fastestKn);
        range("max_downwind_kn", routing.maxDownwindKn, 0, Polar::fastestKn);
    }

    void check(const Weather& weather)
    {
        range("speed_kn", weather.speedKn, 0, Polar::fastestKn);
        range("from_deg", weather.fromDeg, -360, 360);
        range("shift_deg", weather.shiftDeg, 0, 180);
        range("period_s", weather.periodS, 1, Rules::longestWaitS);
        constexpr Tick longestS = longestRun / ticksPerSecond;
        range("offset_s", static_cast<double>(weather.offsetS.value_or(0)), -longestS, longestS);
        if (weather.kind == Weather::Kind::Forecast && !weather.file) {
            refuse("file", msg("a forecast needs a GRIB file"));
        } else if (!weather.file && !weather.moreFiles.empty()) {
            refuse("more_files", msg("the forecast's first file belongs under \"file\""));
        }
    }

    void check(const Gate& gate)
    {
        const bool oneBuoy = gate.kind == Gate::Kind::OneBuoy;
        field("from", gate.from);
        field("to", gate.to);
        if (!oneBuoy && !gate.to) {
            refuse("to", msg("this kind of gate needs a second end"));
        }
        if (oneBuoy && !gate.leaveDeg) {
            refuse("leave_deg", msg("a gate of one buoy needs a bearing"));
        }
        range("leave_deg", gate.leaveDeg.value_or(0), -360, 360);
    }

    void check(const Zone& zone)
    {
        if (zone.corners.size() < 3) {
            refuse("corners", msg("a zone needs at least 3"));
        }
        list("corners", zone.corners);
    }

    void check(const Waypoint& waypoint)
    {
        field("at", waypoint.at);
        range("heading_deg", waypoint.headingDeg.value_or(0), -360, 360);
        range("after_gate", waypoint.afterGate.value_or(1), 1, RaceDesign::longestList);
    }

    void check(const Pilot& pilot)
    {
        const double widest = pilot.mode == PilotMode::Twa ? 180 : 360;
        range("angle_deg", pilot.angleDeg, -widest, widest);
        list("route", pilot.route);
    }

    void check(const Order& order)
    {
        constexpr Tick latestS = longestRun / ticksPerSecond;
        range("time_s", static_cast<double>(order.timeS), 0, latestS);
        field("pilot", order.pilot);
    }

    void check(const Entrant& boat)
    {
        range("number", boat.number, 1, 999'999);
        if (!boat.at && !m_hasStart) {
            refuse("at", msg("a boat needs a place when the race has no start"));
        }
        field("at", boat.at);
        field("pilot", boat.pilot);
        list("orders", boat.orders);
    }

    const Scene& m_scene;
    bool m_hasStart = false;
    std::optional<Error> m_error;
};

} // namespace

Place Place::at(const MapFrame& frame, Point point)
{
    if (frame.kind == MapKind::Chart) {
        return of(frame, frame.toLatLon(point));
    }
    return {roundToDecimals(point.x, 2), roundToDecimals(point.y, 2)};
}

Place Place::of(const MapFrame& frame, LatLon place)
{
    if (frame.kind == MapKind::Chart) {
        return {roundToDecimals(place.lat, 6), roundToDecimals(place.lon, 6)};
    }
    return at(frame, frame.toMap(place));
}

LatLon Place::latLon(const MapFrame& frame) const
{
    return frame.kind == MapKind::Chart ? fromLonLat({second, first})
                                        : frame.toLatLon({first, second});
}

Point Place::point(const MapFrame& frame) const
{
    return frame.kind == MapKind::Chart ? frame.toMap(latLon(frame)) : Point{first, second};
}

Message modeLabel(PilotMode mode)
{
    switch (mode) {
    case PilotMode::Heading: return msg("Heading");
    case PilotMode::Twa: return msg("Wind angle");
    case PilotMode::Ortho: return msg("Ortho");
    case PilotMode::Vmg: return msg("VMG");
    case PilotMode::Vbvmg: return msg("VBVMG");
    case PilotMode::Routed: return msg("Routed");
    }
    return {};
}

Message fleetBoatName(int number, PilotMode mode)
{
    return join(std::array{verbatim(std::to_string(number)), modeLabel(mode)}, verbatim(" "));
}

Message Entrant::title() const
{
    if (name.empty()) {
        return msg("Boat %1", number);
    }
    const Message fleetName = fleetBoatName(number, pilot.mode);
    return name == fleetName.english() ? fleetName : verbatim(name);
}

const Pilot& Entrant::pilotAt(Tick tick) const
{
    // An order's time is rounded up to the second.
    const auto later = std::ranges::lower_bound(orders, tick + ticksPerSecond, {}, &Order::tick);
    return later == orders.begin() ? pilot : later[-1].pilot;
}

std::size_t Entrant::routedPilots() const
{
    return std::ranges::count_if(orders, &Pilot::isRouted, &Order::pilot) +
           (pilot.isRouted() ? 1 : 0);
}

bool Entrant::isSuperseded(std::size_t order, Tick updateTicks) const
{
    const auto updateOf = [&](std::size_t i) {
        return nextMultiple(orders[i].tick() - 1, updateTicks);
    };
    return order + 1 < orders.size() && updateOf(order) == updateOf(order + 1);
}

RaceDesign RaceDesign::emptyFor(MapKind kind)
{
    RaceDesign design;
    if (kind == MapKind::Tiles) {
        // With the update period of an ocean race, a boat would cross a whole tile map in one step.
        design.rules.updateS = 1;
        design.rules.penaltyS = 30;
        design.weather.periodS = 180;
    }
    return design;
}

const Entrant* RaceDesign::boat(int number) const
{
    const auto found = std::ranges::lower_bound(boats, number, {}, &Entrant::number);
    return found != boats.end() && found->number == number ? &*found : nullptr;
}

Message RaceDesign::gateTitle(std::size_t index) const
{
    if (!gates[index].name.empty()) {
        return verbatim(gates[index].name);
    }
    if (index + 1 == gates.size()) {
        return msg("Finish");
    }
    return gates[index].isIce() ? msg("Ice gate %1", index + 1) : msg("Gate %1", index + 1);
}

Message RaceDesign::zoneTitle(std::size_t index) const
{
    return zones[index].name.empty() ? msg("Zone %1", index + 1) : verbatim(zones[index].name);
}

void RaceDesign::sort()
{
    std::ranges::sort(boats, {}, &Entrant::number);
    for (Entrant& entrant : boats) {
        // Orders for the same second keep their sequence, because the last one wins.
        std::ranges::stable_sort(entrant.orders, {}, &Order::timeS);
    }
}

Status RaceDesign::check(const Scene& scene) const
{
    Checker checker(scene);
    checker.check(*this);
    return checker.status();
}

} // namespace roam::sail
