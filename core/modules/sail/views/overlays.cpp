#include "core/base/text.h"
#include "core/modules/sail/fleet/fleet.h"
#include "core/modules/sail/race/clock.h"
#include "core/modules/sail/race/vocabulary.h"
#include "core/modules/sail/views/drawing.h"
#include "core/modules/sail/views/route_text.h"
#include "core/modules/sail/views/views.h"

namespace roam::sail {
namespace {

/// More tracks or names than this hide each other, and slow down drawing.
constexpr std::size_t maxDetailedBoats = 40;

constexpr Style stepStyle{.stroke = colours::grey, .dashed = true};
constexpr Style sampledStyle{.stroke = colours::purple};
constexpr Style hitEdgeStyle{.stroke = colours::vermilion, .width = 3};

Style aheadStyle(int boatNumber)
{
    return {.stroke = boatColour(boatNumber), .dashed = true};
}

/// What the overlays need to draw one frame of the race.
struct RaceView : Canvas {
    RaceView(const ViewContext& shown, const Viewport& seen, DrawList& drawing)
        : Canvas(shown.scene.frame, seen.visible.centre(), drawing),
          context(shown),
          viewport(seen),
          fleet(shown.systemAs<Fleet>()),
          race(fleet.race()),
          selected(fleet.indexOf(shown.selection))
    {
    }

    double pixelsPerNm(Point where) const
    {
        return viewport.pixelsPerUnit * metresPerNm / race.frame.metresPerUnit(where);
    }

    /// Whether the boat can be in view before its next update.
    bool mayShow(const Boat& boat) const
    {
        constexpr double highSpeedKn = 50;
        const Point where = at(boat.at);
        const double reachNm = highSpeedKn * race.rules().updateS / secondsPerHour;
        return viewport.visible.grown(reachNm * pixelsPerNm(where) / viewport.pixelsPerUnit)
            .contains(where);
    }

    std::vector<std::size_t> detailedBoats() const
    {
        return fleet.firstAndSelected(maxDetailedBoats, context.selection);
    }

