#pragma once

/// \file
/// The commands that edit a race. Each only says how it changes the design: edit() makes a Command
/// of it, which is refused whenever the changed design would not load.

#include "core/modules/sail/race/design.h"
#include "core/sim/command.h"

namespace roam::sail {

struct SetRules {
    static constexpr std::string_view name = "set_race_rules";

    Rules rules;

    Message label() const { return msg("Change race rules"); }
    Status change(RaceDesign& design, Scene& scene) const;

    static void fields(auto& self, auto& visit) { visit({"rules"}, self.rules); }
};

struct SetRouting {
    static constexpr std::string_view name = "set_routing";

    RoutingSettings routing;

    Message label() const { return msg("Change routing"); }
    Status change(RaceDesign& design, Scene& scene) const;

    static void fields(auto& self, auto& visit) { visit({"routing"}, self.routing); }
};

struct SetWeather {
    static constexpr std::string_view name = "set_weather";

    Weather weather;
    std::optional<std::string> start; ///< A new time for tick 0, in ISO 8601.

    Message label() const { return msg("Change weather"); }
    Status change(RaceDesign& design, Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"weather"}, self.weather);
        visit({"start"}, self.start);
    }
};

/// The polar of the boats that have none of their own.
struct SetPolar {
    static constexpr std::string_view name = "set_polar";

    std::string file;

    Message label() const { return msg("Change polar"); }
    Status change(RaceDesign& design, Scene& scene) const;

    static void fields(auto& self, auto& visit) { visit({"file"}, self.file); }
};

/// Replaces the start, the gates, or both.
struct SetCourse {
    static constexpr std::string_view name = "set_course";

    std::optional<Place> start;
    std::optional<std::vector<Gate>> gates;

    Message label() const { return gates ? msg("Change course") : msg("Place start"); }
    Status change(RaceDesign& design, Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"start"}, self.start);
        visit({"gates"}, self.gates);
    }
};

/// Replaces the gate of that number or, given none, adds one as the new finish.
struct PutGate {
    static constexpr std::string_view name = "put_gate";

    Gate gate;
    std::optional<int> number;

    Message label() const { return number ? msg("Change gate") : msg("Add gate"); }
    Status change(RaceDesign& design, Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"gate"}, self.gate);
        visit({"number"}, self.number);
    }
};

/// Replaces the zone of that number or, given none, adds one.
struct PutZone {
    static constexpr std::string_view name = "put_zone";

    Zone zone;
    std::optional<int> number;

    Message label() const
    {
        return number ? msg("Change exclusion zone") : msg("Add exclusion zone");
    }
    Status change(RaceDesign& design, Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"zone"}, self.zone);
        visit({"number"}, self.number);
    }
};

struct AddBoats {
    static constexpr std::string_view name = "add_boats";

    std::vector<Entrant> boats;

    Message label() const { return boats.size() == 1 ? msg("Add boat") : msg("Add boats"); }
    Status change(RaceDesign& design, Scene& scene) const;

    static void fields(auto& self, auto& visit) { visit({"boats"}, self.boats); }
};

/// Changes what is given, and leaves the rest.
struct ChangeBoat {
    static constexpr std::string_view name = "change_boat";

    int boat = 0;
    std::optional<std::string> newName;
    std::optional<Place> at;
    std::optional<PolarFile> polar; ///< An empty path selects the race's polar.
    std::optional<Pilot> pilot;

    Message label() const { return msg("Change boat"); }
    Status change(RaceDesign& design, Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"boat"}, self.boat);
        visit({"name"}, self.newName);
        visit({"at"}, self.at);
        visit({"polar"}, self.polar);
        visit({"pilot"}, self.pilot);
    }
};

struct GiveOrder {
    static constexpr std::string_view name = "give_order";

    int boat = 0;
    Pilot pilot;
    std::optional<std::int64_t> timeS; ///< If empty, it is when the command takes effect.
    std::optional<int> replaces;       ///< One of the boat's orders, counted from 1.

    Message label() const { return replaces ? msg("Change order") : msg("Give order"); }
    Status change(RaceDesign& design, Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"boat"}, self.boat);
        visit({"pilot"}, self.pilot);
        visit({"time_s"}, self.timeS);
        visit({"replaces"}, self.replaces);
    }
};

/// Replaces a boat's orders from one time on.
struct SetOrders {
    static constexpr std::string_view name = "set_orders";

    int boat = 0;
    std::int64_t fromS = 0;
    std::vector<Order> orders;

    Message label() const { return msg("Route boat"); }
    Status change(RaceDesign& design, Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"boat"}, self.boat);
        visit(defaulted("from_s", "s"), self.fromS);
        visit({"orders"}, self.orders);
    }
};

struct CancelOrder {
    static constexpr std::string_view name = "cancel_order";

    int boat = 0;
    int order = 0; ///< Counted from 1.

    Message label() const { return msg("Cancel order"); }
    Status change(RaceDesign& design, Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"boat"}, self.boat);
        visit({"order"}, self.order);
    }
};

/// Takes things away by their numbers. Boats that began at a removed start still begin there.
struct RemoveFromRace {
    static constexpr std::string_view name = "remove_from_race";

    std::vector<int> boats;
    std::vector<int> gates;
    std::vector<int> zones;
    bool start = false;

    Message label() const { return msg("Remove from race"); }
    Status change(RaceDesign& design, Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit(defaulted("boats"), self.boats);
        visit(defaulted("gates"), self.gates);
        visit(defaulted("zones"), self.zones);
        visit(defaulted("start"), self.start);
    }
};

/// Makes a command of any of the structs above.
template <class Change>
Command edit(Change change);

std::vector<CommandType> raceCommandTypes();

/// The edit that starts the race at another time, in the weather of that time.
Command startAt(const Scene& scene, UtcSeconds time);

} // namespace roam::sail
