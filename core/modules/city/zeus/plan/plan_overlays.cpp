#include "core/modules/city/zeus/plan/plan_overlays.h"

#include "core/base/text.h"
#include "core/modules/city/views/patrol_overlay.h"
#include "core/modules/city/zeus/plan/plan_words.h"

namespace roam::zeus {
namespace {

constexpr double zoomForLacks = 26;

void drawAppeal(const ZeusPlan& plan, const Viewport& viewport, DrawList& list)
{
    drawTileValues(plan.appeal().tilesIn(TileRect::covering(viewport.visible)), viewport, list);
}

Marker levelMarker(Level level)
{
    return {.glyph = isElite(level) ? Glyph::Diamond : Glyph::Square,
            .colour = colourOf(level),
            .sizePx = 14};
}

void drawLevels(const ZeusPlan& plan, const Viewport& viewport, DrawList& list)
{
    for (const PlannedHouse& house : plan.houses()) {
        const PlacedBuilding& building = plan.graph().buildings()[house.building];
        if (viewport.visible.intersects(building.footprint.tiles.box())) {
            Marker& marker = list.markers.emplace_back(
                houseMarker(building, levelMarker(house.reached), viewport));
            marker.liftTiles = 0;
            if (viewport.pixelsPerUnit >= zoomForLacks) {
                list.labels.push_back({marker.at, lookUp(nounsOf(plan, house.reached).one)});
            }
        }
    }
}

std::vector<LegendEntry> levelLegend()
{
    std::vector<LegendEntry> legend;
    for (const Level level : allLevels | std::views::reverse) {
        if (level != Level::ElitePlot) {
            legend.push_back({labelFor(nameOf(level)), levelMarker(level)});
        }
    }
    return legend;
}

void drawWarnings(const ZeusPlan& plan, const Viewport& viewport, DrawList& list)
{
    for (int index = 0; index < std::ssize(plan.graph().buildings()); ++index) {
        const PlacedBuilding& building = plan.graph().buildings()[index];
        if (!viewport.visible.intersects(building.footprint.tiles.box())) {
            continue;
        }
        const PlannedHouse* house = building.type->dwelling ? plan.houseOf(index) : nullptr;
        const std::optional<Risk>& risk = plan.riskOf(index);
        if (!risk && (house == nullptr || !LevelRules::nextAfter(house->reached))) {
            continue;
        }
        const Marker& marker = list.markers.emplace_back(
            houseMarker(building, risk ? riskMarker : stuckMarker, viewport));
        if (viewport.pixelsPerUnit >= zoomForLacks) {
            list.labels.push_back(
                {marker.at,
                 risk ? nounFor(nameOf(risk->hazard)) : lacksText(plan, plan.lacksOf(*house)),
                 colours::white, marker.liftTiles});
        }
    }
}

/// An overlay of the newest plan, which is blank until there is one.
auto ofPlan(void (*draw)(const ZeusPlan&, const Viewport&, DrawList&))
{
    return [draw](const ViewContext& context, const Viewport& viewport, DrawList& list) {
        if (const auto* plan = dynamic_cast<const ZeusPlan*>(latestPlan(context))) {
            draw(*plan, viewport, list);
        }
    };
}

} // namespace

std::vector<Overlay> planOverlays()
{
    return {{.id = "warnings",
             .label = msg("Stuck or at risk"),
             .tip = msg("Marks the houses that are below their top level, and all that may burn or "
                        "collapse. Zoom in to see what each lacks."),
             .shown = Overlay::Shown::ByDefault,
             .legend = {{msg("Below its top level"), stuckMarker},
                        {msg("May burn or collapse"), riskMarker}},
             .draw = ofPlan(drawWarnings)},
            {.id = "appeal",
             .label = msg("Appeal"),
             .tip = msg("Each tile's appeal. Zoom in for the figures, and click a tile for its "
                        "sources."),
             .legend = tileValueLegend(),
             .draw = ofPlan(drawAppeal),
             .coversGround = true},
            {.id = "levels",
             .label = msg("House levels"),
             .tip = msg("The level that each house reaches."),
             .legend = levelLegend(),
             .draw = ofPlan(drawLevels),
             .coversGround = true}};
}

} // namespace roam::zeus
