#include "core/base/random.h"
#include "core/sim/terrain.h"
#include "tests/support/test.h"

#include <set>

using namespace roam;
using namespace roam::test;

namespace {

Scene meadow(int width, int height)
{
    Scene scene;
    scene.world = must(World::create(width, height));
    return scene;
}

/// The land's ids, with a slash after each row.
QString landOf(const World& world)
{
    QString text;
    for (const Tile tile : world.bounds()) {
        text += QString::number(static_cast<int>(world.land.at(tile)));
        text += tile.x == world.width - 1 ? "/" : "";
    }
    return text;
}

Proposal proposal(const Scene& scene, PaintShape shape, Land land, const Stroke& stroke)
{
    const std::vector<Brush> brushes = terrainBrushes(shape);
    return std::ranges::find(brushes, terrainBrushId(land), &Brush::id)->propose(scene, stroke);
}

} // namespace

class TestTerrain : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void sparesWhatTheNewLandCouldNotBear()
    {
        Scene scene = meadow(4, 1);
        scene.world.building.set({1, 0}, {structure::road});
        scene.world.building.set({2, 0}, {2});
        const auto painted = [&](Land land) {
            Scene copy = scene;
            Command(PaintLand{land, {copy.world.bounds()}}).applyTo(copy);
            return landOf(copy.world);
        };
        QCOMPARE(painted(Land::Sand), "2222/");
        QCOMPARE(painted(Land::Rock), "4004/");
        QCOMPARE(painted(Land::Water), "5505/"); // The road becomes a bridge.

        const CheckResult checkResult = PaintLand{Land::Rock, {{1, 0, 2, 1}}}.check(scene);
        ROAM_CONTAINS(checkResult.reason, "erase it first");
        QVERIFY(checkResult.tiles == std::vector<Tile>({{1, 0}, {2, 0}}));
    }

    void refusesAnAreaOffTheMapOrOverTheLimit()
    {
        const Scene scene = meadow(5000, 5000);
        const auto reason = [&](TileRect area) {
            return PaintLand{Land::Sand, {area}}.check(scene).reason;
        };
        constexpr int max = std::numeric_limits<int>::max();
        for (const TileRect area : {TileRect{-1, 0, 2, 2},
                                    {4999, 0, 2, 1},
                                    {1, 1, max, max},
                                    {max, max, 1, 1},
                                    {3, 3, 0, 5},
                                    {3, 3, -max, -max}}) {
            QCOMPARE(reason(area), "Off the map");
        }
        QCOMPARE(reason({0, 0, 2048, 2048}), "");
        ROAM_CONTAINS(reason({0, 0, 2048, 2049}), "at most 4194304 tiles");
    }

    void theTipIsRound()
    {
        const auto tiles = [](int size) {
            return Stroke{.points = {{20.5, 20.5}}, .size = size}
                .paintedTiles({0, 0, 40, 40})
                .size();
        };
        // The lattice points in a circle of that diameter, about a point or the middle of a square.
        QCOMPARE(tiles(1), 1);
        QCOMPARE(tiles(2), 4);
        QCOMPARE(tiles(3), 9);
        QCOMPARE(tiles(4), 12);
        QCOMPARE(tiles(5), 21);
    }

    void aStrokeLeavesNoGapAndRowsCoverIt()
    {
        constexpr TileRect bounds{0, 0, 40, 30};
        RandomStream random{3};
        for (int round = 0; round < 200; ++round) {
            Stroke stroke{.size = random.between(1, 4)};
            for (int i = random.between(1, 4); i > 0; --i) {
                stroke.points.push_back({random.real(0, 40), random.real(0, 30)});
            }
            const std::vector<Tile> tiles = stroke.paintedTiles(bounds);

            std::set<Tile> unreached(tiles.begin(), tiles.end());
            for (std::vector open{stroke.firstTile()}; !open.empty();) {
                const Tile tile = open.back();
                open.pop_back();
                if (unreached.erase(tile) > 0) {
                    std::ranges::transform(edgeSteps, std::back_inserter(open),
                                           [&](Tile step) { return tile + step; });
                }
            }
            QVERIFY(unreached.empty());
            QVERIFY(std::ranges::binary_search(tiles, stroke.lastTile()));

            std::vector<Tile> covered;
            for (const TileRect& row : rowsOf(tiles)) {
                QVERIFY(row.intersected(bounds) == row);
                for (const Tile tile : row) {
                    covered.push_back(tile);
                }
            }
            QVERIFY(covered == tiles);
        }
    }

    void aStrokeFromFarOffTheMapKeepsItsDirection()
    {
        const Stroke stroke{{{0.5, 0.5}, {4000.5, 1000.5}}};
        const std::vector<Tile> tiles = stroke.paintedTiles({0, 0, 40, 40});
        QVERIFY(tiles.back() == Tile(39, 10));
        QVERIFY(Stroke({{-1e12, -5}, {1e12, -5}}).paintedTiles({0, 0, 40, 40}).empty());
    }

    void aRectangleIsClippedToTheMap()
    {
        Scene scene = meadow(4, 3);
        const Proposal drag =
            proposal(scene, PaintShape::Rectangle, Land::Sand, {{{9, 9}, {2.5, 1.5}}});
        QCOMPARE(drag.hint, "2 × 2");
        QVERIFY(drag.command->applyTo(scene));
        QCOMPARE(landOf(scene.world), "0000/0022/0022/");
    }

    void aFillStopsAtOtherLandAndAtRoads()
    {
        Scene scene = meadow(4, 3);
        Command(PaintLand{Land::Rock, {{2, 0, 1, 1}, {1, 1, 1, 1}}}).applyTo(scene);
        scene.world.building.set({0, 2}, {structure::road});
        QVERIFY(
            proposal(scene, PaintShape::Fill, Land::Sand, {{{0.5, 0.5}}}).command->applyTo(scene));
        QCOMPARE(landOf(scene.world), "2240/2400/0000/");

        const Proposal tooMuch =
            proposal(meadow(300, 300), PaintShape::Fill, Land::Sand, {{{1, 1}}});
        QVERIFY(!tooMuch.command);
        ROAM_CONTAINS(tooMuch.hint, "at most 65536");
    }
};

ROAM_TEST(TestTerrain)
#include "test_terrain.moc"
