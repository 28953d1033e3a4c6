#include "core/modules/city/caesar3/walk_overlay.h"

#include "core/modules/city/caesar3/caesar_run.h"
#include "core/modules/city/views/drawing.h"
#include "core/modules/city/views/patrol_overlay.h"

namespace roam::caesar3 {
namespace {

constexpr std::array walkColours{colours::vermilion, colours::blue, colours::yellow,
                                 colours::purple};
constexpr Marker doorMarker{.glyph = Glyph::Ring, .colour = colours::white, .sizePx = 18};
constexpr Marker passedMarker{.glyph = Glyph::Check, .colour = colours::green, .sizePx = 12};
constexpr Style routeStyle{.stroke = colours::white, .width = 3};

Style outwardStyle(Direction aim)
{
    return {.stroke = walkColours[aim / 2], .width = 3};
}

Marker turnMarker(Colour colour)
{
    return {.glyph = Glyph::Flag, .colour = colour, .sizePx = 16};
}

/// Houses hide the lines, but not markers. So every second step has a bead, and every eighth of the
/// way out an arrow. The four walks stagger theirs, since they often share a road.
void drawBeads(const Walk& walk, std::span<const Point> points, const MapFrame& frame,
               DrawList& list)
{
    const std::size_t index = walk.aim / 2;
    const std::size_t turn = walk.turnStop.value_or(points.size() - 1);
    const auto wayOut = std::span(walk.trail.stops).first(turn + 1);
    for (std::size_t stop = index / 2; stop + 1 < points.size(); stop += 2) {
        const Point step = points[stop + 1] - points[stop];
        Marker bead{.at = points[stop] + step * (index % 2 == 0 ? 0 : 0.5),
                    .colour = walkColours[index],
                    .sizePx = 7};
        if (stop >= turn) {
            // The way home is shown only where it is new.
            if (std::ranges::count(wayOut, walk.trail.stops[stop].tile, &Trail::Stop::tile) > 0) {
                continue;
            }
            bead.sizePx = 5;
        } else if (stop / 2 % sides.size() == index) {
            bead.glyph = Glyph::Arrow;
            bead.sizePx = 14;
            bead.bearingDeg = frame.bearingDeg(step);
        }
        list.markers.push_back(bead);
    }
}

void drawWalk(const Walk& walk, const MapFrame& frame, DrawList& list)
{
    // Each walk has a lane of its own, since they often share a road.
    const double lane = 0.09 * (walk.aim - 3);
    std::vector<Point> points;
    points.reserve(walk.trail.stops.size());
    for (const Trail::Stop& stop : walk.trail.stops) {
        points.push_back(stop.tile.centre() + Point{lane, lane});
    }
    const std::size_t turn = walk.turnStop.value_or(points.size() - 1);
    const Colour colour = walkColours[walk.aim / 2];
    list.shapes({.stroke = colour, .width = 2, .dashed = true})
        .line(std::span(points).subspan(turn));
    list.shapes(outwardStyle(walk.aim)).line(std::span(points).first(turn + 1));
    drawBeads(walk, points, frame, list);
    list.markers.emplace_back(turnMarker(colour)).at = points[turn];
    list.labels.push_back({points[turn], walk.isLost ? msg("%1: no way home", walkName(walk.aim))
                                                     : walkName(walk.aim)});
}

void drawRouteAhead(const Walker& walker, DrawList& list)
{
    std::vector<Tile> way{walker.at};
    for (std::size_t i = walker.cursor; walker.route && i < walker.route->size(); ++i) {
        way.push_back(way.back() + steps[(*walker.route)[i] - '0']);
    }
    drawWay(way, list.shapes(routeStyle));
}

void drawRestOfWalk(const Walk& walk, DrawList& list)
{
    std::vector<Tile> way;
    for (const Trail::Stop& stop : walk.trail.stops) {
        way.push_back(stop.tile);
        list.markers.push_back({.at = stop.tile.centre(), .colour = colours::white, .sizePx = 6});
    }
    drawWay(way, list.shapes(routeStyle));
    if (walk.turnStop) {
        list.markers.emplace_back(turnMarker(colours::white)).at = way[*walk.turnStop].centre();
    }
}

void drawSelectedWalks(const ViewContext& context, const Viewport& viewport, DrawList& list)
{
    const CaesarRun& city = asCaesarRun(runAt(context));
    const Town& town = city.town();
    const std::optional<Walker> walker = city.findWalker(context.selection);
    if (walker && walker->type->family == Family::Performer &&
        (walker->phase < Phase::Roaming || walker->phase == Phase::Travelling)) {
        drawRouteAhead(*walker, list);
        return;
    }
    if (walker && !walker->aim &&
        (walker->phase == Phase::Roaming || walker->phase == Phase::Returning)) {
        drawRestOfWalk(restOfWalk(town, *walker), list);
        return;
    }
    // A walker that has gone home stands for its building.
    const Site* site = city.graph().buildingOf(context.selection)
                           ? town.siteAt(context.selection.tile())
                           : nullptr;
    const WalkerTraits* roamer = site != nullptr ? roamerOf(town, *site) : nullptr;
    if (roamer == nullptr) {
        return;
    }
    const FourWalks all = walksOf(town, *site, walker ? *walker->type : *roamer);
    const std::span<const Walk> walks =
        walker && walker->aim ? std::span(all).subspan(*walker->aim / 2, 1) : all;
    drawWalks(walks, city.graph().frame(), list);
    for (const int house : site->isHouse ? std::vector<int>() : housesPassedBy(town, walks)) {
        list.markers.push_back(
            houseMarker(city.graph().buildings()[house], passedMarker, viewport));
    }
}

} // namespace

Message walkName(Direction aim)
{
    return msg("Walk %1", aim / 2 + 1);
}

void drawWalks(std::span<const Walk> walks, const MapFrame& frame, DrawList& list)
{
    for (const Walk& walk : walks) {
        drawWalk(walk, frame, list);
    }
    list.markers.emplace_back(doorMarker).at = walks.front().trail.stops.front().tile.centre();
}

Overlay walkOverlay()
{
    std::vector<LegendEntry> legend;
    legend.reserve(sides.size());
    for (const Direction aim : sides) {
        legend.push_back({walkName(aim), outwardStyle(aim)});
    }
    legend.insert(legend.end(),
                  {{msg("Way home"), Style{.stroke = colours::ink, .width = 2, .dashed = true}},
                   {msg("Door"), doorMarker},
                   {msg("Turn-around"), turnMarker(colours::grey)},
                   {msg("House that it passes"), passedMarker}});
    return {
        .id = "walks",
        .label = msg("Selected walks"),
        .tip = msg(
            "The four walks of the selected building, or the one that the selected walker is on."),
        .shown = Overlay::Shown::ByDefault,
        .legend = std::move(legend),
        .draw = drawSelectedWalks};
}

} // namespace roam::caesar3
