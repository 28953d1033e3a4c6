#include "core/modules/fauna/spawns.h"

#include "core/modules/fauna/design.h"
#include "core/modules/fauna/setting_limits.h"

namespace roam::fauna {
namespace {

Herd herdOf(const Spawn& spawn)
{
    return {spawn.at, speciesName(spawn.species),
            std::clamp(spawn.count, 1, static_cast<int>(limits::herd.max))};
}

/// False if the catalogue has no room for it, or its name is not valid.
bool defineSpeciesOf(const Spawn& spawn, const World& world, Catalogue& catalogue)
{
    if (catalogue.indexOf(spawn.species)) {
        return true;
    }
    Species species = newSpecies(spawn.species);
    species.tile = spawn.tile.empty() ? std::nullopt : std::optional(spawn.tile);
    if (!world.isWalkable(spawn.at) && canLiveOn(world, spawn.at, Medium::Water)) {
        species.livesIn = Medium::Water;
    }
    return catalogue.with({species})
        .map([&](Catalogue&& extended) { catalogue = std::move(extended); })
        .has_value();
}

} // namespace

void followSpawns(Scene& scene, const GameLevel& before, const GameLevel& after)
{
    if (before.spawns == after.spawns) {
        return;
    }
    auto& design = scene.editDesign<Design>();
    std::map<Tile, Herd> byHome;
    for (const Herd& herd : *design.herds) {
        byHome.emplace(herd.at, herd);
    }
    // A spawn that stays is left alone, so that a herd which the user has erased does not return.
    std::map<Tile, Herd> stale;
    for (const Spawn& spawn : before.spawns) {
        stale.emplace(spawn.at, herdOf(spawn));
    }
    std::vector<const Spawn*> added;
    for (const Spawn& spawn : after.spawns) {
        if (const auto old = stale.find(spawn.at);
            old != stale.end() && old->second == herdOf(spawn)) {
            stale.erase(old);
        } else {
            added.push_back(&spawn);
        }
    }
    std::erase_if(byHome, [&](const auto& entry) {
        const auto old = stale.find(entry.first);
        return old != stale.end() && old->second == entry.second;
    });
    design.animalCount = 0;
    for (const auto& [home, herd] : byHome) {
        design.animalCount += herd.count;
    }
    for (const Spawn* spawn : added) {
        if (const Herd herd = herdOf(*spawn);
            scene.world.contains(herd.at) && !byHome.contains(herd.at) &&
            limits::animals.check(design.animalCount + herd.count) &&
            defineSpeciesOf(*spawn, scene.world, design.catalogue)) {
            design.animalCount += herd.count;
            byHome.emplace(herd.at, herd);
        }
    }
    std::vector<Herd> herds;
    std::ranges::copy(std::views::values(byHome), std::back_inserter(herds));
    design.herds = CopyOnWrite(std::move(herds));
    ++design.herdEdits;
}

} // namespace roam::fauna
