#include "core/modules/fauna/wildlife.h"

#include "core/base/random.h"

namespace roam::fauna {
namespace {

/// Picks a species that lives on `land`, or null if there is none. A hunter is a fifth as likely as
/// any other species.
const Species* wildSpecies(const Catalogue& catalogue, Land land, RandomStream& random)
{
    const Species* chosen = nullptr;
    int weights = 0;
    for (const Species& species : catalogue.all()) {
        if (std::ranges::count(species.habitat, landName(land)) > 0) {
            const int weight = species.isHunter() ? 1 : 5;
            weights += weight;
            chosen = random.below(weights) < weight ? &species : chosen;
        }
    }
    return chosen;
}

} // namespace

TileRect visitedCells(const PageGrid& grid, int radius, SubtilePosition player, const World& world)
{
    constexpr int farthestTiles = 1024;
    const TileRect ring =
        TileRect::of(grid.cellOf(player)).grown(radius).intersected(grid.leaves());
    const TileRect tiles = TileRect::covering(grid.boxOf(ring))
                               .grown(wildCellTiles)
                               .intersected(TileRect::of(player.tile()).grown(farthestTiles))
                               .intersected(world.bounds());
    return TileRect::spanning(wildCellOf(tiles.corner()),
                              wildCellOf({tiles.endX() - 1, tiles.endY() - 1}));
}

std::vector<Herd> wildHerdsIn(const Scene& scene, Tile cell)
{
    constexpr int margin = 6;
    const auto& design = scene.design<Design>();
    const World& world = scene.world;
    std::vector<Herd> herds;
    for (int i = 0; i < design.wildHerds && world.generator() != nullptr; ++i) {
        RandomStream random{noise(scene.seed, cell.x, cell.y, i, wildCellTiles)};
        const auto along = [&](int index) {
            return index * wildCellTiles + random.between(margin, wildCellTiles - 1 - margin);
        };
        const Tile home{along(cell.x), along(cell.y)};
        const Species* species =
            wildSpecies(design.catalogue, world.land.untouchedView(home).at(home), random);
        if (species != nullptr && world.contains(home) &&
            world.building.untouchedView(home).at(home).id == structure::none &&
            std::ranges::count(herds, home, &Herd::at) == 0) {
            herds.push_back(
                {home, species->name, random.between((species->herd + 1) / 2, species->herd)});
        }
    }
    std::ranges::sort(herds, {}, &Herd::at);
    return herds;
}

} // namespace roam::fauna
