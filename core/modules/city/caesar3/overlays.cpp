#include "core/modules/city/caesar3/overlays.h"

#include "core/base/sorted.h"
#include "core/base/text.h"
#include "core/modules/city/caesar3/caesar_plan.h"
#include "core/modules/city/caesar3/house_words.h"
#include "core/modules/city/views/overlays.h"
#include "core/modules/city/views/patrol_overlay.h"
#include "core/modules/city/views/tile_values.h"

namespace roam::caesar3 {
namespace {

constexpr double zoomForHeld = 20;
constexpr double zoomForReasons = 30;
constexpr Marker risingMarker{.glyph = Glyph::Arrow, .colour = colours::green, .sizePx = 14};

constexpr Style pipedStyle{.fill = colours::skyBlue.withAlpha(0.45)};
constexpr Style fountainStyle{.fill = colours::blue.withAlpha(0.7)};
constexpr Style wellStyle{.fill = colours::blue.withAlpha(0.8), .hatched = true};
constexpr Style walkedStyle{.fill = colours::blue.withAlpha(0.7)};
constexpr Marker providerMarker{.glyph = Glyph::Diamond, .colour = colours::white, .sizePx = 16};

TileRect tilesInView(const Town& town, const Viewport& viewport)
{
    return TileRect::covering(viewport.visible).intersected(town.ground().bounds());
}

bool sendsWalkers(const CaesarPlan& plan, EntityId entity)
{
    const std::optional<int> building =
        entity.is(buildingKind) ? plan.graph().buildingOf(entity) : std::nullopt;
    const Site* site = building ? plan.siteOf(*building) : nullptr;
    return site != nullptr && !plan.walksOf(*site).empty();
}

void drawOutlooks(const ViewContext& context, const Viewport& viewport, DrawList& list)
{
    const auto* plan = static_cast<const CaesarPlan*>(latestPlan(context));
    // While walks are shown, the roofs are left to the marks of the houses that they pass.
    if (plan == nullptr || context.selection.is(walkerKind) ||
        sendsWalkers(*plan, context.selection)) {
        return;
    }
    for (const Site& site : plan->town().sites()) {
        const Outlook* outlook = plan->outlookOf(site);
        if (outlook == nullptr || outlook->verdict.trend == Trend::Top ||
            !viewport.visible.intersects(site.tiles.box()) ||
            (outlook->verdict.trend == Trend::Held && viewport.pixelsPerUnit < zoomForHeld)) {
            continue;
        }
        const std::array signs{riskMarker, stuckMarker, risingMarker};
        Marker marker =
            houseMarker(plan->buildingOf(site),
                        signs[static_cast<std::size_t>(outlook->verdict.trend)], viewport);
        marker.sizePx =
            std::min(marker.sizePx, 0.45 * viewport.pixelsPerUnit * site.tiles.width + 2);
        list.markers.push_back(marker);
        if (outlook->verdict.reason && viewport.pixelsPerUnit >= zoomForReasons) {
            list.labels.push_back({marker.at, reasonNoun(*outlook->verdict.reason), colours::white,
                                   marker.liftTiles});
        }
    }
}

void drawDesirability(const ViewContext& context, const Viewport& viewport, DrawList& list)
{
    const Town& town = Town::of(runAt(context).graph());
    TileValues values;
    for (const Tile tile : tilesInView(town, viewport)) {
        if (town.desirability()[tile] != 0) {
            values.emplace_back(tile, town.desirability()[tile]);
        }
    }
    drawTileValues(values, viewport, list);
}

void drawWater(const ViewContext& context, const Viewport& viewport, DrawList& list)
{
    const CityGraph& graph = runAt(context).graph();
    const Town& town = Town::of(graph);
    ShapeBatch& piped = list.shapes(pipedStyle);
    ShapeBatch& fountain = list.shapes(fountainStyle);
    ShapeBatch& well = list.shapes(wellStyle);
    for (const Tile tile : tilesInView(town, viewport)) {
        if (town.water().has(tile, WaterSupply::Fountain)) {
            fountain.tile(tile);
        } else if (town.water().has(tile, WaterSupply::Well)) {
            well.tile(tile);
        } else if (town.water().has(tile, WaterSupply::Piped)) {
            piped.tile(tile);
        }
        if (town.ground().has(tile, terrain::Aqueduct) &&
            !town.water().has(tile, WaterSupply::Wet)) {
            list.markers.push_back(
                {.at = tile.centre(), .glyph = Glyph::Cross, .colour = lackColour, .sizePx = 7});
        }
    }
    for (const Site& site : town.sites()) {
        const bool isDry =
            site.isHouse ? town.water().scoreOf(site.tiles) == 0 : town.water().isDry(site);
        if (isDry && viewport.visible.intersects(site.tiles.box())) {
            list.markers.push_back(
                houseMarker(graph.buildings()[site.building], riskMarker, viewport));
        }
    }
}

void drawService(int index, const ViewContext& context, const Viewport& viewport, DrawList& list)
{
    const auto* analysis = static_cast<const CityAnalysis*>(context.latestAnalysis);
    if (analysis == nullptr) {
        return;
    }
    const auto& plan = static_cast<const CaesarPlan&>(*analysis->plan);
    const bool isUpkeep = plan.town().catalogue().services()[index].upkeep;
    std::vector<Tile> walked;
    for (const Site& site : plan.town().sites()) {
        if (site.walker != nullptr && site.walker->service == index && !site.trains()) {
            std::ranges::copy(plan.tilesLitFor(site.building), std::back_inserter(walked));
            list.markers.push_back(houseMarker(plan.buildingOf(site), providerMarker, viewport));
        } else if (isUpkeep && !site.isHouse && site.traits->labourers > 0 &&
                   analysis->coverage.gradeOf(site.building, index) == Grade::Never) {
            list.markers.push_back(houseMarker(plan.buildingOf(site), riskMarker, viewport));
        }
    }
    sortUnique(walked);
    ShapeBatch& batch = list.shapes(walkedStyle);
    for (const Tile tile : walked) {
        batch.tile(tile);
    }
    drawCoverage(*analysis, {index}, viewport, list);
}

Overlay serviceOverlay(const ServiceType& type, int index)
{
    std::vector<LegendEntry> legend = coverageLegend();
    legend.insert(legend.end(),
                  {{msg("Its buildings"), providerMarker}, {msg("Their walks"), walkedStyle}});
    return {.id = "service_" + type.name,
            .label = msg("Service: %1", labelFor(type.name)),
            .tip = msg("Where its walkers go, and which houses they keep served."),
            .legend = std::move(legend),
            .draw = std::bind_front(drawService, index),
            .coversGround = true};
}

} // namespace

std::vector<Overlay> townOverlays(const Catalogue& catalogue)
{
    std::vector<Overlay> all{
        {.id = "outlook",
         .label = msg("House outlook"),
         .tip =
             msg("Marks the houses that will fall or rise. Zoom in for those that are held back, "
                 "and for what each lacks."),
         .shown = Overlay::Shown::ByDefault,
         .legend = {{msg("Will fall"), riskMarker},
                    {msg("Held back"), stuckMarker},
                    {msg("Rising"), risingMarker}},
         .draw = drawOutlooks},
        {.id = "desirability",
         .label = msg("Desirability"),
         .tip = msg("Each tile's desirability. Zoom in for the figures, and click a tile for its "
                    "sources."),
         .legend = tileValueLegend(),
         .draw = drawDesirability,
         .coversGround = true},
        {.id = "water",
         .label = msg("Water supply"),
         .tip = msg("The reach of reservoirs, fountains and wells."),
         .legend = {{msg("Fountain water"), fountainStyle},
                    {msg("Well water"), wellStyle},
                    {msg("Piped"), pipedStyle},
                    {msg("Dry"), riskMarker}},
         .draw = drawWater,
         .coversGround = true}};
    for (int index = 0; index < service::Labour; ++index) {
        if (const ServiceType& type = catalogue.services()[index]; !type.alongWith) {
            all.push_back(serviceOverlay(type, index));
        }
    }
    return all;
}

} // namespace roam::caesar3