    const ViewContext& context;
    const Viewport& viewport;
    const Fleet& fleet;
    const Race& race;
    std::optional<std::size_t> selected;
};

void drawBoats(const RaceView& view)
{
    for (std::size_t i = 0; i < view.fleet.boats().size(); ++i) {
        const Boat& boat = view.fleet.boats()[i];
        if (!view.mayShow(boat)) {
            continue;
        }
        // A boat on a chart has no sail to trim.
        const Instruments shown = view.context.scene.isChart()
                                      ? view.fleet.motion(i, view.context.tick)
                                      : view.fleet.instruments(i, view.context.tick);
        view.boat(shown.at, shown.headingDeg, shown.twaDeg(), boat.number,
                  boat.status > Boat::Status::Racing ? 0.5 : 1);
    }
}

void drawRoute(const RaceView& view, std::size_t index)
{
    const Boat& boat = view.fleet.boats()[index];
    const Pilot& pilot = *boat.pilot;
    const std::optional<LatLon> target = targetOf(view.race, boat);
    if (!boat.isRacing() || !pilot.seeksTarget() || !target) {
        return;
    }
    std::vector<LatLon> way =
        greatCircle(view.fleet.instruments(index, view.context.tick).at, *target);
    const std::size_t end = pilot.route.size() + (pilot.repeats ? boat.waypointsDone : 0);
    for (std::size_t i = boat.waypointsDone; i < end; ++i) {
        const LatLon next = pilot.route[i % pilot.route.size()].at.latLon(view.race.frame);
        std::ranges::copy(greatCircle(way.back(), next), std::back_inserter(way));
        view.mark(next, Glyph::Diamond, boatColour(boat.number), 9);
    }
    view.line(aheadStyle(boat.number), way);
}

/// What lies ahead of the boats that are routed, and of a selected or lone boat that has orders.
void drawPlans(const RaceView& view)
{
    for (const std::size_t i : view.detailedBoats()) {
        const Boat& boat = view.fleet.boats()[i];
        const bool isWanted = i == view.selected || view.fleet.boats().size() == 1 || boat.route ||
                              boat.pilot->isRouted();
        const auto voyage =
            isWanted && boat.isRacing() && hasPlan(view.fleet, i) ? view.fleet.voyage(i) : nullptr;
        if (!voyage || voyage->legs.empty()) {
            continue;
        }
        const Tick update = view.race.rules().updateTicks();
        const auto sailed =
            static_cast<std::size_t>(boat.updatedAt / update - voyage->legs.front().from / update);
        std::vector<LatLon> ahead{view.fleet.instruments(i, view.context.tick).at};
        std::ranges::copy(std::views::drop(voyage->track, sailed + 1), std::back_inserter(ahead));
        view.line(aheadStyle(boat.number), ahead);
        for (const VoyageLeg& leg : voyage->legs) {
            if (leg.firstFix > sailed && leg.mode <= PilotMode::Twa) {
                view.mark(voyage->track[leg.firstFix], Glyph::Dot, boatColour(boat.number), 5);
            }
        }
    }
}

void drawCourse(const RaceView& view)
{
    const RaceDesign& design = *view.race.design;
    for (std::size_t i = 0; i < design.zones.size(); ++i) {
        view.zone(view.race.zones[i], zoneId(i));
    }
    for (std::size_t i = 0; i < design.gates.size(); ++i) {
        view.gate(design.gates[i], i + 1 == design.gates.size(), gateId(i));
    }
    if (design.start) {
        view.start(design.start->latLon(view.race.frame));
    }
    if (view.selected) {
        drawRoute(view, *view.selected);
    }
}

Message boatLabel(const RaceView& view, std::size_t index)
{
    const Boat& boat = view.fleet.boats()[index];
    Message name = view.race.design->boats[index].title();
    if (boat.status > Boat::Status::Racing) {
        return join(std::array{name, nounFor(nameOf(boat.status))});
    }
    if (view.context.tick < boat.lockedUntil) {
        return msg("%1, penalty %2", name, clockText(boat.lockedUntil - view.context.tick));
    }
    return name;
}

void drawNames(const RaceView& view)
{
    for (const std::size_t i : view.detailedBoats()) {
        view.label(view.fleet.instruments(i, view.context.tick).at, boatLabel(view, i));
    }
    const RaceDesign& design = *view.race.design;
    for (std::size_t i = 0; i < design.gates.size(); ++i) {
        // A name over the finish's first buoy would hide its flag.
        const GateLine& gate = view.race.gates[i];
        view.label(i + 1 == design.gates.size() ? gate.middle() : gate.from(), design.gateTitle(i));
    }
    for (std::size_t i = 0; i < design.zones.size(); ++i) {
        view.label(view.race.zones[i].middle(), design.zoneTitle(i));
    }
    if (design.start) {
        view.label(design.start->latLon(view.race.frame), msg("Start"));
    }
}

void drawTracks(const RaceView& view)
{
    const Point centre = view.viewport.visible.centre();
    const double minDeg = 2 / view.pixelsPerNm(centre) / nmPerDegree;
    for (const std::size_t i : view.detailedBoats()) {
        const int number = view.fleet.boats()[i].number;
        std::vector<LatLon> places;
        view.fleet.track(i).forEach([&](const Fix& fix) {
            if (places.empty() || fix.isPenalty ||
                std::abs(fix.at.lat - places.back().lat) +
                        std::abs(fix.at.lon - places.back().lon) >
                    minDeg) {
                places.push_back(fix.at);
            }
            if (fix.isPenalty) {
                view.mark(fix.at, Glyph::Cross, colours::vermilion, 12);
            }
        });
        places.push_back(view.fleet.instruments(i, view.context.tick).at);
        view.line({.stroke = boatColour(number), .width = i == view.selected ? 2.0 : 1.0}, places,
                  boatId(number));
    }
}

void drawWakes(const RaceView& view)
{
    constexpr std::size_t wakeUpdates = 6;
    for (const std::size_t i : view.detailedBoats()) {
        if (!view.fleet.boats()[i].isRacing()) {
            continue;
        }
        const std::span<const Fix> recent = view.fleet.track(i).recent();
        std::vector<LatLon> places{view.fleet.instruments(i, view.context.tick).at};
        for (std::size_t back = 1; back <= std::min(wakeUpdates, recent.size()); ++back) {
            places.push_back(recent[recent.size() - back].at);
        }
        for (std::size_t k = 0; k + 1 < places.size(); ++k) {
            const double opacity = 0.6 * static_cast<double>(wakeUpdates - k) / wakeUpdates;
            view.line({.stroke = colours::white.withAlpha(opacity), .width = 2},
                      std::span(places).subspan(k, 2));
        }
    }
}

void drawPieces(const RaceView& view, const Step& step)
{
    std::optional<ShoreEdge> last;
    for (int piece = 0; piece < sampledPieces; ++piece) {
        view.mark(along(step.from, step.to, (piece + 1.0) / sampledPieces), Glyph::Dot,
                  lineColour(view.race.frame), 4);
        const auto edge = sampledEdge(*view.race.shore, step.from, step.to, piece);
        if (edge && (!last || last->from != edge->from || last->to != edge->to)) {
            view.line(sampledStyle, std::array{edge->from, edge->to});
            last = edge;
        }
    }
}

/// Draws a step under both coast rules, if it is long enough on the screen to be made out.
void drawShoreCheck(const RaceView& view, const Step& step)
{
    const Point start = view.at(step.from);
    const double lengthPx = step.lengthNm * view.pixelsPerNm(start);
    if (lengthPx < 24 ||
        !view.viewport.visible.intersects(Box::around(std::array{start, view.at(step.to)}))) {
        return;
    }
    view.line(stepStyle, std::array{step.from, step.to});
    if (lengthPx > 3 * sampledPieces) {
        drawPieces(view, step);
    }
    const Shore& shore = *view.race.shore;
    const auto exact = firstHit(shore, CoastRule::Exact, step.from, step.to);
    const auto sampled = firstHit(shore, CoastRule::Sampled, step.from, step.to);
    const auto placeOf = [&](const ShoreHit& hit) {
        return along(step.from, step.to, hit.fraction);
    };
    if (exact) {
        view.line(hitEdgeStyle, std::array{exact->edge.from, exact->edge.to});
        view.mark(placeOf(*exact), Glyph::Cross, colours::vermilion, 14);
    }
    if (sampled) {
        view.mark(placeOf(*sampled), Glyph::Ring, colours::purple, 18);
    }
    if (exact.has_value() != sampled.has_value()) {
        view.label(placeOf(exact ? *exact : *sampled),
                   exact ? msg("The sampled rule misses this")
                         : msg("Only the sampled rule hits here"));
    }
}

void drawShoreChecks(const RaceView& view)
{
    for (const std::size_t i : view.detailedBoats()) {
        const Boat& boat = view.fleet.boats()[i];
        if (boat.lastCollision) {
            drawShoreCheck(view, *boat.lastCollision);
        }
        if (i == view.selected &&
            (!boat.lastCollision || boat.lastCollision->tick != boat.updatedAt)) {
            drawShoreCheck(view, boat.lastStep);
        }
    }
}

auto drawnBy(void (*draw)(const RaceView&))
{
    return [draw](const ViewContext& context, const Viewport& viewport, DrawList& list) {
        draw(RaceView(context, viewport, list));
    };
}

} // namespace

std::vector<Overlay> raceOverlays(const Scene& scene)
{
    using enum Overlay::Shown;
    // These overlays are off by default on a tile world, which also shows a town and its animals.
    const Overlay::Shown onCharts = scene.isChart() ? ByDefault : OnRequest;
    std::vector<Overlay> overlays{
        {"tracks",
         msg("Tracks"),
         msg("Where the first %1 boats and the selected one have sailed", maxDetailedBoats),
         onCharts,
         {{msg("Track"), Style{.stroke = boatColour(1)}},
          {msg("Penalty"), Marker{.glyph = Glyph::Cross, .colour = colours::vermilion}}},
         drawnBy(drawTracks)},
        {"course",
         msg("Course"),
         msg("The start, gates and zones, and the selected boat's route"),
         Always,
         {{msg("Start"), Marker{.glyph = Glyph::Ring, .colour = colours::green}},
          {msg("Gate"), Marker{.glyph = Glyph::Dot, .colour = colours::orange}},
          {msg("Finish"), Marker{.glyph = Glyph::Flag, .colour = colours::orange}},
          {msg("Exclusion zone"), zoneStyle}},
         drawnBy(drawCourse)},
        {"shore_check",
         msg("Shore check"),
         msg("Steps that met the shore, and the selected boat's last, under both coast rules"),
         onCharts,
         {{msg("Step, in 25 pieces"), stepStyle},
          {msg("Edge hit by the exact rule"), hitEdgeStyle},
          {msg("Tested by the sampled rule"), sampledStyle},
          {msg("Hit by the sampled rule"),
           Marker{.glyph = Glyph::Ring, .colour = colours::purple}}},
         drawnBy(drawShoreChecks)},
        {"way_ahead",
         msg("Way ahead"),
         msg("Where routed boats will sail, and the selected or only boat if it has orders"),
         ByDefault,
         {{msg("Still to sail"), aheadStyle(1)},
          {msg("Order"), Marker{.glyph = Glyph::Dot, .colour = boatColour(1)}}},
         drawnBy(drawPlans)},
        {"boats",
         msg("Boats"),
         msg("Each boat where it is at the cursor's time"),
         Always,
         {{msg("Boat"), Marker{.glyph = Glyph::Hull, .colour = boatColour(1)}}},
         drawnBy(drawBoats)},
        {"race_names",
         msg("Boat and gate names"),
         msg("Names, and what is left of each penalty"),
         onCharts,
         {},
         drawnBy(drawNames)}};
    if (!scene.isChart()) {
        overlays.insert(overlays.begin(),
                        {"wakes",
                         msg("Wakes"),
                         msg("Each boat's last few updates"),
                         ByDefault,
                         {{msg("Wake"), Style{.stroke = colours::white, .width = 2}}},
                         drawnBy(drawWakes)});
    }
    return overlays;
}

} // namespace roam::sail
