#include "core/modules/city/caesar3/desirability.h"

namespace roam::caesar3 {
namespace {

constexpr int maxDesirability = 100;

/// The game's table for the second ring round four tiles has one wrong entry.
Tile misplaced(const TileRect& source, int ring, Tile tile)
{
    const bool isWrong = ring == 2 && source.width == 4 && tile == source.corner() + Tile{-2, 5};
    return isWrong ? source.corner() + Tile{-1, 4} : tile;
}

void forEachInRing(const TileRect& source, int ring, const auto& visit)
{
    const TileRect outer = source.grown(ring);
    for (int y = outer.y; y < outer.endY(); ++y) {
        const int stride = y == outer.y || y == outer.endY() - 1 ? 1 : outer.width - 1;
        for (int x = outer.x; x < outer.endX(); x += stride) {
            visit(misplaced(source, ring, {x, y}));
        }
    }
}

std::int8_t clamped(int sum)
{
    return static_cast<std::int8_t>(std::clamp(sum, -maxDesirability, maxDesirability));
}

void addRing(const Source& source, int ring, const TileRect& withMargin, Grid<std::int8_t>& grid)
{
    const int value = source.figures.atRing(ring);
    if (source.tiles.grown(ring).united(withMargin) == withMargin) {
        forEachInRing(source.tiles, ring,
                      [&](Tile tile) { grid[tile] = clamped(grid[tile] + value); });
        return;
    }
    // At the map's edge the game lets the sums wrap, and clamps the source's own tile instead.
    forEachInRing(source.tiles, ring, [&](Tile tile) {
        if (withMargin.contains(tile)) {
            grid[tile] = static_cast<std::int8_t>(grid[tile] + value);
        }
    });
    grid[source.tiles.corner()] = clamped(grid[source.tiles.corner()]);
}

bool isWaterside(const Site& house, const Ground& ground)
{
    if (house.record != nullptr && house.record->house) {
        return house.record->house->isWaterside;
    }
    const auto [x, y, width, height] = house.tiles;
    return ground.hasAny({x - 1, y, width + 2, height}, terrain::Water) ||
           ground.hasAny({x, y - 1, width, height + 2}, terrain::Water);
}

} // namespace

int Source::effectOn(Tile tile) const
{
    int sum = 0;
    for (int ring = 1; ring <= figures.rings(); ++ring) {
        forEachInRing(tiles, ring,
                      [&](Tile each) { sum += each == tile ? figures.atRing(ring) : 0; });
    }
    return sum;
}

std::vector<Source> sourcesOf(const Catalogue& catalogue, const Ground& ground,
                              std::span<const Site> sites)
{
    std::vector<Source> sources;
    for (const Site& site : sites) {
        if (site.isInUse && site.traits->desirability.range > 0) {
            sources.push_back({site.tiles, site.traits->desirability, &site});
        }
    }
    const auto figuresOf = [&](int type) {
        return traitsOf(*typeNumbered(catalogue, type)).desirability;
    };
    const DesirabilityFigures crack = figuresOf(number::firstHouse);
    const DesirabilityFigures garden = figuresOf(number::garden);
    const DesirabilityFigures rubble = figuresOf(number::rubble);
    for (const Tile tile : ground.bounds()) {
        if (!ground.has(tile, terrain::Marked)) {
            if (ground.has(tile, terrain::Garden | terrain::Rubble)) {
                sources.push_back(
                    {TileRect::of(tile), ground.has(tile, terrain::Garden) ? garden : rubble});
            }
        } else if (ground.has(tile, terrain::Road | terrain::Rock)) {
            sources.push_back(
                {TileRect::of(tile), ground.has(tile, terrain::Road) ? plazaFigures : crack});
        }
    }
    return sources;
}

Grid<std::int8_t> desirabilityOf(std::span<const Source> sources, const TileRect& map)
{
    Grid<std::int8_t> grid(map);
    for (const Source& source : sources) {
        for (int ring = 1; ring <= source.figures.rings(); ++ring) {
            addRing(source, ring, map.grown(1), grid);
        }
    }
    return grid;
}

int desirabilityOf(const Site& house, const Grid<std::int8_t>& tiles, const Ground& ground)
{
    constexpr int watersideBonus = 10;
    constexpr std::array heightBonuses{0, 10, 12, 14, 16, 18};
    std::int8_t highest = tiles[house.at()];
    for (const Tile tile : house.tiles) {
        highest = std::max(highest, tiles[tile]);
    }
    const int height = std::min<int>(ground.heightAt(house.at()), heightBonuses.size() - 1);
    return static_cast<std::int8_t>(highest + heightBonuses[height] +
                                    (isWaterside(house, ground) ? watersideBonus : 0));
}

} // namespace roam::caesar3
