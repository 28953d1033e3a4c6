#include "core/modules/fauna/behaviour.h"
#include "core/modules/fauna/vocabulary.h"
#include "core/sim/terrain.h"
#include "tests/core/modules/fauna/pasture.h"

#include <set>

using namespace roam;
using namespace roam::fauna;
using namespace roam::test;

namespace {

constexpr Tick minute = 60 * ticksPerSecond;

/// Keeps a whole small map awake, with the player out of the way.
const SetPaging allAwake{.radius = 20};
const TeleportPlayer inTheCorner{{0, 0}};

double tilesBetween(SubtilePosition a, SubtilePosition b)
{
    return (a.point() - b.point()).length();
}

} // namespace

class TestBehaviour : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aHerdGrazesAndKeepsTogetherNearHome()
    {
        Pasture pasture(90, 90, {allAwake, inTheCorner, PlaceHerds{{{{45, 45}, "sheep", 8}}}});
        int grazing = 0;
        std::set<Tile> visited;
        for (int second = 0; second < 600; ++second) {
            pasture.run(ticksPerSecond);
            const SubtilePosition leader = pasture.animals()[0].at;
            visited.insert(leader.tile());
            QVERIFY(tilesBetween(leader, SubtilePosition::centreOf({45, 45})) < 2 * 8);
            for (AnimalIndex i = 0; i < 8; ++i) {
                QVERIFY(tilesBetween(pasture.animals()[i].at, leader) < 10);
                grazing += pasture.animals()[i].activity == Activity::Graze ? 1 : 0;
            }
        }
        QVERIFY(grazing > 600 * 8 / 3);
        QVERIFY(visited.size() > 30);
    }

    void walksAtItsSpeciesSpeedTheWayItFaces()
    {
        Pasture pasture(90, 90, {allAwake, inTheCorner, PlaceHerds{{{{45, 45}, "sheep", 1}}}});
        int measured = 0;
        for (int second = 0; second < 300; ++second) {
            const Animal before = pasture.animals()[0];
            pasture.run(ticksPerSecond);
            if (before.activity == Activity::Wander && before.ticksLeft > ticksPerSecond &&
                before.headingDeg == before.courseDeg) {
                const Point moved = pasture.animals()[0].at.point() - before.at.point();
                ROAM_NEAR(moved.length(), 0.5, 0.01);
                ROAM_NEAR(wrap180(pasture.scene().frame.bearingDeg(moved) - before.headingDeg), 0,
                          1);
                ++measured;
            }
        }
        QVERIFY(measured > 20);
    }

    void fleesThePlayerWithinItsShyness()
    {
        Pasture pasture(90, 90, {allAwake, inTheCorner, PlaceHerds{{{{45, 45}, "deer", 1}}}});
        const Tile deer = pasture.animals()[0].at.tile();
        pasture.live(TeleportPlayer{deer + Tile{7, 0}});
        pasture.run(ticksPerScan);
        QCOMPARE(pasture.count(events::flee), 0);

        pasture.live(TeleportPlayer{deer + Tile{2, 0}});
        pasture.run(ticksPerScan);
        QCOMPARE(pasture.animals()[0].activity, Activity::Flee);
        pasture.run(2 * ticksPerSecond);
        QVERIFY(tilesBetween(pasture.animals()[0].at,
                             SubtilePosition::centreOf(deer + Tile{2, 0})) > 5);
    }

    void huntingNeverEmptiesTheMap()
    {
        Pasture pasture(
            80, 80,
            {allAwake, inTheCorner,
             PlaceHerds{{{{35, 35}, "sheep", 6}, {{45, 40}, "wolf", 3}, {{40, 45}, "horse", 2}}}});
        pasture.run(60 * minute);
        const qsizetype caught = pasture.count(events::caught);
        QVERIFY(caught > 20);
        QVERIFY(pasture.count(events::chase) >= caught / 2);
        QVERIFY(pasture.count(events::respawn) >= caught - 3);
        QCOMPARE(pasture.system().awake().size(), 11);
        for (const Event& event : pasture.recorder.events) {
            QVERIFY(event.kind != &events::caught || event.entity.tile() == Tile(35, 35));
        }
    }

    void keepsOffWaterRockAndBuildings()
    {
        const std::vector<Command> design{allAwake, TeleportPlayer{{8, 8}},
                                          PlaceHerds{{{{12, 12}, "rabbit", 12},
                                                      {{20, 14}, "fox", 2},
                                                      {{1, 22}, "goat", 8},
                                                      {{14, 22}, "wolf", 3}}}};
        Pasture pasture(26, 26, design);
        RandomStream random{7};
        World& world = pasture.scenario.scene.world;
        for (const Tile tile : world.bounds()) {
            const int lot = tile == Tile(8, 8) ? -1 : random.below(16);
            world.land.set(tile, lot == 0 ? Land::Water : lot == 1 ? Land::Rock : Land::Grass);
            world.building.set(tile, {lot == 2 ? 2U : structure::none});
        }
        pasture.simulation = Simulation(pasture.scenario);

        std::set<Tile> visited;
        for (Tick tick = 0; tick < 4 * minute; ++tick) {
            pasture.run(1);
            for (AnimalIndex i = 0; i < pasture.animals().size(); ++i) {
                QVERIFY(world.isWalkable(pasture.animals()[i].at.tile()));
                visited.insert(pasture.animals()[i].at.tile());
            }
        }
        QVERIFY(visited.size() > 250);
    }

    void leavesGroundThatIsFlooded()
    {
        Pasture pasture(60, 60, {allAwake, inTheCorner, PlaceHerds{{{{30, 30}, "boar", 6}}}});
        pasture.live(PaintLand{Land::Water, {{24, 24, 13, 13}}});
        pasture.run(10 * ticksPerSecond);
        for (AnimalIndex i = 0; i < 6; ++i) {
            QVERIFY(pasture.scene().world.isWalkable(pasture.animals()[i].at.tile()));
        }
    }

    void staysPutWhenThereIsNoGroundNear()
    {
        Pasture pasture(60, 60, {allAwake, inTheCorner, PlaceHerds{{{{40, 40}, "boar", 1}}}});
        const SubtilePosition before = pasture.animals()[0].at;
        pasture.live(PaintLand{Land::Water, {{2, 2, 58, 58}}});
        pasture.run(minute);
        QVERIFY(pasture.animals()[0].at == before);
    }

    void oneHerdsLuckDoesNotDependOnAnother()
    {
        const Herd sheep{{60, 60}, "sheep", 5};
        Pasture alone(90, 90, {allAwake, inTheCorner, PlaceHerds{{sheep}}});
        Pasture both(90, 90, {allAwake, inTheCorner, PlaceHerds{{sheep, {{20, 20}, "goat", 4}}}});
        alone.run(minute);
        both.run(minute);
        for (AnimalIndex i = 0; i < 5; ++i) {
            const AnimalIndex same = both.animals().find(alone.animals().idOf(i));
            QVERIFY(toValue(both.animals()[same]) == toValue(alone.animals()[i]));
        }
    }
};

ROAM_TEST(TestBehaviour)
#include "test_behaviour.moc"
