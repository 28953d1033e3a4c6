#include "core/modules/city/zeus/formats/saved_herds.h"

#include "core/io/packed_blocks.h"
#include "core/modules/city/model/design.h"
#include "core/modules/city/zeus/catalogue.h"

namespace roam::zeus {
namespace {

constexpr std::size_t figureRecordCount = 2000;
constexpr std::size_t figureRecordBytes = 388;

/// The type of each animal's figures, and its name in the catalogue.
constexpr std::array<std::pair<int, std::string_view>, 3> herdFigures{
    {{49, "sheep"}, {50, "goat"}, {76, "cattle"}}};

std::size_t countFigures(std::string_view figures, int type)
{
    std::size_t count = 0;
    for (; !figures.empty(); figures.remove_prefix(figureRecordBytes)) {
        const bool isInUse = littleEndian<std::uint8_t>(figures, 0x0E) == 1;
        count += isInUse && littleEndian<std::uint8_t>(figures, 0x0A) == type ? 1 : 0;
    }
    return count;
}

/// The keepers take turns. There are fewer animals than `count` if keepers or meadow are lacking.
std::vector<Building> herdNearKeepers(const Scene& scene, const BuildingType& animal,
                                      std::size_t count)
{
    std::vector<Tile> keepers;
    for (const Building& building : scene.design<Design>().buildings) {
        if (building.type == traitsOf(animal).keeper) {
            keepers.push_back(building.at);
        }
    }
    std::vector<Tile> pasture;
    for (const Tile tile : scene.world.bounds()) {
        if (scene.world.land.at(tile) == Land::Meadow &&
            obstacleToBuilding(scene.world, tile).empty()) {
            pasture.push_back(tile);
        }
    }
    std::vector<Building> herd;
    while (herd.size() < count && !keepers.empty() && !pasture.empty()) {
        const Tile keeper = keepers[herd.size() % keepers.size()];
        const auto nearest = std::ranges::min_element(pasture, {}, [&](Tile tile) {
            return std::max(std::abs(tile.x - keeper.x), std::abs(tile.y - keeper.y));
        });
        herd.push_back(Building::of(animal, *nearest));
        pasture.erase(nearest);
    }
    return herd;
}

} // namespace

Status addSavedHerds(const BlockTable& blocks, Scene& scene, const Warn& warn)
{
    const Result<std::string> figures = blocks.unpack(28, figureRecordCount * figureRecordBytes);
    if (!figures) {
        return fail(figures.error());
    }
    std::size_t placed = 0;
    std::size_t leftOut = 0;
    for (const auto& [type, name] : herdFigures) {
        if (const std::size_t count = countFigures(*figures, type); count > 0) {
            const std::vector<Building> herd =
                herdNearKeepers(scene, *scene.design<Design>().catalogue->find(name), count);
            addBuildings(scene, herd);
            placed += herd.size();
            leftOut += count - herd.size();
        }
    }
    if (placed > 0) {
        warn(plural("%n farm animal(s) (is|are) put on the meadow nearest to a keeper, since only "
                    "the number of animals is read",
                    placed));
    }
    if (leftOut > 0) {
        warn(plural("%n farm animal(s) (is|are) left out, for want of a keeper or of free meadow",
                    leftOut));
    }
    return {};
}

} // namespace roam::zeus
