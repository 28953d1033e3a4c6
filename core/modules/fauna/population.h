#pragma once

#include "core/base/random.h"
#include "core/modules/fauna/design.h"

#include <set>

namespace roam::fauna {

enum class Activity : std::uint8_t {
    Rest,
    Graze,
    Wander,
    Follow, ///< Catching up with the herd's leader.
    Return, ///< Heading back to the herd's home.
    Flee,
    Stalk,
    Chase,
    Feed,
    Escape, ///< Leaving ground that was flooded or built on.
    Caught,
};

constexpr std::array<std::string_view, 11> namesOf(Activity /*activity*/)
{
    return {translatable("resting"),   translatable("grazing"),   translatable("wandering"),
            translatable("following"), translatable("returning"), translatable("fleeing"),
            translatable("stalking"),  translatable("chasing"),   translatable("feeding"),
            translatable("escaping"),  translatable("caught")};
}

/// One animal's state. Its timers run only while it is awake, so nothing changes while it sleeps.
struct Animal {
    static constexpr std::uint8_t thePlayer = 255;

    SubtilePosition at;
    RandomStream random;
    int herd = 0;                ///< Index into the population's herds.
    int causeSubtiles = 0;       ///< The last seen distance to what it reacts to.
    std::int16_t headingDeg = 0; ///< Where it faces.
    std::int16_t courseDeg = 0;  ///< Where it is turning to.
    std::int16_t ticksLeft = 0;  ///< Until its current activity ends.
    std::int16_t fedTicks = 0;   ///< A hunter looks for prey when this has run down.
    std::uint16_t steps = 0;     ///< Ticks spent moving; wraps round.
    Activity activity = Activity::Rest;
    std::uint8_t causeSpecies = thePlayer; ///< What it flees or hunts.

    bool operator==(const Animal&) const = default;

    /// `herd` is left out, because that index changes when other herds are added or removed.
    static void fields(auto& self, auto& visit)
    {
        visit({translatable("activity")}, self.activity);
        visit({translatable("ticks_left"), translatable("ticks")}, self.ticksLeft);
        visit({"spot", "1/256 tile"}, self.at);
        visit({translatable("heading_deg"), "°"}, self.headingDeg);
        visit({translatable("course_deg"), "°"}, self.courseDeg);
        visit({translatable("fed_ticks"), translatable("ticks")}, self.fedTicks);
        visit({translatable("steps")}, self.steps);
        visit({"cause_species"}, self.causeSpecies);
        visit({"cause_distance", "1/256 tile"}, self.causeSubtiles);
        visit({"random"}, self.random.state);
    }
};

/// A herd in a running simulation. Its animals have consecutive indices, and the first is the
/// leader.
struct SpawnedHerd {
    Tile home;
    int species = 0;
    int count = 0;
    AnimalIndex leader = 0;
    bool isWild = false;

    /// How far its animals may stray from their leader. This grows with the size of the herd.
    double spreadTiles() const { return 1 + 0.6 * std::sqrt(count); }
};

/// The middle of the nearest tile that can be stood on, if there is one close by.
std::optional<SubtilePosition> nearestFreePlace(const World& world, Tile from, Medium medium);

/// A place near a herd's home that can be stood on or, failing that, the home itself.
SubtilePosition spawnPosition(const Scene& scene, const SpawnedHerd& herd, RandomStream& random);

/// An animal's initial state, which depends only on the map, the seed, its herd and its serial.
Animal newAnimal(const Scene& scene, const SpawnedHerd& herd, int serial);

/// Every animal of a map, awake or asleep. Copies share what they do not change.
class Population {
public:
    Population() = default;
    /// Creates the animals of the scene's herds. Animals that are also in `earlier` keep their
    /// state. The wild herds of `earlier` are kept too, unless a placed herd has taken their home.
    Population(const Scene& scene, const Population& earlier);

    int size() const { return m_animals.size(); }
    const Animal& operator[](AnimalIndex index) const { return m_animals[index]; }
    Animal& edit(AnimalIndex index) { return m_animals.edit(index); }

    const SharedPool<SpawnedHerd>& herds() const { return m_herds; }
    const SpawnedHerd& herdOf(const Animal& animal) const { return m_herds[animal.herd]; }
    /// Null when the tile is no herd's home.
    const SpawnedHerd* herdAt(Tile home) const;

    /// Adds a cell's wild herds after all other animals, unless it has been visited before. A herd
    /// whose home has been taken, flooded or built on is left out.
    void visit(const Scene& scene, Tile cell);

    /// Adds a herd after all other animals. Its tile must not be the home of another herd.
    void append(const Scene& scene, const Herd& herd);

    EntityId idOf(AnimalIndex index) const;
    /// `none` when there is no such animal.
    AnimalIndex find(EntityId animal) const;

    void hash(Hasher& hasher) const;

private:
    /// What was added to a square of cells during the run. An addition copies only its own region.
    struct Region {
        std::set<Tile> visited;
        std::map<Tile, int> herds; ///< By home.
    };

    /// Any animals that the herd already had in `earlier` keep their state.
    void addHerd(const Scene& scene, SpawnedHerd spawned, const Population* earlier);

    SharedPool<SpawnedHerd> m_herds; ///< The scene's herds by home, then later ones.
    int m_placedHerds = 0;
    CopyOnWrite<std::map<Tile, CopyOnWrite<Region>>> m_regions;
    std::uint64_t m_visits = 0; ///< A digest of the cells visited.
    SharedPool<Animal> m_animals;
};

} // namespace roam::fauna
