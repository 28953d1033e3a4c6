#include "core/modules/fauna/behaviour.h"

#include "core/modules/fauna/nearest_animals.h"
#include "core/modules/fauna/vocabulary.h"

namespace roam::fauna {
namespace {

constexpr int second = ticksPerSecond;
constexpr int turnDegPerTick = 12;
constexpr double catchTiles = 0.7;
constexpr int chaseTicks = 5 * second;

/// The animals of one species that others can see, at their positions when the scan starts.
struct AwakeOfSpecies {
    const Species* species = nullptr;
    NearestAnimals all;
    NearestAnimals mayCharge;
};

/// Applies the rules of behaviour to one animal.
class AnimalBehaviour {
public:
    AnimalBehaviour(const BehaviourTick& tick, const Catalogue& catalogue, AnimalIndex index)
        : m_tick(tick),
          m_catalogue(catalogue),
          m_index(index),
          m_self(tick.population.edit(index)),
          m_herd(tick.population.herdOf(m_self)),
          m_species(catalogue[m_herd.species])
    {
    }

    /// Reacts to its surroundings. Escaping and fleeing take priority over hunting.
    void scan(std::span<AwakeOfSpecies> awake)
    {
        if (is(Activity::Caught) || is(Activity::Escape)) {
            return;
        }
        if (isStranded()) {
            escape();
        } else if (!fleeFromPlayer() && !fleeFromHunter(awake) && isHungry()) {
            hunt(awake);
        }
    }

    void act()
    {
        m_self.fedTicks = std::max(0, m_self.fedTicks - 1);
        if (const double speed = speedOf(m_self.activity, m_species); speed > 0) {
            walk(speed);
        }
        if (--m_self.ticksLeft <= 0) {
            finish();
        }
    }

private:
    const World& world() const { return m_tick.scene.world; }
    bool is(Activity activity) const { return m_self.activity == activity; }
    int between(int min, int max) { return m_self.random.between(min, max); }

    bool canBeOn(Tile tile) const { return canLiveOn(world(), tile, m_species.medium()); }
    bool isStranded() const { return !canBeOn(m_self.at.tile()); }

    /// A step may not end where it cannot be, nor cut the corner of such a tile.
    bool canStep(Tile from, Tile to) const
    {
        return from == to || (canBeOn(to) && canBeOn({from.x, to.y}) && canBeOn({to.x, from.y}));
    }

    bool isHungry() const
    {
        return m_species.isHunter() && m_self.fedTicks == 0 && !is(Activity::Flee);
    }

    int bearingTo(SubtilePosition target) const
    {
        return static_cast<int>(m_tick.scene.frame.bearingDeg(target.point() - m_self.at.point()));
    }

    void report(const EventKind& kind, double value = 0) const
    {
        m_tick.recorder.event(m_tick.now, kind, m_tick.population.idOf(m_index), m_self.at.point(),
                              value);
    }

    void begin(Activity activity, int ticks)
    {
        m_self.activity = activity;
        m_self.ticksLeft = ticks;
    }

    void recordCause(int species, double tiles)
    {
        m_self.causeSpecies = species;
        m_self.causeSubtiles = static_cast<int>(tiles * SubtilePosition::perTile);
    }

    bool fleeFromPlayer()
    {
        const bool near = tilesBetween(m_self.at, m_tick.player) < m_species.shyTiles;
        if (near) {
            flee(m_tick.player, Animal::thePlayer);
        }
        return near;
    }

    bool fleeFromHunter(std::span<AwakeOfSpecies> awake)
    {
        NearestAnimals::Match threat{alarmTiles(m_species, true)};
        const auto isCharging = [&](AnimalIndex other) {
            return m_tick.population[other].activity == Activity::Chase;
        };
        for (AwakeOfSpecies& others : awake) {
            if (others.species->hunts(m_species)) {
                NearestAnimals::Match near = std::min(threat, {alarmTiles(m_species, false)});
                others.all.findNearer(m_self.at, near, [](AnimalIndex) { return true; });
                threat = near.animal != none ? near : threat;
                others.mayCharge.findNearer(m_self.at, threat, isCharging);
            }
        }
        if (threat.animal != none) {
            const Animal& hunter = m_tick.population[threat.animal];
            flee(hunter.at, m_tick.population.herdOf(hunter).species);
        }
        return threat.animal != none;
    }

    void flee(SubtilePosition threat, int species)
    {
        const double tiles = tilesBetween(m_self.at, threat);
        recordCause(species, tiles);
        if (!is(Activity::Flee)) {
            report(events::flee, tiles);
        } else if (m_self.ticksLeft > second / 2) {
            return; // Each dash is run straight, or a cornered animal would only spin.
        }
        begin(Activity::Flee, between(second * 3 / 4, second * 5 / 4));
        steer(bearingTo(threat) + 180 + between(-25, 25));
    }

