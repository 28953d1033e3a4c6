#pragma once

/// \file
/// A race as its document gives it.

#include "core/modules/sail/earth/coast.h"
#include "core/modules/sail/earth/wind.h"
#include "core/sim/scene.h"

namespace roam::sail {

/// A place in its map's coordinates: x and y in tiles, or latitude and longitude on a chart.
struct Place {
    double first = 0;
    double second = 0;

    /// The place at a point of the map, rounded to what is worth saving.
    static Place at(const MapFrame& frame, Point point);
    static Place of(const MapFrame& frame, LatLon place);
    LatLon latLon(const MapFrame& frame) const;
    Point point(const MapFrame& frame) const;

    bool operator==(const Place&) const = default;

    static constexpr bool compact = true;
    static void fields(auto& self, auto& visit)
    {
        visit({"first"}, self.first);
        visit({"second"}, self.second);
    }
};

struct Waypoint {
    Place at;
    std::optional<double> headingDeg; ///< A heading to hold from there on, which ends the route.
    /// Until the boat has passed this gate, counted from 1, it steers for the gates instead.
    std::optional<int> afterGate;

    bool operator==(const Waypoint&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"at"}, self.at);
        visit({"heading_deg", "°"}, self.headingDeg);
        visit({"after_gate"}, self.afterGate);
    }
};

enum class PilotMode { Heading, Twa, Ortho, Vmg, Vbvmg, Routed };

constexpr std::array<std::string_view, 6> namesOf(PilotMode /*mode*/)
{
    return {translatable("heading"), translatable("twa"),   translatable("ortho"),
            translatable("vmg"),     translatable("vbvmg"), translatable("routed")};
}

/// "Heading", "Wind angle", "Ortho", "VMG", "VBVMG" or "Routed".
Message modeLabel(PilotMode mode);

/// The name that the Fleet brush gives to a boat, such as "1 Heading".
Message fleetBoatName(int number, PilotMode mode);

struct Pilot {
    PilotMode mode = PilotMode::Vbvmg;
    double angleDeg = 0;         ///< The heading or the wind angle, in those modes.
    std::vector<Waypoint> route; ///< Used if it seeks a target. After it, the next gate is that.
    bool repeats = false;        ///< The route starts again at its end.

    static Pilot headToWind() { return {.mode = PilotMode::Twa, .angleDeg = 0}; }

    bool holdsAngle() const { return mode <= PilotMode::Twa; }
    bool seeksTarget() const { return !holdsAngle() && !isRouted(); }
    bool isRouted() const { return mode == PilotMode::Routed; }
    bool isHeadToWind() const { return mode == PilotMode::Twa && std::abs(angleDeg) <= 1; }
    bool operator==(const Pilot&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"mode"}, self.mode);
        visit(defaulted("angle_deg", "°"), self.angleDeg);
        visit(defaulted("route"), self.route);
        visit(defaulted("repeats"), self.repeats);
    }
};

struct Order {
    std::int64_t timeS = 0; ///< Since the start.
    Pilot pilot;

    Tick tick() const { return timeS * ticksPerSecond; }
    bool operator==(const Order&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"time_s", "s"}, self.timeS);
        visit({"pilot"}, self.pilot);
    }
};

struct PolarFile {
    std::string file;

    bool operator==(const PolarFile&) const = default;

    static void fields(auto& self, auto& visit) { visit({"file"}, self.file); }
};

inline constexpr std::array<std::string_view, 3> builtInPolars{
    ":/polars/cruiser.pol", ":/polars/racer.pol", ":/polars/trimaran.pol"};

/// A boat as it is entered for the race.
struct Entrant {
    int number = 1; ///< Its sail number, by which it is known.
    std::string name;
    std::optional<Place> at;        ///< If empty, it begins at the race's start.
    std::optional<PolarFile> polar; ///< If empty, it uses the race's polar.
    Pilot pilot;
    std::vector<Order> orders; ///< In order of time.

    /// The name to show. A name from fleetBoatName() is translated, although it is saved in
    /// English. Any other name is shown as the user typed it.
    Message title() const;
    /// The pilot of its latest order up to `tick` or, if there is none, its starting pilot.
    const Pilot& pilotAt(Tick tick) const;
    /// Whether an order to hold an angle replaces its first pilot at the start, as a route's does.
    bool isSteeredByOrders() const
    {
        return !orders.empty() && orders.front().timeS == 0 && orders.front().pilot.holdsAngle();
    }
    /// How many of its pilots, at the start and in orders, leave the helm to the router.
    std::size_t routedPilots() const;
    /// Whether a later order falls to the same update as this one, and so takes its place.
    bool isSuperseded(std::size_t order, Tick updateTicks) const;
    bool operator==(const Entrant&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"number"}, self.number);
        visit(defaulted("name"), self.name);
        visit({"at"}, self.at);
        visit({"polar"}, self.polar);
        visit(defaulted("pilot"), self.pilot);
        visit(defaulted("orders"), self.orders);
    }
};

struct Gate {
    enum class Kind { TwoBuoys, OneBuoy, IceSouth, IceNorth };
    /// Clockwise leaves the first buoy to starboard.
    enum class Sense { Either, Clockwise, Anticlockwise };

    std::string name;
    Kind kind = Kind::TwoBuoys;
    Place from;
    /// An ice gate runs along the parallel of `from`, as far as this one's meridian.
    std::optional<Place> to;
    /// For a gate of one buoy, the buoy's bearing from the boats as they round it.
    std::optional<double> leaveDeg;
    Sense sense = Sense::Either;
    bool crossOnce = false;

