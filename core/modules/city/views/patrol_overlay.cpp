#include "core/modules/city/views/patrol_overlay.h"

#include "core/base/sorted.h"
#include "core/modules/city/analysis/diagnosis.h"
#include "core/modules/city/system.h"
#include "core/modules/city/views/drawing.h"

#include <fmt/core.h>

namespace roam::city {
namespace {

constexpr Style wayHomeStyle{.stroke = colours::white, .width = 2, .dashed = true};
constexpr Style culpritStyle{.fill = lackColour.withAlpha(0.8), .stroke = colours::white};
constexpr Style notYetStyle{.fill = colours::white.withAlpha(0.4)};
constexpr Marker exitMarker{.glyph = Glyph::Arrow, .colour = colours::green, .sizePx = 16};
constexpr Marker entryMarker{.glyph = Glyph::Ring, .colour = colours::yellow, .sizePx = 20};
constexpr Marker turnMarker{.glyph = Glyph::Flag, .colour = colours::orange, .sizePx = 16};
constexpr Marker culpritMarker{.colour = colours::white, .sizePx = 7};
/// Where a patrol can end on many tiles, those farthest from home stand for the rest.
constexpr std::size_t mostTurnsShown = 4;
constexpr double zoomForSubdivisions = 36;
constexpr double zoomForNumbers = 110;

Marker placed(Marker marker, Point at)
{
    marker.at = at;
    return marker;
}

void drawWay(std::span<const Tile> way, ShapeBatch& batch)
{
    std::vector<Point> points(way.size());
    std::ranges::transform(way, points.begin(), &Tile::centre);
    if (points.size() > 1) {
        batch.line(points);
    }
}

void drawTurns(const RoadGraph& roads, const Source& source, const Reach& reach, DrawList& list)
{
    RoadSearch search;
    search.spread(roads, source.entry, {reach.longestWayHome});
    std::vector<Node> turns = reach.turns;
    std::ranges::sort(turns, std::greater(), [&](Node node) {
        return std::pair(search.found(node) ? search.distanceTo(node) : longestWayTiles + 1, node);
    });
    turns.resize(std::min(turns.size(), mostTurnsShown));
    ShapeBatch& waysHome = list.shapes(wayHomeStyle);
    for (const Node turn : turns) {
        const Point at = roads.tileOf(turn).centre();
        list.markers.push_back(placed(turnMarker, at));
        if (search.found(turn)) {
            drawWay(roads.tilesOf(search.wayBack(roads, turn)), waysHome);
        } else {
            list.labels.push_back({at, "No way home", colours::orange});
        }
    }
}

void drawDoors(const RoadGraph& roads, const Source& source, DrawList& list)
{
    const Point exit = roads.tileOf(source.exit).centre();
    const Point entry = roads.tileOf(source.entry).centre();
    list.markers.push_back(placed(entryMarker, entry));
    list.markers.push_back(placed(exitMarker, exit));
    if (const Ways ways = roads.openWays(source.exit, false); ways.count() > 0) {
        list.markers.back().bearingDeg = bearingOf(edgeSteps[ways.first()]);
    }
    list.labels.push_back({exit, exit == entry && !source.trains ? "Exit and entry" : "Exit"});
    if (exit != entry) {
        list.labels.push_back({entry, "Entry", colours::yellow});
    }
}

void drawSource(const Moment& moment, int index, DrawList& list)
{
    const Town& town = stateAt(moment).town();
    const Source& source = town.sources()[index];
    if (const auto* analysis = moment.analysisAs<CityAnalysis>()) {
        drawReach(town.roads(), source, analysis->reaches[index],
                  analysis->coverage.observed[index], list);
    } else {
        drawReach(town.roads(), source, ReachFinder(town).reachOf(source), {}, list);
    }
}

/// The 15 subdivisions from one tile centre to the next, beside the middle of the road so that a
/// walk out and a walk back do not cover each other.
struct Stretch {
    Tile from;
    Heading heading;

