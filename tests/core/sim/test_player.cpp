#include "core/base/random.h"
#include "core/sim/player_commands.h"
#include "core/sim/terrain.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::test;

namespace {

Scene meadow(int size, Tile player)
{
    Scene scene;
    scene.world = must(World::create(size, size));
    Command(TeleportPlayer{player}).applyTo(scene);
    return scene;
}

Scene scatteredWithRocks(RandomStream& random)
{
    Scene scene = meadow(24, {12, 12});
    for (const Tile tile : scene.world.bounds()) {
        if (tile != Tile(12, 12) && random.below(5) == 0) {
            scene.world.land.set(tile, Land::Rock);
        }
    }
    return scene;
}

Command randomMove(RandomStream& random)
{
    const auto tile = [&] { return Tile{random.between(-1, 24), random.between(-1, 24)}; };
    switch (random.below(5)) {
    case 0: return TeleportPlayer{tile()};
    case 1: return WalkPlayer{{tile(), tile()}, true};
    case 2: return WalkPlayer{{tile()}};
    default: return SteerPlayer{{random.between(-1, 1), random.between(-1, 1)}};
    }
}

/// Runs the clock on, and gives the first place on the way that cannot be stood on.
std::string stumbleWithin(Scene& scene, Tick ticks)
{
    for (const Tick end = scene.tick + ticks; scene.tick < end; ++scene.tick) {
        if (const Tile tile = scene.player->positionAt(scene.tick + 1).tile();
            !scene.world.isWalkable(tile)) {
            return tile.text() + " at tick " + std::to_string(scene.tick + 1);
        }
    }
    return {};
}

} // namespace

