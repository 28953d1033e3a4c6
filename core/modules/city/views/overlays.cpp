#include "core/modules/city/views/overlays.h"

#include "core/modules/city/analysis/analysis.h"
#include "core/modules/city/model/vendors.h"
#include "core/modules/city/views/drawing.h"
#include "core/modules/city/views/patrol_overlay.h"

#include <array>

namespace roam::city {
namespace {

/// By grade.
constexpr std::array<Marker, 3> gradeMarkers{
    {riskMarker, stuckMarker, {.glyph = Glyph::Dot, .colour = colours::green, .sizePx = 7}}};
/// Below this zoom only the houses that lack a service are marked, which keeps the roofs clear.
constexpr double zoomForAllHouses = 12;
constexpr double zoomForWaits = 26;

constexpr Style unreachedStyle{.fill = colours::grey, .hatched = true};
/// The visits a year at which each band of heat starts.
constexpr std::array heatFrom{0, 3, 10, 30, 100, 300};
constexpr int heatBands = heatFrom.size();

/// One bit for each side, in the order of edgeSteps, on which a piece meets one that it joins.
int jointsOf(const CityGraph& graph, const PlacedBuilding& piece)
{
    int joints = 0;
    for (const Heading side : headings) {
        const Tile next = piece.at() + edgeSteps[side];
        const std::uint32_t id =
            graph.world().contains(next) ? graph.world().building.at(next).id : structure::none;
        // A piece that spans a road leaves no id in the layer.
        const std::optional<int> other = graph.buildingAt(next);
        const auto joins = [&](const BuildingType& type) {
            return type.id == id && type.joins == piece.type->joins;
        };
        if (other
                ? graph.buildings()[*other].type->joins == piece.type->joins
                : id != structure::none && std::ranges::any_of(graph.catalogue().types(), joins)) {
            joints |= Ways::only(side).bits;
        }
    }
    return joints;
}

void drawCity(const ViewContext& context, const Viewport& viewport, DrawList& list)
{
    const CityRun& city = runAt(context);
    const CityGraph& graph = city.graph();
    const std::vector<bool> inTheWay = buildingsHidingSelection(context);
    const std::vector<WalkerView> walkers = city.listWalkers(viewport.visible);
    // Memory that is reserved and never used costs nothing.
    list.sprites.reserve(list.sprites.size() + inTheWay.size() + walkers.size());
    for (std::size_t index = 0; index < inTheWay.size(); ++index) {
        if (const PlacedBuilding& building = graph.buildings()[index];
            viewport.visible.intersects(building.footprint.tiles.box())) {
            const std::size_t first = list.sprites.size();
            drawBuilding(graph, building, latestPlan(context), list);
            for (Sprite& sprite : std::span(list.sprites).subspan(first)) {
                sprite.opacity = inTheWay[index] ? 0.45 : 1;
                sprite.entity = building.id();
            }
        }
    }
    for (const WalkerView& walker : walkers) {
        list.sprites.push_back({.figure = Figure::Walker,
                                .spriteName = walker.type->name,
                                .at = walker.at,
                                .headingDeg = bearingOf(walker.facing),
                                .frame = walker.animationFrame,
                                .frames = walker.animationFrames,
                                .tint = graph.catalogue().services()[walker.type->service].tint(),
                                .entity = walker.id});
    }
}

/// The selected building's or walker's service, or else all that houses need.
std::vector<int> servicesInFocus(const ViewContext& context, const CityGraph& graph)
{
    if (const std::optional<int> building = graph.buildingOf(context.selection);
        building && graph.buildings()[*building].type->sends) {
        return {graph.spawners()[graph.buildings()[*building].firstSpawner].service};
    }
    return graph.necessities();
}

void drawAllReach(const CityAnalysis& analysis, const std::vector<int>& services,
                  const Viewport& viewport, DrawList& list)
{
    Services wanted;
    for (const int service : services) {
        wanted.set(service);
    }
    ShapeBatch& certain = list.shapes(certainStyle);
    ShapeBatch& possible = list.shapes(observedStyle);
    ShapeBatch& partly = list.shapes(possibleStyle);
    const RoadGraph& roads = analysis.graph->roads();
    for (Node node = 0; node < roads.size(); ++node) {
        const Access& access = analysis.access.nodes[node];
        if (viewport.visible.contains(roads.tileOf(node).centre()) &&
            (access.possible & wanted).any()) {
            ShapeBatch& uncertain = (access.possible & wanted) == wanted ? possible : partly;
            colourRoad(roads.tileOf(node),
                       (access.certain & wanted) == wanted ? certain : uncertain, viewport, list);
        }
    }
    for (const WalkerSpawner& spawner : analysis.graph->spawners()) {
        if (spawner.exit != noNode && wanted[spawner.service] &&
            viewport.pixelsPerUnit >= zoomForAllHouses &&
            viewport.visible.contains(roads.tileOf(spawner.exit).centre())) {
            list.markers.push_back(
                {.at = roads.tileOf(spawner.exit).centre(),
                 .glyph = Glyph::Diamond,
                 .colour = analysis.graph->catalogue().services()[spawner.service].tint(),
                 .sizePx = 9,
                 .entity = analysis.graph->buildings()[spawner.building].id()});
        }
    }
}

Style heatStyle(int band)
{
    return {.fill = colours::scale((band + 1.0) / heatBands).withAlpha(0.9)};
}

void drawHeat(const ViewContext& context, const Viewport& viewport, DrawList& list)
{
    const auto* analysis = context.analysisAs<CityAnalysis>();
    if (analysis == nullptr) {
        return;
    }
    ShapeBatch& unreached = list.shapes(unreachedStyle);
    std::array<ShapeBatch*, heatBands> bands{};
    for (int band = 0; band < heatBands; ++band) {
        bands[band] = &list.shapes(heatStyle(band));
    }
    const RoadGraph& roads = analysis->graph->roads();
    const Coverage& coverage = analysis->coverage;
    const int cyclesPerYear = analysis->graph->rules().timing().cyclesPerYear;
    for (Node node = 0; node < roads.size(); ++node) {
        if (viewport.visible.contains(roads.tileOf(node).centre())) {
            const std::int64_t aYear = coverage.visits[node] * cyclesPerYear / coverage.cycles;
            const auto band = std::ranges::upper_bound(heatFrom, aYear) - heatFrom.begin() - 1;
            colourRoad(roads.tileOf(node), coverage.visits[node] > 0 ? *bands[band] : unreached,
                       viewport, list);
        }
    }
}

std::vector<LegendEntry> heatLegend()
{
    std::vector<LegendEntry> legend{{msg("No walker comes"), unreachedStyle},
                                    {msg("Under 3 a year"), heatStyle(0)}};
    for (int band = 1; band < heatBands; ++band) {
        legend.push_back({msg("%1 or more", heatFrom[band]), heatStyle(band)});
    }
    return legend;
}

/// An overlay of the services in focus, which is blank until the analysis is ready.
auto forServices(void (*draw)(const CityAnalysis&, const std::vector<int>&, const Viewport&,
                              DrawList&))
{
    return [draw](const ViewContext& context, const Viewport& viewport, DrawList& list) {
        if (const auto* analysis = context.analysisAs<CityAnalysis>()) {
            if (const std::vector<int> services = servicesInFocus(context, *analysis->graph);
                !services.empty()) {
                draw(*analysis, services, viewport, list);
            }
        }
    };
}

Overlay allReachOverlay()
{
    return {
        .id = "reach",
        .label = msg("Reach of all buildings"),
        .tip = msg("The roads that walkers can get to. Select a building to see only its service."),
        .legend = {{msg("Every service is certain"), certainStyle},
                   {msg("Every service is possible"), observedStyle},
                   {msg("Some are possible"), possibleStyle},
                   {msg("Exit tile"),
                    Marker{.glyph = Glyph::Diamond, .colour = colours::grey, .sizePx = 9}}},
        .draw = forServices(drawAllReach)};
}

Overlay coverageOverlay()
{
    return {.id = "coverage",
            .label = msg("House coverage"),
            .tip = msg("The worst of the services that each house needs and, zoomed in, its "
                       "longest wait in days. Select a "
                       "building to see only its service."),
            .shown = Overlay::Shown::ByDefault,
            .legend = coverageLegend(),
            .draw = forServices(drawCoverage)};
}

void extendOverlay(Overlay& shared, const Overlay& own)
{
    shared.tip = join(std::array{shared.tip, own.tip}, verbatim(" "));
    shared.legend.insert(shared.legend.end(), own.legend.begin(), own.legend.end());
    shared.draw = [first = std::move(shared.draw), second = own.draw](
                      const ViewContext& context, const Viewport& viewport, DrawList& list) {
        first(context, viewport, list);
        second(context, viewport, list);
    };
}

} // namespace

void drawCoverage(const CityAnalysis& analysis, const std::vector<int>& services,
                  const Viewport& viewport, DrawList& list)
{
    const Coverage& coverage = analysis.coverage;
    for (const int house : analysis.graph->houses()) {
        const PlacedBuilding& building = analysis.graph->buildings()[house];
        if (!viewport.visible.intersects(building.footprint.tiles.box())) {
            continue;
        }
        Grade grade = Grade::Always;
        int waitDays = 0;
        const ServiceNeeds needs = analysis.needsOf(house);
        for (const int service : services) {
            if (services.size() == 1 || (needs.essential | needs.helpful)[service]) {
                grade = std::min(grade, coverage.gradeOf(house, service));
                waitDays = std::max(waitDays, coverage.longestWaitDays(house, service).value_or(0));
            }
        }
        if (grade == Grade::Always && viewport.pixelsPerUnit < zoomForAllHouses) {
            continue;
        }
        const Marker& marker = list.markers.emplace_back(
            houseMarker(building, gradeMarkers[static_cast<std::size_t>(grade)], viewport));
        if (grade != Grade::Never && viewport.pixelsPerUnit >= zoomForWaits) {
            list.labels.push_back(
                {marker.at, msg("%1 d", waitDays), colours::white, marker.liftTiles});
        }
    }
}

std::vector<LegendEntry> coverageLegend()
{
    return {{msg("Always served"), gradeMarkers[2]},
            {msg("Sometimes"), gradeMarkers[1]},
            {msg("Never"), gradeMarkers[0]}};
}

void drawBuilding(const CityGraph& graph, const PlacedBuilding& building, const CityPlan* plan,
                  DrawList& list)
{
    const BuildingType& type = *building.type;
    if (!building.vendors.empty()) {
        const std::vector<TileRect> plots = plotsOf(type, building.footprint);
        for (std::size_t i = 0; i < plots.size(); ++i) {
            list.sprites.push_back(
                plotSprite(building.vendors[i], plots[i], building.footprint.road, building.tint));
        }
        return;
    }
    Sprite& sprite = list.sprites.emplace_back(spriteOf(type, building.footprint, building.tint));
    if (type.joins && building.footprint.tiles.area() == 1) {
        sprite.variant = jointsOf(graph, building);
    } else if (plan != nullptr && type.dwelling && type.isBuiltIn) {
        if (const std::string_view level = plan->spriteOf(building.at(), type); !level.empty()) {
            sprite.spriteName = level;
        }
    }
}

std::vector<Overlay> cityOverlays(const Design& design)
{
    const RuleSet& rules = design.rules();
    std::vector<Overlay> overlays{{.id = "city",
                                   .label = msg("Buildings and walkers"),
                                   .shown = Overlay::Shown::Always,
                                   .draw = drawCity},
                                  {.id = "heat",
                                   .label = msg("Walker traffic"),
                                   .tip = msg("How many walkers cross each road tile in a year."),
                                   .legend = heatLegend(),
                                   .draw = drawHeat}};
    if (rules.reach() != nullptr) {
        overlays.push_back(allReachOverlay());
        overlays.push_back(patrolOverlay());
    }
    overlays.push_back(coverageOverlay());
    if (rules.plan() != nullptr) {
        overlays.back().shown = Overlay::Shown::OnRequest; // The plan marks the houses' roofs.
    }
    for (Overlay& own : rules.overlays(design)) {
        if (const auto shared = std::ranges::find(overlays, own.id, &Overlay::id);
            shared != overlays.end()) {
            extendOverlay(*shared, own);
        } else {
            overlays.push_back(std::move(own));
        }
    }
    return overlays;
}

} // namespace roam::city