    void hunt(std::span<AwakeOfSpecies> awake)
    {
        NearestAnimals::Match quarry{m_species.sightTiles};
        const auto isFree = [&](AnimalIndex other) {
            return m_tick.population[other].activity != Activity::Caught;
        };
        for (AwakeOfSpecies& others : awake) {
            if (m_species.hunts(*others.species)) {
                others.all.findNearer(m_self.at, quarry, isFree);
            }
        }
        if (quarry.animal == none) {
            return;
        }
        const Animal& prey = m_tick.population[quarry.animal];
        const int preySpecies = m_tick.population.herdOf(prey).species;
        recordCause(preySpecies, quarry.tiles);
        steer(bearingTo(prey.at));
        if (quarry.tiles < catchTiles) {
            AnimalBehaviour(m_tick, m_catalogue, quarry.animal).getCaught(m_herd.species);
            begin(Activity::Feed, 6 * second);
            m_self.fedTicks = between(60 * second, 120 * second);
        } else if (is(Activity::Chase)) {
            return;
        } else if (quarry.tiles < alarmTiles(m_catalogue[preySpecies], false) + 1) {
            begin(Activity::Chase, chaseTicks);
            report(events::chase, quarry.tiles);
        } else if (!is(Activity::Stalk)) {
            begin(Activity::Stalk, 15 * second);
        }
    }

    void getCaught(int hunterSpecies)
    {
        recordCause(hunterSpecies, 0);
        begin(Activity::Caught, respawnTicks);
        report(events::caught);
    }

    void escape()
    {
        const std::optional<SubtilePosition> openGround =
            nearestFreePlace(world(), m_self.at.tile(), m_species.medium());
        m_self.causeSubtiles =
            openGround
                ? static_cast<int>(tilesBetween(m_self.at, *openGround) * SubtilePosition::perTile)
                : 0;
        m_self.headingDeg = m_self.courseDeg =
            openGround ? bearingTo(*openGround) : m_self.headingDeg;
        begin(Activity::Escape, openGround ? second / 4 : 5 * second);
    }

    /// Chooses the next activity when the current one has ended.
    void finish()
    {
        if (is(Activity::Caught)) {
            moveTo(spawnPosition(m_tick.scene, m_herd, m_self.random));
            report(events::respawn);
            pause();
        } else if (isStranded()) {
            escape();
        } else if (is(Activity::Chase) || is(Activity::Stalk)) {
            begin(Activity::Rest, 3 * second);
            m_self.fedTicks = between(15 * second, 30 * second);
        } else if (!rejoin()) {
            idle();
        }
    }

    /// Followers keep near their leader. A leader, or a follower without one, keeps near home.
    bool rejoin()
    {
        const Animal& leader = m_tick.population[m_herd.leader];
        const bool follows = m_index != m_herd.leader && leader.activity != Activity::Caught &&
                             m_tick.pager.isAwake(leader.at);
        const SubtilePosition anchor = follows ? leader.at : SubtilePosition::centreOf(m_herd.home);
        const double slack = follows ? m_herd.spreadTiles() : m_species.rangeTiles;
        const double tiles = tilesBetween(m_self.at, anchor);
        // It sometimes stays where it is, so that an animal cut off by water does not pace the
        // shore for ever.
        if (tiles <= slack || m_self.random.below(6) == 0) {
            return false;
        }
        const Activity activity = follows ? Activity::Follow : Activity::Return;
        const double seconds = (tiles - slack / 2) / speedOf(activity, m_species);
        begin(activity, static_cast<int>(std::clamp(seconds, 0.5, 4.0) * second));
        recordCause(m_herd.species, tiles);
        steer(bearingTo(anchor) + between(-25, 25));
        return true;
    }

    void idle()
    {
        if (speedOf(m_self.activity, m_species) > 0 || m_self.random.below(4) == 0) {
            pause();
            return;
        }
        const int longest = m_index == m_herd.leader ? 6 * second : 2 * second;
        begin(Activity::Wander, between(longest / 3, longest));
        steer(m_self.headingDeg + between(-70, 70));
    }

    void pause()
    {
        const Tile tile = m_self.at.tile();
        const bool pasture =
            world().land.at(tile) != Land::Sand && world().building.at(tile).id == structure::none;
        if (!m_species.isHunter() && pasture && m_self.random.below(5) > 0) {
            begin(Activity::Graze, between(2 * second, 6 * second));
        } else {
            begin(Activity::Rest, between(second, 3 * second));
        }
    }