class TestPlayer : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aNewSpeedKeepsThePlaceAndTheLoop()
    {
        Scene scene = meadow(24, {2, 2});
        QVERIFY(Command(WalkPlayer{{{12, 2}, {12, 12}, {2, 12}}, true}).applyTo(scene));
        const Player slow = *scene.player;
        scene.tick = 320; // Half-way down the second side.
        QVERIFY(Command(SetPlayerSpeed{2 * slow.speed}).applyTo(scene));
        for (Tick later = 0; later < 1000; later += 7) {
            QVERIFY(scene.player->positionAt(320 + later) == slow.positionAt(320 + 2 * later));
        }
        QVERIFY(!SetPlayerSpeed{0}.check(scene));
    }

    void followsItsRouteAtItsSpeed()
    {
        Player player{{{0, 0}, {300, 400}, {300, 0}}, 100, 10};
        QVERIFY(player.positionAt(0) == SubtilePosition(0, 0));
        QVERIFY(player.positionAt(125) == SubtilePosition(150, 200));
        QVERIFY(player.positionAt(160) == SubtilePosition(300, 300));
        QVERIFY(player.routeFrom(160) == std::vector<SubtilePosition>({{300, 300}, {300, 0}}));
        QVERIFY(player.facingAt(160).y < 0);
        QVERIFY(player.isMovingAt(189) && !player.isMovingAt(190));
        QVERIFY(player.positionAt(longestRun) == SubtilePosition(300, 0));

        player.route.push_back({0, 0});
        player.loops = true;
        QVERIFY(player.positionAt(125 + 120 * 1'000'000) == SubtilePosition(150, 200));
    }

    void neverLeavesWalkableGround()
    {
        int moves = 0;
        for (std::uint64_t seed = 0; seed < 150; ++seed) {
            RandomStream random{seed};
            Scene scene = scatteredWithRocks(random);
            scene.player->speed = std::array{3, 12, 100}[seed % 3];
            for (int step = 0; step < 30; ++step) {
                const SubtilePosition before = scene.player->positionAt(scene.tick);
                const Command move = randomMove(random);
                moves += move.applyTo(scene) ? 1 : 0;
                QVERIFY(move.as<TeleportPlayer>() ||
                        scene.player->positionAt(scene.tick) == before);
                QCOMPARE(asQString(stumbleWithin(scene, random.below(400))), "");
            }
        }
        QVERIFY(moves > 2000);
    }

    void stopsBeforeWhatIsPutInItsWay()
    {
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            RandomStream random{seed};
            Scene scene = scatteredWithRocks(random);
            for (int step = 0; step < 10; ++step) {
                randomMove(random).applyTo(scene);
                QCOMPARE(asQString(stumbleWithin(scene, random.below(300))), "");
                const TileRect pond{random.below(22), random.below(22), 2, 2};
                if (!pond.contains(scene.player->positionAt(scene.tick).tile())) {
                    Command(PaintLand{Land::Water, {pond}}).applyTo(scene);
                }
                QCOMPARE(asQString(stumbleWithin(scene, 600)), "");
            }
        }
    }

    void keepsItsRouteThroughAnEditElsewhere()
    {
        for (std::uint64_t seed = 0; seed < 300; ++seed) {
            RandomStream random{seed};
            Scene scene = scatteredWithRocks(random);
            randomMove(random).applyTo(scene);
            const Player before = *scene.player;
            for (; scene.tick < 600; scene.tick += 7) {
                keepPlayerClear(scene, scene.world);
                QVERIFY(scene.player == before);
            }
        }
    }

    void walksRoundAWallAndStraightInTheOpen()
    {
        Scene scene = meadow(20, {2, 2});
        QVERIFY(Command(WalkPlayer{{{17, 9}}}).applyTo(scene));
        QCOMPARE(scene.player->route.size(), 2);

        QVERIFY(Command(PaintLand{Land::Water, {{10, 0, 1, 18}}}).applyTo(scene));
        QCOMPARE(scene.player->positionAt(longestRun).tile().x, 9);
        QVERIFY(Command(WalkPlayer{{{17, 2}}}).applyTo(scene));
        QVERIFY(scene.player->route.size() <= 5);
        QVERIFY(scene.player->positionAt(longestRun) == SubtilePosition::centreOf({17, 2}));
    }

    void steersToTheEdgeOfTheLargestMap()
    {
        constexpr int last = World::maxTilesAcross - 1;
        Scene scene = meadow(last + 1, {last - 5, last - 5});
        QVERIFY(Command(SteerPlayer{{1, 1}}).applyTo(scene));
        QVERIFY(scene.player->positionAt(longestRun).tile() == Tile(last, last));
    }

    void saysWhyAMoveIsRefused()
    {
        Scene scene = meadow(10, {1, 1});
        Command(PaintLand{Land::Water, {{5, 0, 1, 10}}}).applyTo(scene);
        scene.world.building.set({2, 2}, {2});
        ROAM_CONTAINS(TeleportPlayer({5, 5}).check(scene).reason, "on water");
        ROAM_CONTAINS(TeleportPlayer({2, 2}).check(scene).reason, "in a building");
        ROAM_CONTAINS(TeleportPlayer({10, 0}).check(scene).reason, "cannot leave the map");
        ROAM_CONTAINS(WalkPlayer({{8, 8}}).check(scene).reason, "no way there");
        ROAM_CONTAINS(SteerPlayer({2, 0}).check(scene).reason, "-1, 0 or 1");
        scene.player.reset();
        ROAM_CONTAINS(SteerPlayer({1, 0}).check(scene).reason, "no player");
    }

    void checksASavedPlayer()
    {
        const World world = must(World::create(4, 4));
        ROAM_CONTAINS(failureOf(checkPlayer({.route = {}}, world)), "route");
        ROAM_CONTAINS(failureOf(checkPlayer({.route = {{0, 0}, {1024, 0}}}, world)), "off the map");
        ROAM_CONTAINS(failureOf(checkPlayer({.speed = 0}, world)), "speed");
        ROAM_CONTAINS(failureOf(checkPlayer({.since = -1}, world)), "since");
    }
};

ROAM_TEST(TestPlayer)
#include "test_player.moc"
