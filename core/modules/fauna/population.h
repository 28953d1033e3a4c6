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
    return {"resting",  "grazing", "wandering", "following", "returning", "fleeing",
            "stalking", "chasing", "feeding",   "escaping",  "caught"};
}

/// Its clocks count only the ticks for which it is awake, so sleep changes nothing in it.
struct Animal {
    static constexpr std::uint8_t thePlayer = 255;

    SubtilePosition at;
    RandomStream random;
    int herd = 0;                ///< Index into the population's herds.
    int causeSpots = 0;          ///< How far off the cause of its activity was when last seen.
    std::int16_t headingDeg = 0; ///< Where it faces.
    std::int16_t courseDeg = 0;  ///< Where it is turning to.
    std::int16_t ticksLeft = 0;  ///< Of its activity.
    std::int16_t fedTicks = 0;   ///< A hunter looks for prey when this has run down.
    std::uint16_t steps = 0;     ///< Ticks spent moving; wraps round.
    Activity activity = Activity::Rest;
    std::uint8_t causeSpecies = thePlayer; ///< What it flees or hunts.

    bool operator==(const Animal&) const = default;

    /// Without `herd`, which shifts when other herds come and go.
    static void fields(auto& self, auto& visit)
    {
        visit({"activity"}, self.activity);
        visit({"ticks_left", "ticks"}, self.ticksLeft);
        visit({"spot", "1/256 tile"}, self.at);
        visit({"heading_deg", "°"}, self.headingDeg);
        visit({"course_deg", "°"}, self.courseDeg);
        visit({"fed_ticks", "ticks"}, self.fedTicks);
        visit({"steps"}, self.steps);
        visit({"cause_species"}, self.causeSpecies);
        visit({"cause_distance", "1/256 tile"}, self.causeSpots);
        visit({"random"}, self.random.state);
    }
};

/// A herd's animals are numbered in a row, and the first one leads.
struct HerdRoll {
    Tile home;
    int species = 0;
    int count = 0;
    AnimalIndex leader = 0;
    bool isWild = false;

    /// How far its animals keep from their leader: more in a larger herd.
    double spreadTiles() const { return 1 + 0.6 * std::sqrt(count); }
};

/// The middle of the nearest tile that can be stood on, if there is one close by.
std::optional<SubtilePosition> nearestFooting(const World& world, Tile from);

/// A place near a herd's home that can be stood on or, failing that, the home itself.
SubtilePosition spawnSpot(const World& world, const HerdRoll& herd, RandomStream& random);

/// An animal as it starts. It depends on the map, the seed, its herd and its serial alone.
Animal newAnimal(const Scene& scene, const HerdRoll& herd, int serial);

/// Every animal of a map, awake or asleep. Copies share what they do not change.
class Population {
public:
    Population() = default;
    /// The animals of the scene's herds. Those that are in `earlier` keep their state, and its
    /// wild herds stay, unless one of the scene's has taken their home.
    Population(const Scene& scene, const Population& earlier);

    int size() const { return m_animals.size(); }
    const Animal& operator[](AnimalIndex index) const { return m_animals[index]; }
    Animal& edit(AnimalIndex index) { return m_animals.edit(index); }

    const SharedPool<HerdRoll>& herds() const { return m_herds; }
    const HerdRoll& herdOf(const Animal& animal) const { return m_herds[animal.herd]; }
    /// Null when the tile is no herd's home.
    const HerdRoll* herdAt(Tile home) const;

    /// Adds a cell's wild herds after all other animals, unless it has been visited before. One
    /// whose home has been taken, flooded or built on is left out.
    void visit(const Scene& scene, Tile cell);

    /// Adds a herd after all other animals. Its tile is no herd's home yet.
    void append(const Scene& scene, const Herd& herd);

    EntityId idOf(AnimalIndex index) const;
    /// `none` when there is no such animal.
    AnimalIndex find(EntityId animal) const;

    void hash(Hasher& hasher) const;

private:
    /// What has been added to some cells during the run, so that adding copies only that.
    struct Region {
        std::set<Tile> visited;
        std::map<Tile, int> herds; ///< By home.
    };

    /// The animals that it had in `earlier` keep their state.
    void addHerd(const Scene& scene, HerdRoll roll, const Population* earlier);

    SharedPool<HerdRoll> m_herds; ///< The scene's, sorted by home, and then those added since.
    int m_placedHerds = 0;
    CopyOnWrite<std::map<Tile, CopyOnWrite<Region>>> m_regions;
    std::uint64_t m_visits = 0; ///< A digest of the cells visited.
    SharedPool<Animal> m_animals;
};

} // namespace roam::fauna
