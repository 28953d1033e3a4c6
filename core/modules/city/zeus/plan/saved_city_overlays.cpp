#include "core/modules/city/zeus/plan/saved_city_overlays.h"

#include "core/base/text.h"
#include "core/modules/city/model/vocabulary.h"
#include "core/modules/city/zeus/plan/plan_words.h"

namespace roam::zeus {
namespace {

constexpr Style moreInSaveStyle{.fill = colours::purple.withAlpha(0.85)};
constexpr Style lessInSaveStyle{.fill = colours::vermilion.withAlpha(0.9), .hatched = true};
constexpr Marker higherHouseMarker{
    .glyph = Glyph::Square, .colour = colours::vermilion, .sizePx = 16};
constexpr Marker lowerHouseMarker{.glyph = Glyph::Ring, .colour = colours::white, .sizePx = 14};

constexpr Marker gatewayMarker{.glyph = Glyph::Square, .colour = colours::white, .sizePx = 10};
constexpr Marker fishingMarker{.glyph = Glyph::Dot, .colour = colours::skyBlue, .sizePx = 10};
constexpr Marker depositMarker{.glyph = Glyph::Diamond, .colour = colours::orange, .sizePx = 10};

void drawImportDifferences(const ViewContext& context, const Viewport& viewport, DrawList& list)
{
    constexpr double zoomForGaps = 16;
    const ImportCheck* check = importCheckOf(context.scene.design<Design>());
    if (check == nullptr) {
        return;
    }
    ShapeBatch& more = list.shapes(moreInSaveStyle);
    ShapeBatch& less = list.shapes(lessInSaveStyle);
    for (const auto& [tile, saved, expected] : check->differences) {
        if (!viewport.visible.contains(tile.centre())) {
            continue;
        }
        (saved > expected ? more : less).tile(tile, {&tileKind, {tile.x, tile.y}});
        if (viewport.pixelsPerUnit >= zoomForGaps) {
            list.labels.push_back(
                {.at = tile.centre(), .text = signedText(saved - expected), .isOnTile = true});
        }
    }
    for (const CheckedHouse& house : check->houses) {
        const int side = isElite(house.saved) ? 4 : 2;
        const Point middle = TileRect{house.at.x, house.at.y, side, side}.box().centre();
        if (house.saved != house.expected && viewport.visible.contains(middle)) {
            Marker& marker =
                list.markers.emplace_back(house.isHigher() ? higherHouseMarker : lowerHouseMarker);
            marker.at = middle;
            marker.entity = {&houseKind, {house.at.x, house.at.y}};
        }
    }
}

Marker landmarkMarker(Landmark::Kind kind)
{
    return kind < Landmark::Kind::Fish     ? gatewayMarker
           : kind < Landmark::Kind::Copper ? fishingMarker
                                           : depositMarker;
}

void drawLandmarks(const ViewContext& context, const Viewport& viewport, DrawList& list)
{
    const SavedCity* saved = savedCityOf(context.scene.design<Design>());
    if (saved == nullptr) {
        return;
    }
    for (const auto& [tile, kind] : saved->contents().landmarks) {
        if (viewport.visible.contains(tile.centre())) {
            list.markers.emplace_back(landmarkMarker(kind)).at = tile.centre();
            list.labels.push_back({tile.centre(), labelFor(nameOf(kind))});
        }
    }
}

} // namespace

std::vector<Overlay> savedCityOverlays(const SavedCity& saved)
{
    std::vector<Overlay> overlays{
        {.id = "landmarks",
         .label = msg("Landmarks"),
         .tip = msg("Where the game's map has its ways in and out, its fishing grounds and its "
                    "deposits."),
         .shown = Overlay::Shown::ByDefault,
         .legend = {{msg("Entry or exit"), gatewayMarker},
                    {msg("Fish or urchins"), fishingMarker},
                    {msg("Metal or marble"), depositMarker}},
         .draw = drawLandmarks}};
    if (saved.contents().check) {
        overlays.push_back(
            {.id = "save_check",
             .label = msg("Differences from the save"),
             .tip = msg("Where the game's own appeal and house levels differed from these rules "
                        "when the save was opened. Edits do not change it."),
             .legend = {{msg("The save had more appeal"), moreInSaveStyle},
                        {msg("The save had less appeal"), lessInSaveStyle},
                        {msg("House above what its appeal allows"), higherHouseMarker},
                        {msg("House below what its appeal allows"), lowerHouseMarker}},
             .draw = drawImportDifferences,
             .coversGround = true});
    }
    return overlays;
}

} // namespace roam::zeus
