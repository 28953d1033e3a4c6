#include "core/modules/city/zeus/plan/appeal.h"

#include "core/base/sorted.h"
#include "core/modules/city/model/vendors.h"
#include "core/modules/city/zeus/plan/saved_city.h"

namespace roam::zeus {
namespace {

/// How far `position` is outside the stretch from `first` up to `end`.
constexpr int gapTo(int position, int first, int end)
{
    return std::max({0, first - position, position - end + 1});
}

} // namespace

AppealRings AppealRings::of(const AppealFigures& figures, AppealShape shape)
{
    AppealRings rings{.count = figures.givesAny() ? std::min(figures.range, maxCount) : 0};
    const int step = std::max(figures.step, 1);
    const int early = shape == AppealShape::Box && step > 1 ? 1 : 0;
    for (int i = 0; i < rings.count; ++i) {
        rings.values[i] = figures.first + figures.change * ((i + early) / step);
    }
    return rings;
}

int AppealSource::givenTo(Tile tile) const
{
    const int ring =
        std::max(gapTo(tile.x, tiles.x, tiles.endX()), gapTo(tile.y, tiles.y, tiles.endY()));
    return ring >= 1 && ring <= rings.count ? rings.values[ring - 1] : 0;
}

std::vector<AppealSource> appealSourcesOf(const World& world, const Design& design,
                                          const std::optional<TileRect>& area)
{
    const CitySettings& settings = settingsOf(design);
    const SavedCity* saved = savedCityOf(design);
    std::vector<AppealSource> sources;
    std::vector<AppealSource> parks;
    const auto add = [&](const Building& building) {
        const BuildingType& type = design.typeOf(building);
        const AppealShape shape = traitsOf(type).shape;
        const AppealRings rings =
            type.dwelling ? AppealRings() : AppealRings::of(settings.figuresOf(type).appeal, shape);
        const Footprint footprint = Footprint::of(type, building);
        const int rank = saved != nullptr ? saved->rankOf(building.at) : 0;
        if (rings.count > 0 || type.dwelling) {
            (shape == AppealShape::Tile ? parks : sources)
                .push_back({footprint.tiles, rings, &type, {}, rank});
        }
        // The game's vendors give nothing, but those of a player's own model may.
        const std::vector<std::string>& vendors = vendorsOf(type, building);
        for (std::size_t plot = 0; plot < vendors.size(); ++plot) {
            const BuildingType* vendor = design.catalogue->findBuiltIn(vendors[plot]);
            if (vendor != nullptr && settings.figuresOf(*vendor).appeal.givesAny()) {
                sources.push_back({plotsOf(type, footprint)[plot],
                                   AppealRings::of(settings.figuresOf(*vendor).appeal),
                                   vendor,
                                   {},
                                   rank});
            }
        }
    };
    const std::optional<TileRect> near =
        area ? std::optional(area->grown(AppealRings::maxCount)) : std::nullopt;
    if (near) {
        for (const Building* building : design.touching(*near)) {
            add(*building);
        }
    } else {
        sources.reserve(design.buildings.size());
        std::ranges::for_each(design.buildings, add);
    }

    std::vector<AppealSource> avenues;
    for (const AvenueTile& tile : avenueTilesOf(world, near)) {
        avenues.push_back({TileRect::of(tile.at),
                           AppealRings::of(settings.model().buildings[tile.strip].appeal), nullptr,
                           tile});
    }
    const auto cornerOf = [](const AppealSource& source) { return source.tiles.corner(); };
    std::ranges::merge(parks, avenues, std::back_inserter(sources), {}, cornerOf, cornerOf);
    return sources;
}

AppealMap::AppealMap(const TileRect& bounds, std::span<const AppealSource> sources)
{
    std::vector<AppealSource> ranked;
    if (!std::ranges::is_sorted(sources, {}, &AppealSource::rank)) {
        ranked.assign(sources.begin(), sources.end());
        std::ranges::stable_sort(ranked, {}, &AppealSource::rank);
        sources = ranked;
    }
    for (const AppealSource& source : sources) {
        spread(source, bounds);
    }
}

void AppealMap::spread(const AppealSource& source, const TileRect& bounds)
{
    const TileRect reached = source.tiles.grown(source.rings.count).intersected(bounds);
    if (source.rings.count == 0 || reached.isEmpty()) {
        return;
    }
    const Tile last{reached.endX() - 1, reached.endY() - 1};
    for (const Tile chunk : TileRect::spanning(chunkOf(reached.corner()), chunkOf(last))) {
        add(source, reached.intersected(tilesOf(chunk)), m_chunks[chunk]);
    }
}

void AppealMap::add(const AppealSource& source, const TileRect& tiles, Chunk& chunk)
{
    std::array<int, AppealRings::maxCount + 1> byRing{};
    std::ranges::copy(source.rings.values, byRing.begin() + 1);
    for (int y = tiles.y; y < tiles.endY(); ++y) {
        const int gapY = gapTo(y, source.tiles.y, source.tiles.endY());
        std::int8_t* cell = &chunk[cellOf({tiles.x, y})];
        for (int x = tiles.x; x < tiles.endX(); ++x, ++cell) {
            const int ring = std::max(gapY, gapTo(x, source.tiles.x, source.tiles.endX()));
            *cell = static_cast<std::int8_t>(std::clamp(*cell + byRing[ring], -limit, limit));
        }
    }
}

int AppealMap::at(Tile tile) const
{
    const auto chunk = m_chunks.find(chunkOf(tile));
    return chunk != m_chunks.end() ? chunk->second[cellOf(tile)] : 0;
}

Tile AppealMap::bestIn(const TileRect& area) const
{
    Tile best = area.corner();
    int most = -limit - 1;
    for (const Tile tile : area) {
        if (const int appeal = at(tile); appeal > most) {
            most = appeal;
            best = tile;
        }
    }
    return best;
}

int AppealMap::readBy(const World& world, const TileRect& footprint) const
{
    return at(bestIn(footprint)) + (touchesWater(world, footprint) ? waterBonus : 0);
}

std::vector<std::pair<Tile, int>> AppealMap::tilesIn(const TileRect& area) const
{
    std::vector<std::pair<Tile, int>> tiles;
    for (const auto& [position, chunk] : m_chunks) {
        for (const Tile tile : tilesOf(position).intersected(area)) {
            if (const std::int8_t appeal = chunk[cellOf(tile)]; appeal != 0) {
                tiles.emplace_back(tile, appeal);
            }
        }
    }
    std::ranges::sort(tiles);
    return tiles;
}

std::vector<std::pair<Tile, int>> AppealMap::changesFrom(const AppealMap& before) const
{
    std::vector<Tile> positions;
    for (const AppealMap* map : {this, &before}) {
        std::ranges::copy(std::views::keys(map->m_chunks), std::back_inserter(positions));
    }
    sortUnique(positions);
    static constexpr Chunk blank{};
    std::vector<std::pair<Tile, int>> changes;
    for (const Tile position : positions) {
        const auto chunkIn = [&](const AppealMap& map) -> const Chunk& {
            const auto found = map.m_chunks.find(position);
            return found != map.m_chunks.end() ? found->second : blank;
        };
        const Chunk& now = chunkIn(*this);
        const Chunk& old = chunkIn(before);
        for (const Tile tile : now != old ? tilesOf(position) : TileRect()) {
            if (const int gain = now[cellOf(tile)] - old[cellOf(tile)]; gain != 0) {
                changes.emplace_back(tile, gain);
            }
        }
    }
    return changes;
}

bool touchesWater(const World& world, const TileRect& footprint)
{
    const auto [x, y, width, height] = footprint;
    for (const TileRect side : {TileRect{x, y - 1, width, 1}, TileRect{x, y + height, width, 1},
                                TileRect{x - 1, y, 1, height}, TileRect{x + width, y, 1, height}}) {
        for (const Tile tile : side.intersected(world.bounds())) {
            if (isWater(world.land.at(tile))) {
                return true;
            }
        }
    }
    return false;
}

} // namespace roam::zeus
