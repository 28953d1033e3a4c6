#include "core/base/text.h"
#include "core/modules/sail/race/edits.h"
#include "core/modules/sail/race/polar.h"
#include "core/modules/sail/race/route.h"
#include "core/modules/sail/race/vocabulary.h"
#include "core/modules/sail/views/settings.h"
#include "core/modules/sail/views/views.h"
#include "core/sim/assets.h"

#include <fmt/core.h>

namespace roam::sail {
namespace {

Form rulesForm(const Scene& scene, const RaceDesign& design)
{
    const Editor<Rules> rules(design.rules, [](const Rules& next) { return edit(SetRules{next}); });
    Form form{"sail.race", msg("Race"),
              polarSettings(scene, design.polar.file, false,
                            [](const std::string& file) { return edit(SetPolar{file}); })};
    form.settings.insert(
        form.settings.end(),
        {rules.integer("update_s", msg("Update every"), &Rules::updateS, 1, Rules::longestUpdateS)
             .withUnit(msg("s")),
         rules.integer("laps", msg("Laps"), &Rules::laps, 1, Rules::maxLaps),
         rules.integer("penalty_s", msg("Penalty"), &Rules::penaltyS, 0, Rules::longestWaitS)
             .withUnit(msg("s"))
             .withTip(msg("How long a boat is held after it meets the shore or a zone")),
         rules
             .integer("tack_cost_s", msg("A tack costs"), &Rules::tackCostS, 0,
                      Rules::highestManoeuvreCostS)
             .withUnit(msg("s"))
             .withTip(msg("How long a boat makes no way after it. In VLM it is free")),
         rules
             .integer("gybe_cost_s", msg("A gybe costs"), &Rules::gybeCostS, 0,
                      Rules::highestManoeuvreCostS)
             .withUnit(msg("s"))
             .withTip(msg("How long a boat makes no way after it. In VLM it is free")),
         rules
             .real("polar_percent", msg("Share of the polar"), &Rules::polarPercent,
                   Rules::lowestPolarPercent, Rules::highestPolarPercent)
             .withUnit(verbatim("%"))
             .withTip(msg("Every boat sails at this share of its polar's speed")),
         rules.choice("aim", msg("Aim on a gate"), &Rules::aim)
             .withTip(msg("The point of the next gate that a boat with no waypoint steers for")),
         rules.integer("tack_s", msg("Shortest tack"), &Rules::tackS, 0, Rules::longestWaitS)
             .withUnit(msg("s"))
             .withTip(msg("How long VMG and VBVMG stay on one tack, at least")),
         rules.choice("coast_rule", msg("Coast rule"), &Rules::coastRule)
             .withTip(
                 msg("Exact tests every shore edge. Sampled tests 25 pieces, and misses some"))});
    if (design.rules.coast) {
        form.settings.push_back(
            Editor<Rules>::choiceOf("coast", msg("Coast"), *design.rules.coast,
                                    rules.setter(&Rules::coast))
                .withTip(msg("The resolution of GSHHG that boats run aground on")));
    }
    return form;
}

Form routingForm(const Scene& scene, const RoutingSettings& now)
{
    const Editor<RoutingSettings> routing(
        now, [](const RoutingSettings& next) { return edit(SetRouting{next}); });
    // A tile world is measured in metres.
    const double unitsPerNm = scene.isChart() ? 1 : metresPerNm;
    const auto setMargin = [unitsPerNm, set = routing.setter(&RoutingSettings::marginNm)](
                               double margin) { return set(margin / unitsPerNm); };
    return {
        "sail.routing",
        msg("Routing"),
        {routing.choice("quality", msg("Quality"), &RoutingSettings::quality)
             .withTip(msg(
                 "Best takes ten times as long, and gives more orders for a few seconds' gain")),
         Setting::real("margin", msg("Off the shore"), now.marginNm * unitsPerNm, 0,
                       RoutingSettings::widestMarginNm * unitsPerNm, 2, setMargin)
             .withUnit(scene.isChart() ? msg("nm") : msg("m"))
             .withTip(msg("A route keeps this far from land, except near the start and the gates")),
         routing
             .real("max_upwind_kn", msg("Most wind upwind"), &RoutingSettings::maxUpwindKn, 0,
                   Polar::fastestKn)
             .withUnit(msg("kn"))
             .withTip(msg("A route goes round more wind than this, or waits. 0 is no limit")),
         routing
             .real("max_downwind_kn", msg("Most wind downwind"), &RoutingSettings::maxDownwindKn, 0,
                   Polar::fastestKn)
             .withUnit(msg("kn"))
             .withTip(msg("A route goes round more wind than this, or waits. 0 is no limit"))}};
}

std::vector<Setting> pilotSettings(const Scene& scene, const Pilot& now,
                                   const std::function<Command(Pilot)>& put)
{
    const Editor<Pilot> pilot(now, put);
    std::vector<Choice> modes;
    for (std::size_t i = 0; i < namesOf(now.mode).size(); ++i) {
        const auto mode = static_cast<PilotMode>(i);
        modes.push_back(
            {std::string(nameOf(mode)), mode == PilotMode::Twa ? msg("TWA") : modeLabel(mode)});
    }
    std::vector<Setting> settings{Setting::choice(
        "mode", msg("Mode"), modes, static_cast<std::size_t>(now.mode), [now, put](std::size_t i) {
            Pilot next = now;
            next.mode = static_cast<PilotMode>(i);
            next.angleDeg =
                next.mode == PilotMode::Twa ? wrap180(now.angleDeg) : wrap360(now.angleDeg);
            return put(next);
        })};
    if (now.isRouted()) {
        return settings;
    }
    if (now.holdsAngle()) {
        const Message label = modeLabel(now.mode);
        settings.push_back(
            now.mode == PilotMode::Twa
                ? pilot.real("angle_deg", label, &Pilot::angleDeg, -180, 180)
                      .withUnit(verbatim("°"))
                : bearingSetting("angle_deg", label, now.angleDeg, pilot.setter(&Pilot::angleDeg)));
        return settings;
    }
    settings.push_back(Setting::text("route", msg("Waypoints"), routeText(now.route),
                                     [set = pilot.setter(&Pilot::route)](const std::string& text) {
                                         return parseRoute(text).map(set);
                                     })
                           .withTip(msg("%1; %1@heading; %1 after 2, to round it after gate 2. "
                                        "With none, the boat keeps its "
                                        "waypoint, or steers for the next gate",
                                        placeUnit(scene))));
    if (now.route.size() > 1) {
        settings.push_back(pilot.flag("repeats", msg("Repeat the route"), &Pilot::repeats));
    }
    return settings;
}

Setting gpxRouteSetting(const Scene& scene, const Entrant& boat)
{
    const auto followRoute = [frame = scene.frame, number = boat.number,
                              now = boat.pilot](const NamedRoute& route) {
        Pilot pilot{.mode = seekingMode(now)};
        for (const NamedRoute::Stop& stop : route.stops) {
            pilot.route.push_back({Place::of(frame, stop.at)});
        }
        return edit(ChangeBoat{.boat = number, .pilot = pilot});
    };
    return Setting::file("route_file", msg("Waypoints from"), "", msg("GPX (*.gpx)"),
                         [assets = scene.assets, followRoute](const std::string& path) {
                             return assets->read<NamedRoute>(path).map(followRoute);
                         });
}

Form orderForm(const Scene& scene, const Entrant& boat, std::size_t index)
{
    const Order& order = boat.orders[index];
    const int number = static_cast<int>(index) + 1;
    const GiveOrder same{boat.number, order.pilot, order.timeS, number};
    const Editor<GiveOrder> editor(same, edit<GiveOrder>);
    const bool isDropped = boat.isSuperseded(index, scene.design<RaceDesign>().rules.updateTicks());
    const Message time = elapsedText(order.tick());
    Form form{fmt::format("sail.order.{}", number),
              isDropped ? msg("Order %1 at %2 (superseded)", number, time)
                        : msg("Order %1 at %2", number, time),
              pilotSettings(scene, order.pilot, editor.setter(&GiveOrder::pilot)),
              {{msg("Cancel order"), edit(CancelOrder{boat.number, number})}}};
    form.settings.insert(form.settings.begin(),
                         Setting::integer("time_s", msg("Time"), static_cast<int>(order.timeS), 0,
                                          longestRun / ticksPerSecond,
                                          editor.setter(&GiveOrder::timeS))
                             .withUnit(msg("s")));
    return form;
}

std::vector<Form> boatForms(const Scene& scene, const Entrant& boat)
{
    const auto& design = scene.design<RaceDesign>();
    const Editor<ChangeBoat> change({.boat = boat.number}, edit<ChangeBoat>);
    const Editor<GiveOrder> order({.boat = boat.number}, edit<GiveOrder>);

    Form now{"sail.helm", msg("Order now"),
             pilotSettings(scene, boat.pilotAt(scene.tick), order.setter(&GiveOrder::pilot))};
    for (Setting& setting : now.settings) {
        setting = std::move(setting).live();
    }
    const std::int64_t latestS =
        std::max(scene.tick / ticksPerSecond, boat.orders.empty() ? 0 : boat.orders.back().timeS);
    now.buttons.push_back({msg("Schedule an order"),
                           edit(GiveOrder{boat.number, boat.pilotAt(latestS * ticksPerSecond),
                                          latestS + design.rules.updateS})});

    Form entry{"sail.boat", msg("Boat"),
               polarSettings(scene, boat.polar ? boat.polar->file : "", true,
                             [set = change.setter(&ChangeBoat::polar)](const std::string& file) {
                                 return set(PolarFile{file});
                             })};
    entry.settings.insert(
        entry.settings.begin(),
        {Setting::text("name", msg("Name"), boat.name, change.setter(&ChangeBoat::newName)),
         placeSetting(scene, "at", msg("Starts at"), design.startOf(boat),
                      change.setter(&ChangeBoat::at))});

    Form first{"sail.pilot", msg("Pilot at the start"),
               pilotSettings(scene, boat.pilot, change.setter(&ChangeBoat::pilot))};
    first.settings.push_back(gpxRouteSetting(scene, boat));

    std::vector<Form> forms{std::move(entry), std::move(first), std::move(now)};
    // Only the latest orders get a form each. The Orders table lists them all.
    constexpr std::size_t maxOrderForms = 12;
    for (std::size_t i = boat.orders.size() - std::min(boat.orders.size(), maxOrderForms);
         i < boat.orders.size(); ++i) {
        forms.push_back(orderForm(scene, boat, i));
    }
    return forms;
}

/// The gate as another kind, with its line kept as well as that kind allows.
Gate withKind(Gate gate, Gate::Kind kind, const MapFrame& frame)
{
    const LatLon from = gate.from.latLon(frame);
    if (kind == Gate::Kind::OneBuoy && gate.to) {
        gate.leaveDeg = wrap360(std::round(bearingDeg(from, gate.to->latLon(frame)) + 180));
        gate.to.reset();
    } else if (kind != Gate::Kind::OneBuoy && !gate.to) {
        const double widthNm = frame.kind == MapKind::Chart ? 1 : 10 * frame.tileM / metresPerNm;
        gate.to = Place::of(frame, stepFrom(from, *gate.leaveDeg + 180, widthNm));
        gate.leaveDeg.reset();
    }
    gate.kind = kind;
    return gate;
}

Form gateForm(const Scene& scene, std::size_t index)
{
    const std::vector<Gate>& gates = scene.design<RaceDesign>().gates;
    const Gate& now = gates[index];
    const auto put = [index](const Gate& next) {
        return edit(PutGate{next, gateId(index).key[0]});
    };
    const Editor<Gate> gate(now, put);
    Form form{"sail.gate",
              msg("Gate"),
              {gate.name(),
               Editor<Gate>::choiceOf("kind", msg("Kind"), now.kind,
                                      [now, put, frame = scene.frame](Gate::Kind kind) {
                                          return put(withKind(now, kind, frame));
                                      }),
               placeSetting(scene, "from", msg("First buoy"), now.from, gate.setter(&Gate::from))}};
    form.settings.push_back(
        now.kind == Gate::Kind::OneBuoy
            ? bearingSetting("leave_deg", msg("Leave it on"), *now.leaveDeg,
                             gate.setter(&Gate::leaveDeg))
            : placeSetting(scene, "to", msg("Second buoy"), *now.to, gate.setter(&Gate::to)));
    if (!now.isIce()) {
        form.settings.push_back(gate.choice("sense", msg("Way round"), &Gate::sense)
                                    .withTip(msg("Clockwise leaves the first buoy to starboard")));
        form.settings.push_back(
            gate.flag("cross_once", msg("Cross once"), &Gate::crossOnce)
                .withTip(msg("Crossing it again before the next takes it away")));
    }
    const auto offerSwap = [&](Message label, std::size_t other) {
        if (other < gates.size()) {
            std::vector<Gate> swapped = gates;
            std::swap(swapped[index], swapped[other]);
            form.buttons.push_back(
                {std::move(label), edit(SetCourse{.gates = std::move(swapped)})});
        }
    };
    offerSwap(msg("Earlier"), index - 1);
    offerSwap(msg("Later"), index + 1);
    return form;
}

Form zoneForm(const Scene& scene, std::size_t index)
{
    const Zone& now = scene.design<RaceDesign>().zones[index];
    const Editor<Zone> zone(
        now, [index](const Zone& next) { return edit(PutZone{next, zoneId(index).key[0]}); });
    std::vector<std::string> corners(now.corners.size());
    std::ranges::transform(now.corners, corners.begin(), placeText);
    const auto reshape = [set = zone.setter(&Zone::corners)](const std::vector<Waypoint>& typed) {
        std::vector<Place> places(typed.size());
        std::ranges::transform(typed, places.begin(), &Waypoint::at);
        return set(places);
    };
    return {"sail.zone",
            msg("Exclusion zone"),
            {zone.name(), Setting::text("corners", msg("Corners"), join(corners, "; "),
                                        [reshape](const std::string& text) {
                                            return parseRoute(text).map(reshape);
                                        })
                              .withUnit(placeUnit(scene))}};
}

} // namespace

std::vector<Form> raceForms(const Scene& scene, EntityId entity)
{
    const auto& design = scene.design<RaceDesign>();
    if (!entity) {
        return {rulesForm(scene, design), routingForm(scene, design.routing), weatherForm(scene)};
    }
    if (const Entrant* boat = entity.is(boatKind) ? design.boat(entity.key[0]) : nullptr) {
        return boatForms(scene, *boat);
    }
    if (const auto gate = indexOf(entity, gateKind, design.gates.size())) {
        return {gateForm(scene, *gate)};
    }
    if (const auto zone = indexOf(entity, zoneKind, design.zones.size())) {
        return {zoneForm(scene, *zone)};
    }
    if (entity == startId && design.start) {
        const auto move = [](Place place) { return edit(SetCourse{.start = place}); };
        return {{"sail.start",
                 msg("Start"),
                 {placeSetting(scene, "at", msg("Place"), *design.start, move)}}};
    }
    return {};
}

} // namespace roam::sail
