#include "core/modules/city/views/patrol_overlay.h"

#include "core/base/sorted.h"
#include "core/modules/city/analysis/diagnosis.h"
#include "core/modules/city/views/drawing.h"

namespace roam::city {
namespace {

constexpr Style wayHomeStyle{.stroke = colours::white, .width = 2, .dashed = true};
constexpr Style culpritStyle{.fill = lackColour.withAlpha(0.8), .stroke = colours::white};
constexpr Marker exitMarker{.glyph = Glyph::Arrow, .colour = colours::green, .sizePx = 16};
constexpr Marker entryMarker{.glyph = Glyph::Ring, .colour = colours::yellow, .sizePx = 20};
constexpr Marker turnMarker{.glyph = Glyph::Flag, .colour = colours::orange, .sizePx = 16};
constexpr Marker culpritMarker{.colour = colours::white, .sizePx = 7};
/// Where a patrol can end on many tiles, those farthest from home stand for the rest.
constexpr std::size_t maxTurnsShown = 4;

Marker placed(Marker marker, Point at)
{
    marker.at = at;
    return marker;
}

void drawTurns(const RoadGraph& roads, const WalkerSpawner& spawner, const Reach& reach,
               DrawList& list)
{
    RoadSearch search;
    search.spread(roads, spawner.entry, {reach.longestWayHome});
    std::vector<Node> turns = reach.turns;
    std::ranges::sort(turns, std::greater(), [&](Node node) {
        return std::pair(search.found(node) ? search.distanceTo(node) : longestWayTiles + 1, node);
    });
    turns.resize(std::min(turns.size(), maxTurnsShown));
    ShapeBatch& waysHome = list.shapes(wayHomeStyle);
    for (const Node turn : turns) {
        const Point at = roads.tileOf(turn).centre();
        list.markers.push_back(placed(turnMarker, at));
        if (search.found(turn)) {
            drawWay(roads.tilesOf(search.wayBack(roads, turn)), waysHome);
        } else {
            list.labels.push_back({at, msg("No way home"), colours::orange});
        }
    }
}

void drawDoors(const MapFrame& frame, const RoadGraph& roads, const WalkerSpawner& spawner,
               DrawList& list)
{
    const Point exit = roads.tileOf(spawner.exit).centre();
    const Point entry = roads.tileOf(spawner.entry).centre();
    list.markers.push_back(placed(entryMarker, entry));
    list.markers.push_back(placed(exitMarker, exit));
    if (const Ways ways = roads.openWays(spawner.exit, false); ways.count() > 0) {
        list.markers.back().bearingDeg =
            frame.bearingDeg(edgeSteps[ways.first()].centre() - Tile().centre());
    }
    list.labels.push_back(
        {exit, exit == entry && !spawner.trains ? msg("Exit and entry") : msg("Exit")});
    if (exit != entry) {
        list.labels.push_back({entry, msg("Entry"), colours::yellow});
    }
}

void drawSpawner(const ViewContext& context, int index, DrawList& list)
{
    const CityGraph& graph = runAt(context).graph();
    const WalkerSpawner& spawner = graph.spawners()[index];
    if (const auto* analysis = context.analysisAs<CityAnalysis>()) {
        drawReach(graph.frame(), graph.roads(), spawner, *analysis->reaches[index],
                  analysis->coverage.observed[index], list);
    } else {
        drawReach(graph.frame(), graph.roads(), spawner, reachOf(graph, spawner), {}, list);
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

void drawSelection(const ViewContext& context, const Viewport& /*viewport*/, DrawList& list)
{
    const CityRun& city = runAt(context);
    if (const std::optional<WalkerView> walker = city.walkerView(context.selection);
        walker && walker->spawner) {
        drawSpawner(context, *walker->spawner, list);
        return;
    }
    // A walker that has gone home stands for its building.
    const std::optional<int> index = city.graph().buildingOf(context.selection);
    if (!index) {
        return;
    }
    const PlacedBuilding& building = city.graph().buildings()[*index];
    for (const int spawner : building.spawners()) {
        drawSpawner(context, spawner, list);
    }
    if (const auto* analysis = context.analysisAs<CityAnalysis>();
        analysis != nullptr && building.type->dwelling) {
        drawCauses(*analysis, *index, list);
    }
}

std::vector<Tile> tilesLitFor(const CityAnalysis& analysis, int index)
{
    const PlacedBuilding& building = analysis.graph->buildings()[index];
    std::vector<Tile> lit = analysis.plan ? analysis.plan->tilesLitFor(index) : std::vector<Tile>();
    for (const int spawner : building.spawners()) {
        std::ranges::copy(analysis.graph->roads().tilesOf(analysis.reaches[spawner]->possible),
                          std::back_inserter(lit));
    }
    for (const Diagnosis& diagnosis :
         building.type->dwelling ? diagnose(analysis, index) : std::vector<Diagnosis>()) {
        std::ranges::copy(diagnosis.way, std::back_inserter(lit));
    }
    return lit;
}

} // namespace

std::vector<bool> buildingsHidingSelection(const ViewContext& context)
{
    const CityGraph& graph = runAt(context).graph();
    std::vector<bool> hiding(graph.buildings().size());
    const std::optional<int> selected = graph.buildingOf(context.selection);
    const auto* analysis = context.analysisAs<CityAnalysis>();
    if (!selected || analysis == nullptr) {
        return hiding;
    }
    for (const Tile tile : tilesLitFor(*analysis, *selected)) {
        const Node node = graph.roads().nodeAt(tile);
        for (const int building :
             node != noNode ? graph.servedFrom(node) : std::span<const int>()) {
            if (building != selected &&
                graph.buildings()[building].footprint.tiles.contains(tile + Tile{1, 1})) {
                hiding[building] = true;
            }
        }
    }
    return hiding;
}

void drawReach(const MapFrame& frame, const RoadGraph& roads, const WalkerSpawner& spawner,
               const Reach& reach, std::span<const Node> observed, DrawList& list)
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
    drawTurns(roads, spawner, reach, list);
    drawDoors(frame, roads, spawner, list);
}

Marker houseMarker(const PlacedBuilding& house, Glyph glyph, Colour colour)
{
    return {.at = house.footprint.tiles.box().centre(),
            .glyph = glyph,
            .colour = colour,
            .liftTiles = 1.2,
            .entity = house.id()};
}

Marker houseMarker(const PlacedBuilding& house, const Marker& sign, const Viewport& viewport)
{
    Marker marker = houseMarker(house, sign.glyph, sign.colour);
    marker.sizePx = std::min(sign.sizePx, 2 + std::round(0.6 * viewport.pixelsPerUnit));
    return marker;
}

Overlay patrolOverlay()
{
    return {.id = "patrol",
            .label = msg("Selected patrol"),
            .tip =
                msg("The reach of the selected building or walker, and what keeps a selected house "
                    "from being served."),
            .shown = Overlay::Shown::ByDefault,
            .legend = {{msg("Certain"), certainStyle},
                       {msg("Observed"), observedStyle},
                       {msg("Possible"), possibleStyle},
                       {msg("Exit"), exitMarker},
                       {msg("Entry"), entryMarker},
                       {msg("Turn-around"), turnMarker},
                       {msg("Way home"), wayHomeStyle},
                       {msg("Cause of a lack"), culpritMarker}},
            .draw = drawSelection};
}

} // namespace roam::city
