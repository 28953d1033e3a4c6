#include "core/modules/city/zeus/plan/plan_overlays.h"

#include "core/base/text.h"
#include "core/modules/city/views/patrol_overlay.h"
#include "core/modules/city/zeus/plan/plan_words.h"

namespace roam::zeus {
namespace {

/// The appeal at which each band starts. The lowest band has no start.
constexpr std::array appealFrom{-10, 0, 10, 20, 30, 50, 80};
constexpr std::size_t appealBands = appealFrom.size() + 1;
constexpr double zoomForTiles = 8;
constexpr double zoomForFigures = 16;
constexpr double zoomForLacks = 26;

constexpr Marker stuckMarker{.glyph = Glyph::Triangle, .colour = colours::yellow};
constexpr Marker riskMarker{.glyph = Glyph::Cross, .colour = lackColour, .sizePx = 14};

Style appealStyle(std::size_t band)
{
    constexpr std::size_t negativeBands = 2;
    if (band < negativeBands) {
        return {.fill = (band == 0 ? colours::vermilion : colours::orange).withAlpha(0.85),
                .hatched = true};
    }
    const double fraction =
        static_cast<double>(band - negativeBands) / (appealBands - negativeBands - 1);
    return {
        .fill =
            colours::mix(Colour::rgb(0xdcefff), Colour::rgb(0x083c8c), fraction).withAlpha(0.75)};
}

void drawAppeal(const ZeusPlan& plan, const Viewport& viewport, DrawList& list)
{
    std::array<ShapeBatch*, appealBands> bands{};
    for (std::size_t band = 0; band < appealBands; ++band) {
        bands[band] = &list.shapes(appealStyle(band));
    }
    const auto bandOf = [&](int appeal) {
        return bands[std::ranges::upper_bound(appealFrom, appeal) - appealFrom.begin()];
    };
    const std::vector<std::pair<Tile, int>> tiles =
        plan.appeal().tilesIn(TileRect::covering(viewport.visible));
    for (auto each = tiles.begin(); each != tiles.end();) {
        const auto [tile, appeal] = *each++;
        if (viewport.pixelsPerUnit >= zoomForFigures) {
            list.labels.push_back({.at = tile.centre(), .text = grouped(appeal), .isOnTile = true});
        }
        if (viewport.pixelsPerUnit >= zoomForTiles) {
            bandOf(appeal)->tile(tile, {&tileKind, {tile.x, tile.y}});
            continue;
        }
        // From afar, the tiles of a row that look alike are one shape.
        TileRect row = TileRect::of(tile);
        for (; each != tiles.end() && each->first == Tile{row.endX(), row.y} &&
               bandOf(each->second) == bandOf(appeal);
             ++each) {
            ++row.width;
        }
        bandOf(appeal)->box(row.box());
    }
}

std::vector<LegendEntry> appealLegend()
{
    std::vector<LegendEntry> legend;
    for (std::size_t band = appealBands - 1; band > 0; --band) {
        legend.push_back({msg("%1 or more", appealFrom[band - 1] + int{appealFrom[band - 1] == 0}),
                          appealStyle(band)});
    }
    legend.push_back({msg("Less"), appealStyle(0)});
    return legend;
}

Marker sizedFor(const Viewport& viewport, const PlacedBuilding& building, const Marker& sign)
{
    Marker marker = houseMarker(building, sign.glyph, sign.colour);
    marker.sizePx = std::min(sign.sizePx, 2 + std::round(0.6 * viewport.pixelsPerUnit));
    return marker;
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
            Marker& marker =
                list.markers.emplace_back(sizedFor(viewport, building, levelMarker(house.reached)));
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
            sizedFor(viewport, building, risk ? riskMarker : stuckMarker));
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
             .legend = appealLegend(),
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