    /// Takes the clear course that is nearest to the one wanted.
    void steer(int wantedDeg)
    {
        const int side = m_self.random.below(2) == 0 ? 1 : -1;
        for (const int turnDeg : {0, 40, -40, 80, -80, 120, -120, 180}) {
            m_self.courseDeg = static_cast<std::int16_t>(wrap360(wantedDeg + side * turnDeg));
            if (isClear(m_self.courseDeg)) {
                return;
            }
        }
    }

    bool isClear(int courseDeg) const
    {
        const Point direction = m_tick.scene.frame.direction(courseDeg);
        Tile reached = m_self.at.tile();
        for (const double tiles : {0.4, 0.8, 1.2}) {
            const Tile next = Tile::containing(m_self.at.point() + direction * tiles);
            if (!canStep(std::exchange(reached, next), next)) {
                return false;
            }
        }
        return true;
    }

    void walk(double tilesS)
    {
        if (is(Activity::Escape) && m_self.causeSubtiles == 0) {
            return;
        }
        const int offCourse = (m_self.courseDeg - m_self.headingDeg + 540) % 360 - 180;
        const int turnDeg = std::clamp(offCourse, -turnDegPerTick, +turnDegPerTick);
        m_self.headingDeg = (m_self.headingDeg + turnDeg + 360) % 360;

        // A slow step is only one or two 256ths of a tile. Rounding the total distance, instead of
        // each step, keeps the speed and the heading accurate.
        const Point velocity = m_tick.scene.frame.direction(m_self.headingDeg) *
                               (tilesS * SubtilePosition::perTile / second);
        const auto stride = [steps = m_self.steps](double perTick) {
            return static_cast<int>(std::floor(perTick * (steps + 1)) -
                                    std::floor(perTick * steps));
        };
        const SubtilePosition next{m_self.at.x + stride(velocity.x),
                                   m_self.at.y + stride(velocity.y)};
        const bool wades = is(Activity::Escape) && isStranded();
        if (wades ? world().contains(next.tile()) : canStep(m_self.at.tile(), next.tile())) {
            ++m_self.steps;
            moveTo(next);
        } else if (offCourse == 0) {
            steer(m_self.courseDeg + between(-20, 20));
        }
    }

    void moveTo(SubtilePosition next)
    {
        const SubtilePosition from = std::exchange(m_self.at, next);
        if (m_tick.pager.grid().cellOf(from) != m_tick.pager.grid().cellOf(next)) {
            m_tick.pager.moveAnimal(m_index, from, next);
            report(events::migrate);
        }
    }

    const BehaviourTick& m_tick;
    const Catalogue& m_catalogue;
    AnimalIndex m_index;
    Animal& m_self;
    const SpawnedHerd& m_herd;
    const Species& m_species;
};

void scanSurroundings(const BehaviourTick& tick, const Catalogue& catalogue)
{
    std::vector<AwakeOfSpecies> awake;
    for (const AnimalIndex index : tick.pager.awake()) {
        const Animal& animal = tick.population[index];
        if (animal.activity == Activity::Caught) {
            continue;
        }
        const Species* species = &catalogue[tick.population.herdOf(animal).species];
        const auto known = std::ranges::find(awake, species, &AwakeOfSpecies::species);
        AwakeOfSpecies& its =
            known != awake.end() ? *known : awake.emplace_back(AwakeOfSpecies{species});
        its.all.add(index, animal.at);
        if (species->isHunter() && (animal.activity == Activity::Chase || animal.fedTicks == 0)) {
            its.mayCharge.add(index, animal.at);
        }
    }
    for (const AnimalIndex index : tick.pager.awake()) {
        AnimalBehaviour(tick, catalogue, index).scan(awake);
    }
}

} // namespace

double speedOf(Activity activity, const Species& species)
{
    switch (activity) {
    case Activity::Wander:
    case Activity::Return:
    case Activity::Stalk: return species.walkTilesS;
    case Activity::Follow: return species.walkTilesS * 1.5;
    case Activity::Flee:
    case Activity::Chase:
    case Activity::Escape: return species.runTilesS;
    default: return 0;
    }
}

double alarmTiles(const Species& prey, bool charging)
{
    return charging ? prey.sightTiles : prey.sightTiles / 2;
}

void BehaviourTick::run() const
{
    const Catalogue& catalogue = scene.design<Design>().catalogue;
    if (now % ticksPerScan == 0) {
        scanSurroundings(*this, catalogue);
    }
    // The list is copied, because an animal that walks out of the ring is removed from it at once.
    const std::vector<AnimalIndex> awake = pager.awake();
    for (const AnimalIndex index : awake) {
        AnimalBehaviour(*this, catalogue, index).act();
    }
}

} // namespace roam::fauna
