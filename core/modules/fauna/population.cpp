#include "core/modules/fauna/population.h"

#include "core/modules/fauna/setting_limits.h"
#include "core/modules/fauna/vocabulary.h"
#include "core/modules/fauna/wildlife.h"

namespace roam::fauna {
namespace {

Tile regionOf(Tile cell)
{
    constexpr int cellsAcross = 8;
    return {floorDiv(cell.x, cellsAcross), floorDiv(cell.y, cellsAcross)};
}

SpawnedHerd spawnedHerdOf(const Herd& herd, const Design& design)
{
    return {herd.at, *design.catalogue.indexOf(herd.species), herd.count};
}

} // namespace

std::optional<SubtilePosition> nearestFreePlace(const World& world, Tile from, Medium medium)
{
    constexpr int farthestTiles = 12;
    for (int reach = 0; reach <= farthestTiles; ++reach) {
        for (int aside = 0; aside <= reach; ++aside) {
            for (const Tile step : edgeSteps) {
                const Tile ahead = from + Tile{step.x * reach, step.y * reach};
                const Tile across{step.y * aside, step.x * aside};
                for (const Tile tile : {ahead + across, ahead - across}) {
                    if (canLiveOn(world, tile, medium)) {
                        return SubtilePosition::centreOf(tile);
                    }
                }
            }
        }
    }
    return std::nullopt;
}

SubtilePosition spawnPosition(const Scene& scene, const SpawnedHerd& herd, RandomStream& random)
{
    constexpr int tries = 8;
    const Medium medium = scene.design<Design>().catalogue[herd.species].medium();
    const SubtilePosition home = SubtilePosition::centreOf(herd.home);
    const int reach = static_cast<int>((herd.spreadTiles() - 1) * SubtilePosition::perTile);
    for (int i = 0; i < tries; ++i) {
        const SubtilePosition position{home.x + random.between(-reach, reach),
                                       home.y + random.between(-reach, reach)};
        if (canLiveOn(scene.world, position.tile(), medium)) {
            return position;
        }
    }
    return nearestFreePlace(scene.world, herd.home, medium).value_or(home);
}

Animal newAnimal(const Scene& scene, const SpawnedHerd& herd, int serial)
{
    Animal animal{.random = {noise(scene.seed, herd.home.x, herd.home.y, serial)}};
    RandomStream& random = animal.random;
    animal.at = spawnPosition(scene, herd, random);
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
    : m_regions(earlier.m_regions), m_visits(earlier.m_visits)
{
    const auto& design = scene.design<Design>();
    for (const Herd& herd : *design.herds) {
        addHerd(scene, spawnedHerdOf(herd, design), &earlier);
    }
    m_placedHerds = m_herds.size();
    for (int index = earlier.m_placedHerds; index < earlier.m_herds.size(); ++index) {
        const SpawnedHerd& added = earlier.m_herds[index];
        std::map<Tile, int>& homes =
            m_regions.edit()[regionOf(wildCellOf(added.home))].edit().herds;
        if (!added.isWild || design.herdAt(added.home) != nullptr) {
            homes.erase(added.home);
        } else {
            homes[added.home] = m_herds.size();
            addHerd(scene, added, &earlier);
        }
    }
}

void Population::addHerd(const Scene& scene, SpawnedHerd spawned, const Population* earlier)
{
    const SpawnedHerd* old = earlier != nullptr ? earlier->herdAt(spawned.home) : nullptr;
    const int kept = old != nullptr && old->species == spawned.species ? old->count : 0;
    spawned.leader = size();
    for (int serial = 0; serial < spawned.count; ++serial) {
        Animal animal =
            serial < kept ? (*earlier)[old->leader + serial] : newAnimal(scene, spawned, serial);
        animal.herd = m_herds.size();
        m_animals.add(animal);
    }
    m_herds.add(spawned);
}

const SpawnedHerd* Population::herdAt(Tile home) const
{
    const auto homeOf = [&](int index) { return m_herds[index].home; };
    const auto placed = std::views::iota(0, m_placedHerds);
    if (const auto found = std::ranges::lower_bound(placed, home, {}, homeOf);
        found != placed.end() && homeOf(*found) == home) {
        return &m_herds[*found];
    }
    const auto region = m_regions->find(regionOf(wildCellOf(home)));
    return region != m_regions->end() && region->second->herds.contains(home)
               ? &m_herds[region->second->herds.at(home)]
               : nullptr;
}

void Population::visit(const Scene& scene, Tile cell)
{
    if (const auto known = m_regions->find(regionOf(cell));
        known != m_regions->end() && known->second->visited.contains(cell)) {
        return;
    }
    Region& region = m_regions.edit()[regionOf(cell)].edit();
    region.visited.insert(cell);
    m_visits = noise(m_visits, cell.x, cell.y);
    for (const Herd& herd : wildHerdsIn(scene, cell)) {
        if (canLiveOn(scene.world, herd.at, scene.design<Design>().speciesOf(herd).medium()) &&
            herdAt(herd.at) == nullptr && size() + herd.count <= limits::animals.max) {
            region.herds[herd.at] = m_herds.size();
            SpawnedHerd spawned = spawnedHerdOf(herd, scene.design<Design>());
            spawned.isWild = true;
            addHerd(scene, spawned, nullptr);
        }
    }
}

void Population::append(const Scene& scene, const Herd& herd)
{
    m_regions.edit()[regionOf(wildCellOf(herd.at))].edit().herds[herd.at] = m_herds.size();
    addHerd(scene, spawnedHerdOf(herd, scene.design<Design>()), nullptr);
}

EntityId Population::idOf(AnimalIndex index) const
{
    const SpawnedHerd& herd = herdOf(m_animals[index]);
    return {&animalKind, {herd.home.x, herd.home.y, index - herd.leader}};
}

AnimalIndex Population::find(EntityId animal) const
{
    const SpawnedHerd* herd = animal.is(animalKind) ? herdAt(animal.tile()) : nullptr;
    const int serial = animal.key[2];
    return herd != nullptr && serial >= 0 && serial < herd->count ? herd->leader + serial : none;
}

void Population::hash(Hasher& hasher) const
{
    // Each herd is hashed separately to save memory, because a Hasher buffers all its input.
    for (int index = 0; index < m_herds.size(); ++index) {
        const SpawnedHerd& herd = m_herds[index];
        Hasher part;
        hashInto(part, herd.home);
        hashInto(part, herd.species);
        for (int serial = 0; serial < herd.count; ++serial) {
            hashInto(part, m_animals[herd.leader + serial]);
        }
        hasher.addWord(part.digest());
    }
    hasher.addWord(m_visits);
}

} // namespace roam::fauna