    Point at(double subdivision, double aside) const
    {
        const Tile step = edgeSteps[heading];
        return from.centre() +
               Point{1.0 * step.x, 1.0 * step.y} * (subdivision / subdivisionsPerTile) +
               Point{-1.0 * step.y, 1.0 * step.x} * aside;
    }
    Box cell(int subdivision) const
    {
        return Box::around(std::array{at(subdivision - 0.42, 0.08), at(subdivision + 0.42, 0.34)});
    }
};

std::vector<Stretch> stretchesOf(const RoadGraph& roads, const Walker& walker)
{
    std::vector<Stretch> stretches;
    Tile tile = roads.tileOf(walker.start);
    for (int step = 0; step < walker.steps; ++step) {
        stretches.push_back({tile, walker.trail.at(step)});
        tile = tile + edgeSteps[walker.trail.at(step)];
    }
    if (walker.followsRoute() ? walker.hop > 0 : walker.phase != Phase::Stranded) {
        stretches.push_back({tile, walker.followsRoute() ? walker.hopHeading : walker.heading});
    }
    return stretches;
}

void drawSubdivisions(const RoadGraph& roads, const Walker& walker, const Viewport& viewport,
                      DrawList& list)
{
    const std::vector<int> shown = PatrolPlan::of(walker.pace.speedValue, walker.pace.patrol)
                                       .occupancy(walker.framesOnPatrol());
    std::array<ShapeBatch*, mostFramesTold + 1> byFrames{};
    for (int frames = 0; frames <= mostFramesTold; ++frames) {
        byFrames[frames] = &list.shapes(occupancyStyle(frames));
    }
    ShapeBatch& notYet = list.shapes(notYetStyle);
    const std::vector<Stretch> stretches = stretchesOf(roads, walker);
    for (std::size_t step = 0; step < stretches.size(); ++step) {
        if (!viewport.visible.grown(1).contains(stretches[step].from.centre())) {
            continue;
        }
        for (int subdivision = 1; subdivision <= subdivisionsPerTile; ++subdivision) {
            const std::size_t walked = step * subdivisionsPerTile + subdivision;
            const bool passed = walked < shown.size();
            (passed ? *byFrames[std::min(shown[walked], mostFramesTold)] : notYet)
                .box(stretches[step].cell(subdivision));
            if (viewport.pixelsPerUnit >= zoomForNumbers && passed && shown[walked] == 0 &&
                step + 2 >= stretches.size()) {
                list.labels.push_back(
                    {stretches[step].at(subdivision, 0.42), std::to_string(subdivision)});
            }
        }
    }
}

void drawWalker(const Moment& moment, const Walker& walker, const Viewport& viewport,
                DrawList& list)
{
    const CityState& city = stateAt(moment);
    const RoadGraph& roads = city.town().roads();
    drawSource(moment, walker.source, list);
    if (const Node goal = city.goalOf(walker); walker.followsRoute() && goal != noNode) {
        RoadSearch search;
        search.spread(roads, goal, {.until = walker.node});
        if (search.found(walker.node)) {
            drawWay(roads.tilesOf(search.wayBack(roads, walker.node)),
                    list.shapes({.stroke = colours::yellow, .width = 2}));
        }
    }
    if (viewport.pixelsPerUnit >= zoomForSubdivisions && walker.start != noNode &&
        walker.phase != Phase::Travelling) {
        drawSubdivisions(roads, walker, viewport, list);
    }
}

void drawCauses(const CityAnalysis& analysis, int house, DrawList& list)
{
    ShapeBatch& culprits = list.shapes(culpritStyle);
    ShapeBatch& ways = list.shapes({.stroke = colours::yellow, .width = 2});
    std::vector<Tile> blamed;
    for (const Diagnosis& diagnosis : diagnose(analysis, house)) {
        drawWay(diagnosis.way, ways);
        std::ranges::copy(diagnosis.culprits, std::back_inserter(blamed));
    }
    sortUnique(blamed);
    for (const Tile tile : blamed) {
        culprits.tile(tile);
        // Markers show over roofs, and among the signs of the houses round about.
        list.markers.push_back(placed(culpritMarker, tile.centre()));
    }
}

void drawSelection(const Moment& moment, const Viewport& viewport, DrawList& list)
{
    const CityState& city = stateAt(moment);
    if (const Walker* walker = city.findWalker(moment.selection)) {
        drawWalker(moment, *walker, viewport, list);
        return;
    }
    // A walker that has gone home stands for its building.
    const std::optional<int> index = city.town().siteOf(moment.selection);
    if (!index) {
        return;
    }
    const Site& site = city.town().sites()[*index];
    for (const int source : site.sources()) {
        drawSource(moment, source, list);
    }
    if (const auto* analysis = moment.analysisAs<CityAnalysis>();
        analysis != nullptr && site.type->dwelling) {
        drawCauses(*analysis, *index, list);
    }
}

std::vector<Tile> tilesLitFor(const CityAnalysis& analysis, int index)
{
    const Site& site = analysis.town->sites()[index];
    std::vector<Tile> lit;
    for (const int source : site.sources()) {
        std::ranges::copy(analysis.town->roads().tilesOf(analysis.reaches[source].possible),
                          std::back_inserter(lit));
    }
    for (const Diagnosis& diagnosis :
         site.type->dwelling ? diagnose(analysis, index) : std::vector<Diagnosis>()) {
        std::ranges::copy(diagnosis.way, std::back_inserter(lit));
    }
    return lit;
}

} // namespace

std::vector<bool> sitesHidingSelection(const Moment& moment)
{
    const Town& town = stateAt(moment).town();
    std::vector<bool> hiding(town.sites().size());
    const std::optional<int> selected = town.siteOf(moment.selection);
    const auto* analysis = moment.analysisAs<CityAnalysis>();
    if (!selected || analysis == nullptr) {
        return hiding;
    }
    for (const Tile tile : tilesLitFor(*analysis, *selected)) {
        for (const int site : town.servedFrom(town.roads().nodeAt(tile))) {
            if (site != selected &&
                town.sites()[site].footprint.tiles.contains(tile + Tile{1, 1})) {
                hiding[site] = true;
            }
        }
    }
    return hiding;
}

void drawReach(const RoadGraph& roads, const Source& source, const Reach& reach,
               std::span<const Node> observed, DrawList& list)
{
    if (reach.possible.empty()) {
        return;
    }
    std::vector<Node> certain = reach.certain;
    std::ranges::sort(certain);
    ShapeBatch& possibleTiles = list.shapes(possibleStyle);
    ShapeBatch& observedTiles = list.shapes(observedStyle);
    ShapeBatch& certainTiles = list.shapes(certainStyle);
    for (const Node node : reach.possible) {
        ShapeBatch& uncertain =
            std::ranges::binary_search(observed, node) ? observedTiles : possibleTiles;
        (std::ranges::binary_search(certain, node) ? certainTiles : uncertain)
            .tile(roads.tileOf(node));
    }
    drawTurns(roads, source, reach, list);
    drawDoors(roads, source, list);
}

Marker houseMarker(const Site& house, Glyph glyph, Colour colour)
{
    return {.at = house.footprint.tiles.box().centre(),
            .glyph = glyph,
            .colour = colour,
            .liftTiles = 1.2,
            .entity = house.id()};
}

Overlay patrolOverlay()
{
    return {.id = "patrol",
            .label = "Selected patrol",
            .tip = "The reach of the selected building or walker, and what keeps a selected house "
                   "from being served. Zoom in on a walker to see its subdivisions.",
            .shown = Overlay::Shown::ByDefault,
            .legend = {{"Certain", certainStyle},
                       {"Observed", observedStyle},
                       {"Possible", possibleStyle},
                       {"Exit", exitMarker},
                       {"Entry", entryMarker},
                       {"Turn-around", turnMarker},
                       {"Way home", wayHomeStyle},
                       {"Cause of a lack", culpritMarker}},
            .draw = drawSelection};
}

} // namespace roam::city
