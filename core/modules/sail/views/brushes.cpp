#include "core/base/text.h"
#include "core/modules/sail/race/edits.h"
#include "core/modules/sail/race/route.h"
#include "core/modules/sail/race/vocabulary.h"
#include "core/modules/sail/race/voyage.h"
#include "core/modules/sail/views/drawing.h"
#include "core/modules/sail/views/views.h"

#include <fmt/core.h>

namespace roam::sail {
namespace {

/// A stroke on the race's map, and the proposal that is being made of it.
struct Sketch {
    Sketch(const Scene& shown, const Stroke& made)
        : scene(shown),
          stroke(made),
          design(shown.design<RaceDesign>()),
          first(Place::at(shown.frame, made.points.front())),
          last(Place::at(shown.frame, made.points.back())),
          from(first.latLon(shown.frame)),
          to(last.latLon(shown.frame)),
          ghost(shown.frame, made.points.back(), proposal.ghost)
    {
    }

    bool isNear(Point a, Point b) const
    {
        constexpr double slackPx = 6;
        return (scene.frame.copyNear(a, b) - b).length() * stroke.pixelsPerUnit < slackPx;
    }

    double pixelsInNm(double pixels) const
    {
        return pixels / stroke.pixelsPerUnit * scene.frame.metresPerUnit(stroke.points.front()) /
               metresPerNm;
    }

    /// From afar, a click on a port is as likely to fall on land.
    LatLon afloat(LatLon clicked) const
    {
        constexpr double reachPx = 8;
        return scene.isChart() ? waterNear(*shoreOf(scene), clicked, pixelsInNm(reachPx)) : clicked;
    }

    bool isDragged() const { return !isNear(stroke.points.front(), stroke.points.back()); }
    double dragBearingDeg() const
    {
        return wrap360(
            std::round(scene.frame.bearingDeg(stroke.points.back() - stroke.points.front())));
    }

    /// The place for a new boat. It is empty for a press on the race's start, so that the boat
    /// follows the start if that is moved.
    std::optional<Place> boatPlace() const
    {
        const bool onStart =
            design.start && isNear(design.start->point(scene.frame), stroke.points.front());
        return onStart ? std::nullopt : std::optional(first);
    }

    const Entrant* selectedBoat() const
    {
        return stroke.selection.is(boatKind) ? design.boat(stroke.selection.key[0]) : nullptr;
    }

    /// Draws the shortest way between two places and gives its length, and whether it is clear.
    Message measure(LatLon a, LatLon b) const
    {
        const std::vector<LatLon> way = greatCircle(a, b);
        ghost.line({.stroke = lineColour(scene.frame), .dashed = true}, way);
        const std::optional<LatLon> landfall = firstLandfall(*shoreOf(scene), way);
        if (landfall) {
            ghost.mark(*landfall, Glyph::Cross, colours::vermilion, 14);
        }
        const Message length = distanceText(distanceNm(a, b));
        const std::string bearing = fmt::format("{:03.0f}", bearingDeg(a, b));
        return landfall ? msg("%1 on %2°, over land", length, bearing)
                        : msg("%1 on %2°", length, bearing);
    }