    bool isIce() const { return kind == Kind::IceSouth || kind == Kind::IceNorth; }
    bool operator==(const Gate&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit(defaulted("name"), self.name);
        visit(defaulted("kind"), self.kind);
        visit({"from"}, self.from);
        visit({"to"}, self.to);
        visit({"leave_deg", "°"}, self.leaveDeg);
        visit(defaulted("sense"), self.sense);
        visit(defaulted("cross_once"), self.crossOnce);
    }
};

constexpr std::array<std::string_view, 4> namesOf(Gate::Kind /*kind*/)
{
    return {translatable("two_buoys"), translatable("one_buoy"), translatable("ice_south"),
            translatable("ice_north")};
}

constexpr std::array<std::string_view, 3> namesOf(Gate::Sense /*sense*/)
{
    return {translatable("either"), translatable("clockwise"), translatable("anticlockwise")};
}

struct Zone {
    std::string name;
    std::vector<Place> corners;

    bool operator==(const Zone&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit(defaulted("name"), self.name);
        visit({"corners"}, self.corners);
    }
};

/// Which point of the next gate a pilot with no waypoint steers for.
enum class Aim { Nearest, Middle };

constexpr std::array<std::string_view, 2> namesOf(Aim /*aim*/)
{
    return {translatable("nearest"), translatable("middle")};
}

struct Rules {
    static constexpr int longestUpdateS = 6 * 3600;
    static constexpr int longestWaitS = 30 * 86'400;
    static constexpr int maxLaps = 10'000;
    static constexpr int highestManoeuvreCostS = 3600;
    static constexpr double lowestPolarPercent = 10;
    static constexpr double highestPolarPercent = 200;

    int updateS = 300;
    int laps = 1;
    Aim aim = Aim::Nearest;
    int tackS = 0; ///< The least time that VMG and VBVMG stay on one tack.
    int penaltyS = 3600;
    std::optional<Resolution> coast; ///< On charts only.
    CoastRule coastRule = CoastRule::Exact;
    int tackCostS = 0; ///< How long a boat makes no way after a tack.
    int gybeCostS = 0;
    double polarPercent = 100; ///< The share of its polar's speed at which a boat sails.

    Tick updateTicks() const { return updateS * ticksPerSecond; }
    bool operator==(const Rules&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit(defaulted("update_s", "s"), self.updateS);
        visit(defaulted("laps"), self.laps);
        visit(defaulted("aim"), self.aim);
        visit(defaulted("tack_s", "s"), self.tackS);
        visit(defaulted("penalty_s", "s"), self.penaltyS);
        visit({"coast"}, self.coast);
        visit(defaulted("coast_rule"), self.coastRule);
        visit(defaulted("tack_cost_s", "s"), self.tackCostS);
        visit(defaulted("gybe_cost_s", "s"), self.gybeCostS);
        visit(defaulted("polar_percent", "%"), self.polarPercent);
    }
};

enum class Quality { Fast, Normal, Best };

constexpr std::array<std::string_view, 3> namesOf(Quality /*quality*/)
{
    return {translatable("fast"), translatable("normal"), translatable("best")};
}

/// What binds the router, but not the engine.
struct RoutingSettings {
    static constexpr double widestMarginNm = 50;

    Quality quality = Quality::Normal;
    double marginNm = 0; ///< The least distance from the shore, except near the course's marks.
    /// The most wind in which to sail closer to it than 90 degrees, and further off. 0 is no limit.
    double maxUpwindKn = 0;
    double maxDownwindKn = 0;

    bool limitsWind() const { return maxUpwindKn > 0 || maxDownwindKn > 0; }
    bool allows(double twsKn, double twaDeg) const
    {
        const double limitKn = std::abs(twaDeg) < 90 ? maxUpwindKn : maxDownwindKn;
        return limitKn == 0 || twsKn <= limitKn;
    }
    bool operator==(const RoutingSettings&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit(defaulted("quality"), self.quality);
        visit(defaulted("margin_nm", "nm"), self.marginNm);
        visit(defaulted("max_upwind_kn", "kn"), self.maxUpwindKn);
        visit(defaulted("max_downwind_kn", "kn"), self.maxDownwindKn);
    }
};

struct RaceDesign {
    static constexpr std::string_view module = translatable("sail");
    static constexpr std::size_t maxBoats = 10'000;
    /// The limit on gates, zones, a zone's corners, a route's waypoints and a boat's orders.
    static constexpr std::size_t longestList = 1000;
    /// Each of these takes a search of its own.
    static constexpr std::size_t maxRoutedPilots = 100;

    Rules rules;
    RoutingSettings routing;
    Weather weather;
    PolarFile polar{std::string(builtInPolars[1])};
    std::optional<Place> start;
    std::vector<Gate> gates; ///< In order; the last is the finish.
    std::vector<Zone> zones;
    std::vector<Entrant> boats; ///< In order of number.

    /// An empty race, with the rules that suit that kind of map.
    static RaceDesign emptyFor(MapKind kind);

    const Entrant* boat(int number) const;
    int unusedBoatNumber() const { return boats.empty() ? 1 : boats.back().number + 1; }
    Place startOf(const Entrant& entrant) const { return entrant.at ? *entrant.at : *start; }
    /// "Gate 2", "Finish" or its own name.
    Message gateTitle(std::size_t index) const;
    Message zoneTitle(std::size_t index) const;

    /// Sorts the boats by number and their orders by time.
    void sort();
    /// The first value that is out of range or does not fit the map. Files are not looked at.
    Status check(const Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit(defaulted("rules"), self.rules);
        visit(defaulted("routing"), self.routing);
        visit(defaulted("weather"), self.weather);
        visit(defaulted("polar"), self.polar);
        visit({"start"}, self.start);
        visit(defaulted("gates"), self.gates);
        visit(defaulted("zones"), self.zones);
        visit(defaulted("boats"), self.boats);
    }
};

} // namespace roam::sail
