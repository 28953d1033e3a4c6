#include "core/fauna/population.h"

#include "core/fauna/vocabulary.h"

namespace roam::fauna {

std::optional<Spot> nearestFooting(const World& world, Tile from)
{
    constexpr int farthestTiles = 12;
    for (int reach = 0; reach <= farthestTiles; ++reach) {
        for (int aside = 0; aside <= reach; ++aside) {
            for (const Tile step : edgeSteps) {
                const Tile ahead = from + Tile{step.x * reach, step.y * reach};
                const Tile across{step.y * aside, step.x * aside};
                for (const Tile tile : {ahead + across, ahead - across}) {
                    if (world.isWalkable(tile)) {
                        return Spot::centreOf(tile);
                    }
                }
            }
        }
    }
    return std::nullopt;
}

Spot spawnSpot(const World& world, const HerdRoll& herd, RandomStream& random)
{
    constexpr int tries = 8;
    const Spot home = Spot::centreOf(herd.home);
    const int reach = static_cast<int>((herd.spreadTiles() - 1) * Spot::perTile);
    for (int i = 0; i < tries; ++i) {
        const Spot spot{home.x + random.between(-reach, reach),
                        home.y + random.between(-reach, reach)};
        if (world.isWalkable(spot.tile())) {
            return spot;
        }
    }
    return nearestFooting(world, herd.home).value_or(home);
}

Animal newAnimal(const Scene& scene, const HerdRoll& herd, int serial)
{
    Animal animal{.random = {noise(scene.seed, herd.home.x, herd.home.y, serial)}};
    RandomStream& random = animal.random;
    animal.at = spawnSpot(scene.world, herd, random);
    animal.headingDeg = animal.courseDeg = random.below(360);
    animal.ticksLeft = random.between(1, 3 * ticksPerSecond);
    if (scene.design<Design>().catalogue[herd.species].isHunter()) {
        animal.fedTicks = random.between(5 * ticksPerSecond, 30 * ticksPerSecond);
    } else if (random.below(3) > 0) {
        animal.activity = Activity::Graze;
    }
    return animal;
}

Population::Population(const Scene& scene, const Population& earlier)
{
    const auto& design = scene.design<Design>();
    std::vector<HerdRoll>& rolls = m_herds.edit();
    rolls.reserve(design.herds->size());
    for (const Herd& herd : *design.herds) {
        const HerdRoll roll{herd.at, *design.catalogue.indexOf(herd.species), herd.count, size()};
        const HerdRoll* old = earlier.herdAt(herd.at);
        const int kept = old != nullptr && old->species == roll.species ? old->count : 0;
        for (int serial = 0; serial < roll.count; ++serial) {
            Animal animal =
                serial < kept ? earlier[old->leader + serial] : newAnimal(scene, roll, serial);
            animal.herd = static_cast<int>(rolls.size());
            m_animals.add(animal);
        }
        rolls.push_back(roll);
    }
}

const HerdRoll* Population::herdAt(Tile home) const
{
    const auto found = std::ranges::lower_bound(herds(), home, {}, &HerdRoll::home);
    return found != herds().end() && found->home == home ? &*found : nullptr;
}

EntityId Population::idOf(AnimalIndex index) const
{
    const HerdRoll& herd = herdOf(m_animals[index]);
    return {&animalKind, {herd.home.x, herd.home.y, index - herd.leader}};
}

AnimalIndex Population::find(EntityId animal) const
{
    const HerdRoll* herd = animal.is(animalKind) ? herdAt(animal.tile()) : nullptr;
    const int serial = animal.key[2];
    return herd != nullptr && serial >= 0 && serial < herd->count ? herd->leader + serial : none;
}

void Population::hash(Hasher& hasher) const
{
    // Herd by herd, because a hasher keeps all that it is given.
    for (const HerdRoll& herd : herds()) {
        Hasher part;
        hashInto(part, herd.home);
        hashInto(part, herd.species);
        for (int serial = 0; serial < herd.count; ++serial) {
            hashInto(part, m_animals[herd.leader + serial]);
        }
        hasher.addWord(part.digest());
    }
}

} // namespace roam::fauna