    const Scene& scene;
    const Stroke& stroke;
    const RaceDesign& design;
    Place first;
    Place last;
    LatLon from;
    LatLon to;
    Proposal proposal;
    Canvas ghost;
};

void placeStart(Sketch& sketch)
{
    const LatLon place = sketch.afloat(sketch.to);
    sketch.ghost.start(place);
    sketch.proposal.command = edit(SetCourse{
        .start = place == sketch.to ? sketch.last : Place::of(sketch.scene.frame, place)});
    sketch.proposal.hint = shoreOf(sketch.scene)->isWater(place) ? Message() : msg("On land");
}

void proposeGate(Sketch& sketch, const Gate& gate, const Message& hint)
{
    sketch.ghost.gate(gate, !gate.isIce());
    sketch.proposal.command = edit(PutGate{gate});
    sketch.proposal.select = gateId(sketch.design.gates.size());
    sketch.proposal.hint = hint;
    if (const auto marks = Race::of(sketch.scene).marks(); !marks.empty() && !gate.isIce()) {
        const LatLon middle = GateLine(gate, sketch.scene.frame).middle();
        sketch.proposal.hint = msg("%1; leg of %2", hint, sketch.measure(marks.back().at, middle));
    }
}

void addGate(Sketch& sketch, const Gate& gate, const Message& hint)
{
    if (sketch.isDragged()) {
        proposeGate(sketch, gate, hint);
    } else {
        sketch.ghost.mark(sketch.from, Glyph::Dot, colours::orange, 9);
        sketch.proposal.hint = msg("Drag to lay the gate");
    }
}

void layGate(Sketch& sketch)
{
    // A click lays a narrow gate across the way from the last mark.
    constexpr double halfWidthPx = 10;
    if (const auto marks = Race::of(sketch.scene).marks(); !sketch.isDragged() && !marks.empty()) {
        const LatLon middle = sketch.afloat(sketch.from);
        proposeGate(sketch,
                    gateAcross(sketch.scene, middle, bearingDeg(middle, marks.back().at) + 180,
                               sketch.pixelsInNm(halfWidthPx)),
                    msg("Click, or drag from buoy to buoy"));
        return;
    }
    addGate(sketch, {.from = sketch.first, .to = sketch.last},
            msg("%1 wide", distanceText(distanceNm(sketch.from, sketch.to))));
}

void layBuoy(Sketch& sketch)
{
    const double leaveDeg = wrap360(sketch.dragBearingDeg() + 180);
    addGate(sketch, {.kind = Gate::Kind::OneBuoy, .from = sketch.first, .leaveDeg = leaveDeg},
            msg("Leave it on %1°", fmt::format("{:03.0f}", leaveDeg)));
}

void layIceGate(Sketch& sketch)
{
    // Boats are kept away from the nearer pole.
    const bool isSouthern = sketch.from.lat < 0;
    addGate(sketch,
            {.kind = isSouthern ? Gate::Kind::IceNorth : Gate::Kind::IceSouth,
             .from = sketch.first,
             .to = Place{sketch.first.first, sketch.last.second}},
            isSouthern ? msg("Be north of it") : msg("Be south of it"));
}

void drawZone(Sketch& sketch)
{
    if (!sketch.isDragged()) {
        sketch.proposal.hint = msg("Drag from corner to corner");
        return;
    }
    Zone zone;
    for (const Point corner : Box::around(sketch.stroke.points).corners()) {
        zone.corners.push_back(Place::at(sketch.scene.frame, corner));
    }
    sketch.ghost.zone(ZoneArea(zone, sketch.scene.frame));
    sketch.proposal.command = edit(PutZone{zone});
    sketch.proposal.select = zoneId(sketch.design.zones.size());
}

void addBoats(Sketch& sketch, const std::vector<Entrant>& boats)
{
    for (const Entrant& boat : boats) {
        sketch.ghost.boat(sketch.from, boat.pilot.angleDeg, 90, boat.number, 0.7);
    }
    sketch.proposal.command = edit(AddBoats{boats});
    sketch.proposal.select = boatId(boats.front().number);
}

void addBoat(Sketch& sketch)
{
    const Pilot pilot =
        sketch.isDragged() ? Pilot{PilotMode::Heading, sketch.dragBearingDeg()} : Pilot();
    addBoats(
        sketch,
        {{.number = sketch.design.unusedBoatNumber(), .at = sketch.boatPlace(), .pilot = pilot}});
    sketch.proposal.hint = pilotText(pilot);
    if (sketch.isDragged()) {
        sketch.ghost.line({.stroke = lineColour(sketch.scene.frame), .dashed = true},
                          std::array{sketch.from, sketch.to});
    }
}

void addFleet(Sketch& sketch)
{
    // The two pilots that hold an angle set off towards the first gate, or else across the wind.
    const Race race = Race::of(sketch.scene);
    const Wind wind = race.wind.at(sketch.from, sketch.scene.tick);
    const std::optional<std::size_t> gate = race.gateToSteerFor(0);
    const double headingDeg =
        gate ? bearingDeg(sketch.from, race.gates[*gate].middle()) : wind.fromDeg + 90;
    const double twaDeg = wind.angleOf(headingDeg);
    const std::array pilots{
        Pilot{PilotMode::Heading, wrap360(std::round(headingDeg))},
        Pilot{PilotMode::Twa, std::copysign(std::max(std::round(std::abs(twaDeg)), 45.0), twaDeg)},
        Pilot{PilotMode::Ortho},
        Pilot{PilotMode::Vmg},
        Pilot{PilotMode::Vbvmg},
        Pilot{PilotMode::Routed}};

    std::vector<Entrant> boats;
    for (const Pilot& pilot : pilots) {
        const int number = sketch.design.unusedBoatNumber() + static_cast<int>(boats.size());
        boats.push_back({.number = number,
                         .name = fleetBoatName(number, pilot.mode).english(),
                         .at = sketch.boatPlace(),
                         .pilot = pilot});
    }
    addBoats(sketch, boats);
    sketch.proposal.hint = msg("A boat in each pilot mode");
}

/// Returns the selected boat and marks where it is being sent. If no boat is selected, the hint
/// says so.
const Entrant* boatToSend(Sketch& sketch)
{
    const Entrant* boat = sketch.selectedBoat();
    if (boat == nullptr) {
        sketch.proposal.hint = msg("Select a boat first");
        return nullptr;
    }
    sketch.ghost.mark(sketch.to, Glyph::Diamond, boatColour(boat->number), 11);
    sketch.proposal.select = sketch.stroke.selection;
    return boat;
}

/// The gate after which a new waypoint lengthens the course least. Nothing on the first leg.
std::optional<int> gateBefore(const Race& race, const Entrant& boat, LatLon place)
{
    std::optional<int> best;
    double leastNm = std::numeric_limits<double>::infinity();
    Race::Mark from{race.design->startOf(boat).latLon(race.frame)};
    for (const Race::Mark& to : race.marks()) {
        if (!to.gate) {
            continue;
        }
        const double detourNm =
            distanceNm(from.at, place) + distanceNm(place, to.at) - distanceNm(from.at, to.at);
        if (detourNm < leastNm) {
            leastNm = detourNm;
            best = from.gate ? std::optional(static_cast<int>(*from.gate) + 1) : std::nullopt;
        }
        from = to;
    }
    if (best && race.design->gates[*best - 1].sense != Gate::Sense::Either) {
        // A waypoint beyond a one-way gate may be what takes the boat round to its right side.
        constexpr int updatesToTry = 10'000;
        const auto index = static_cast<std::size_t>(&boat - race.design->boats.data());
        if (sailAhead(race, index, launch(race, index, 0), {}, updatesToTry)
                .boat.gatesPassed(race) < *best) {
            return *best > 1 ? std::optional(*best - 1) : std::nullopt;
        }
    }
    return best;
}

void addWaypoint(Sketch& sketch)
{
    if (const Entrant* boat = boatToSend(sketch)) {
        const Race race = Race::of(sketch.scene);
        Pilot pilot = boat->pilot;
        const Waypoint waypoint{.at = sketch.last,
                                .afterGate =
                                    gateBefore(race, *race.design->boat(boat->number), sketch.to)};
        const auto later = std::ranges::find_if(pilot.route, [&](const Waypoint& other) {
            return other.afterGate > waypoint.afterGate;
        });
        LatLon before = waypoint.afterGate ? race.gates[*waypoint.afterGate - 1].middle()
                                           : sketch.design.startOf(*boat).latLon(race.frame);
        if (later != pilot.route.begin() && later[-1].afterGate == waypoint.afterGate) {
            before = later[-1].at.latLon(race.frame);
        }
        pilot.mode = seekingMode(pilot);
        pilot.route.insert(later, waypoint);
        sketch.proposal.command = edit(ChangeBoat{.boat = boat->number, .pilot = pilot});
        const Message leg = sketch.measure(before, sketch.to);
        sketch.proposal.hint =
            waypoint.afterGate
                ? msg("After %1: %2", sketch.design.gateTitle(*waypoint.afterGate - 1), leg)
                : leg;
    }
}

void sendBoat(Sketch& sketch)
{
    if (const Entrant* boat = boatToSend(sketch)) {
        const PilotMode mode = seekingMode(boat->pilotAt(sketch.scene.tick));
        sketch.proposal.command =
            edit(GiveOrder{boat->number, {.mode = mode, .route = {{sketch.last}}}});
        sketch.proposal.hint = msg("Send %1 here by %2", boat->title(), modeLabel(mode));
    }
}

void useRuler(Sketch& sketch)
{
    sketch.proposal.hint =
        sketch.isDragged() ? sketch.measure(sketch.from, sketch.to) : msg("Drag to measure");
}

Brush brush(std::string_view name, Message label, Message tip, Thumbnail thumbnail, Gesture gesture,
            void (*make)(Sketch&))
{
    return {.id = fmt::format("sail.{}", name),
            .label = std::move(label),
            .group = msg("Sailing"),
            .tip = std::move(tip),
            .thumbnail = std::move(thumbnail),
            .gesture = gesture,
            .propose = [make](const Scene& scene, const Stroke& stroke) {
                Sketch sketch(scene, stroke);
                make(sketch);
                return std::move(sketch.proposal);
            }};
}

Sprite boatSprite(int number)
{
    return {.figure = Figure::Boat, .headingDeg = 110, .variant = 70, .tint = boatColour(number)};
}

} // namespace

std::vector<Brush> raceBrushes(const Scene& scene)
{
    using enum Gesture;
    std::vector<Brush> brushes{
        brush("start", msg("Start"), msg("Where boats begin that have no place of their own"),
              Icon{"play-circle"}, Click, placeStart),
        brush("gate", msg("Gate"),
              msg("Click, or drag from buoy to buoy. The last gate is the finish"), Icon{"flag"},
              Drag, layGate),
        brush("buoy", msg("Single buoy"),
              msg("Drag from the buoy towards the side that boats must pass"), Icon{"bullseye"},
              Drag, layBuoy),
        brush("zone", msg("Exclusion zone"),
              msg("Entering it costs the same penalty as a grounding"), Icon{"x-octagon"}, Drag,
              drawZone),
        brush("boat", msg("Boat"),
              msg("Click for a boat that sails the course, or drag to give a heading"),
              boatSprite(1), Drag, addBoat),
        brush("fleet", msg("Fleet"),
              msg("Six boats, one in each pilot mode. The router steers the last"), boatSprite(2),
              Click, addFleet),
        brush("waypoint", msg("Waypoint"),
              msg("Adds to the route that the selected boat sets out on"), Icon{"pin-map"}, Click,
              addWaypoint),
        brush("send", msg("Send boat"),
              msg("Orders the selected boat to a place, from the cursor's time on"),
              Icon{"signpost"}, Click, sendBoat)};
    brushes.back().alwaysLive = true;
    if (scene.isChart()) {
        brushes.insert(brushes.begin() + 3,
                       brush("ice_gate", msg("Ice gate"), msg("Drag along a parallel"),
                             Icon{"snow"}, Drag, layIceGate));
    }
    brushes.push_back(brush("ruler", msg("Ruler"),
                            msg("Distance and bearing along the great circle"), Icon{"rulers"},
                            Drag, useRuler));
    const std::map<std::string_view, Message> synonyms{
        {"sail.gate", msg("finish line")},        {"sail.buoy", msg("mark")},
        {"sail.zone", msg("forbidden area TSS")}, {"sail.boat", msg("yacht ship")},
        {"sail.waypoint", msg("route WP")},       {"sail.ruler", msg("measure distance")}};
    for (Brush& each : brushes) {
        each.synonyms = synonyms.contains(each.id) ? synonyms.at(each.id) : Message();
    }
    return brushes;
}

Proposal eraseFromRace(const Scene& scene, std::span<const Box> area)
{
    const auto& design = scene.design<RaceDesign>();
    Proposal proposal;
    const auto markIfInside = [&](const std::optional<Place>& place) {
        return place && std::ranges::any_of(area, [&](const Box& box) {
                   const Point point =
                       scene.frame.copyNear(place->point(scene.frame), box.centre());
                   if (box.contains(point)) {
                       proposal.ghost.markers.push_back({point, Glyph::Cross, colours::vermilion});
                   }
                   return box.contains(point);
               });
    };
    RemoveFromRace removal{.start = markIfInside(design.start)};
    for (const Entrant& boat : design.boats) {
        if (markIfInside(design.startOf(boat))) {
            removal.boats.push_back(boat.number);
        }
    }
    for (int number = 1; const Gate& gate : design.gates) {
        if (markIfInside(gate.from) || markIfInside(gate.to)) {
            removal.gates.push_back(number);
        }
        ++number;
    }
    for (int number = 1; const Zone& zone : design.zones) {
        if (std::ranges::any_of(zone.corners, markIfInside)) {
            removal.zones.push_back(number);
        }
        ++number;
    }
    if (!proposal.ghost.markers.empty()) {
        proposal.command = edit(std::move(removal));
    }
    return proposal;
}

} // namespace roam::sail
