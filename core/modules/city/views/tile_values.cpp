#include "core/modules/city/views/tile_values.h"

#include "core/base/text.h"
#include "core/modules/city/model/vocabulary.h"

namespace roam::city {
namespace {

/// The value at which each band starts. The lowest band has no start.
constexpr std::array bandStarts{-10, 0, 10, 20, 30, 50, 80};
constexpr std::size_t valueBands = bandStarts.size() + 1;
constexpr double zoomForTiles = 8;
constexpr double zoomForFigures = 16;

Style bandStyle(std::size_t band)
{
    constexpr std::size_t negativeBands = 2;
    if (band < negativeBands) {
        return {.fill = (band == 0 ? colours::vermilion : colours::orange).withAlpha(0.85),
                .hatched = true};
    }
    const double fraction =
        static_cast<double>(band - negativeBands) / (valueBands - negativeBands - 1);
    return {
        .fill =
            colours::mix(Colour::rgb(0xdcefff), Colour::rgb(0x083c8c), fraction).withAlpha(0.75)};
}

} // namespace

void drawTileValues(const TileValues& tiles, const Viewport& viewport, DrawList& list)
{
    std::array<ShapeBatch*, valueBands> bands{};
    for (std::size_t band = 0; band < valueBands; ++band) {
        bands[band] = &list.shapes(bandStyle(band));
    }
    const auto bandOf = [&](int value) {
        return bands[std::ranges::upper_bound(bandStarts, value) - bandStarts.begin()];
    };
    for (auto each = tiles.begin(); each != tiles.end();) {
        const auto [tile, value] = *each++;
        if (viewport.pixelsPerUnit >= zoomForFigures) {
            list.labels.push_back({.at = tile.centre(), .text = grouped(value), .isOnTile = true});
        }
        if (viewport.pixelsPerUnit >= zoomForTiles) {
            bandOf(value)->tile(tile, {&tileKind, {tile.x, tile.y}});
            continue;
        }
        // From afar, the tiles of a row that look alike are one shape.
        TileRect row = TileRect::of(tile);
        for (; each != tiles.end() && each->first == Tile{row.endX(), row.y} &&
               bandOf(each->second) == bandOf(value);
             ++each) {
            ++row.width;
        }
        bandOf(value)->box(row.box());
    }
}

std::vector<LegendEntry> tileValueLegend()
{
    std::vector<LegendEntry> legend;
    for (std::size_t band = valueBands - 1; band > 0; --band) {
        legend.push_back({msg("%1 or more", bandStarts[band - 1] + int{bandStarts[band - 1] == 0}),
                          bandStyle(band)});
    }
    legend.push_back({msg("Less"), bandStyle(0)});
    return legend;
}

void drawValueChanges(const TileValues& changes, DrawList& list)
{
    constexpr std::size_t maxTilesDrawn = 4096;
    if (changes.size() > maxTilesDrawn) {
        return;
    }
    ShapeBatch& gains = list.shapes({.fill = colours::skyBlue.withAlpha(0.45)});
    ShapeBatch& losses = list.shapes({.fill = colours::orange.withAlpha(0.7), .hatched = true});
    for (const auto& [tile, gain] : changes) {
        (gain > 0 ? gains : losses).tile(tile);
        list.labels.push_back({.at = tile.centre(), .text = signedText(gain), .isOnTile = true});
    }
}

Message valueChangesText(const TileValues& changes)
{
    const auto [least, most] = std::ranges::minmax(std::views::values(changes));
    return least == most ? signedText(most) : msg("%1 to %2", signedText(least), signedText(most));
}

Message signedText(std::int64_t number)
{
    return join(std::array{verbatim(number < 0 ? "−" : "+"), grouped(std::abs(number))}, {});
}

} // namespace roam::city
