#include "core/base/random.h"
#include "core/document/document.h"
#include "core/document/open.h"
#include "core/io/json.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/tiled/design.h"
#include "core/sim/terrain.h"
#include "tests/support/built_in.h"
#include "tests/support/tiled_maps.h"

using namespace roam;
using namespace roam::test;
using tiled::Role;
using tiled::SetTiledLayer;
using tiled::SetTileRole;

namespace {

const QByteArray roadWaterWall = tilesetWith(
    R"(<tile id="0" type="road"/><tile id="1" type="water"/><tile id="2" type="wall"/>)");

} // namespace

class TestTiledRoles : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    Scene opened(const QByteArray& map) const
    {
        return must(openScenario(m_scratch.write("map.tmx", map))).scene;
    }

private Q_SLOTS:
    void tilesArePresetFromWhatTheMapSays_data()
    {
        QTest::addColumn<QByteArray>("tile");
        QTest::addColumn<QString>("ground");
        const auto row = [](const QByteArray& tile, const char* ground) {
            QTest::newRow(tile.constData()) << "<tile id=\"0\" " + tile << ground;
        };
        const auto property = [&](const QByteArray& attributes, const char* ground) {
            row("><properties><property " + attributes + "/></properties></tile>", ground);
        };
        row(R"(type="Road"/>)", "=");
        row(R"(class="deepWater2"/>)", "~");
        row(R"(class="water_wall"/>)", "#");
        row(R"(class="Rivière"/>)", "~");
        row(R"(class="broadsword"/>)", ".");
        row(R"(><objectgroup><object width="8" height="8"/></objectgroup></tile>)", "#");
        row(R"(type="water"><objectgroup><object width="8" height="8"/></objectgroup></tile>)",
            "~");
        property(R"(name="collides" type="bool" value="true")", "#");
        property(R"(name="collides" type="bool" value="false")", ".");
        property(R"(name="noCollision" value="true")", ".");
        property(R"(name="Walkable" value="False")", "#");
        property(R"(name="walkable" type="bool" value="true")", ".");
        property(R"(name="is_water" type="int" value="1")", "~");
        property(R"(name="terrain" value="ROAD")", "=");
        property(R"(name="sound" value="water.ogg")", ".");
    }
    void tilesArePresetFromWhatTheMapSays()
    {
        QFETCH(QByteArray, tile);
        QFETCH(QString, ground);
        QCOMPARE(groundText(opened(tmx(1, 1, tilesetWith(tile) + csvLayer("a", 1, 1, "1"))).world),
                 ground);
    }

    void terrainsAndFlippedTilesCount()
    {
        // A road; three corners of water; a collision shape; two corners of water; nothing; a wall.
        QCOMPARE(groundText(must(openScenario(dataFile("tiled/everything.tmx"))).scene.world),
                 "=~#..#");
        QCOMPARE(
            groundText(opened(tmx(1, 1, roadWaterWall + csvLayer("a", 1, 1, "3221225474"))).world),
            "~");
    }

    void theTopmostRoleDecides()
    {
        Scene scene = opened(tmx(5, 1,
                                 roadWaterWall + csvLayer("below", 5, 1, "2,2,2,3,4") +
                                     csvLayer("above", 5, 1, "1,4,3,1,0") +
                                     csvLayer("draft", 5, 1, "3,3,3,3,3", R"(visible="0")")));
        QCOMPARE(groundText(scene.world), "/~#=.");
        QVERIFY(Command(SetTiledLayer{.layer = 1, .role = Role::Open}).applyTo(scene));
        QCOMPARE(groundText(scene.world), "/.#=.");
        QVERIFY(Command(SetTiledLayer{.layer = 0, .shown = false}).applyTo(scene));
        QCOMPARE(groundText(scene.world), "/.#=.");
    }

    void aHiddenCollisionLayerBlocks()
    {
        const QByteArray layers =
            csvLayer("Water", 2, 1, "4,4") + csvLayer("Collisions", 2, 1, "0,9", R"(visible="0")");
        QCOMPARE(groundText(opened(tmx(2, 1, tilesetWith() + layers)).world), ".#");
    }

    void whatIsPaintedOrBuiltIsSpared()
    {
        Scene scene = opened(tmx(4, 2, tilesetWith() + csvLayer("a", 4, 2, "4,4,4,4,4,4,4,4")));
        must(addModule(scene, "city"));
        QVERIFY(Command(city::PlaceBuildings{{{{0, 0}, "house"}}}).applyTo(scene));
        QVERIFY(Command(PaintLand{Land::Rock, {{2, 0, 1, 1}}}).applyTo(scene));
        QVERIFY(Command(SetTileRole{{4}, Role::Water}).applyTo(scene));
        QCOMPARE(groundText(scene.world), "..#~..~~");
        QVERIFY(Command(SetTileRole{{4}, Role::None}).applyTo(scene));
        QCOMPARE(groundText(scene.world), "..#.....");
        QVERIFY(!Command(SetTileRole{{0}, Role::Road}).applyTo(scene));
        QVERIFY(!Command(SetTiledLayer{.layer = 1}).applyTo(scene));
    }

    void anyOrderOfChoicesGivesTheGroundOfTheLast()
    {
        RandomStream random{4};
        const TileRect area{-70, -5, 150, 80};
        std::vector<int> cells;
        QByteArrayList numbers;
        while (std::ssize(cells) < area.area()) {
            cells.push_back(random.between(1, 6));
            numbers << QByteArray::number(cells.back());
        }
        Scene scene = opened(tmx(
            1, 1,
            tilesetWith() +
                R"(<layer><data encoding="csv"><chunk x="-70" y="-5" width="150" height="80">)" +
                numbers.join(',') + "</chunk></data></layer>",
            "isometric", R"(infinite="1")"));
        QString letters = ".......";
        for (int step = 0; step < 12; ++step) {
            const int gid = random.between(1, 6);
            const int role = random.below(5);
            Command(SetTileRole{{static_cast<tiled::Gid>(gid)}, static_cast<Role>(role)})
                .applyTo(scene);
            letters[gid] = QChar("..=~#"[role]);
            QString expected;
            for (const int cell : cells) {
                expected += letters[cell];
            }
            QCOMPARE(groundText(scene.world), expected);
        }
    }

    void aDocumentKeepsTheMapAndTheChoices()
    {
        Scenario scenario = must(openScenario(dataFile("tiled/everything.tmx")));
        QVERIFY(Command(SetTileRole{{1}, Role::None}).applyTo(scenario.scene));
        QVERIFY(Command(SetTiledLayer{.layer = 2, .role = Role::Water, .shown = true})
                    .applyTo(scenario.scene));
        scenario.addInput(60, SetTileRole{{4}, Role::Road});
        const tiled::Design& before = *tiled::designOf(scenario.scene);
        must(saveScenario(scenario, m_scratch.path("first.roam")));
        for (const char* name : {"map.roam", "map.roamdb"}) {
            must(saveScenario(scenario, m_scratch.path(name)));
            const Scenario again = must(openScenario(m_scratch.path(name)));
            const tiled::Design& after = *tiled::designOf(again.scene);
            QVERIFY(after.choices == before.choices);
            QVERIFY(after.map->description() == before.map->description());
            QCOMPARE(after.map->tilesets()[0].sheet.path, dataFile("tiled/sheet.png"));
            QCOMPARE(after.map->layers()[1].cells->read({0, 0, 3, 2}),
                     (std::vector<tiled::Gid>{1, 2, 3, 4 | tiled::flippedAcross, 0, 22}));
            must(saveScenario(again, m_scratch.path("second.roam")));
            QCOMPARE(m_scratch.read("second.roam"), m_scratch.read("first.roam"));
        }
    }

    void damagedCellsInADocumentAreRefused()
    {
        const std::string text = jsonLine(
            scenarioToValue({opened(tmx(2, 1, tilesetWith() + csvLayer("a", 2, 1, "4,5")))}, "/"));
        const auto failureWith = [&](const char* cells) {
            const QString changed =
                asQString(text).replace(R"([0, [0, 0, 2, 1], [4, 5, 0], "01"])", cells);
            return failureOf(scenarioFromValue(must(parseJson(changed.toStdString())), "/"));
        };
        ROAM_CONTAINS(failureWith(R"([0, [0, 0, 2, 1], [4, 5], "02"])"),
                      "cells[0]: \"2\" is not an index");
        ROAM_CONTAINS(failureWith(R"([0, [0, 0, 2, 1], [4, 5], "0"])"), "expected 2 digits");
        ROAM_CONTAINS(failureWith(R"([1, [0, 0, 2, 1], [4, 5], "01"])"), "not layer 1");
    }

    void northIsUpAsTiledShowsTheMap()
    {
        const QByteArray body = tilesetWith() + csvLayer("a", 2, 1, "4,4");
        const Scene topDown = opened(tmx(2, 1, body));
        QCOMPARE(topDown.frame.directionName({1, 0}), "east");
        QCOMPARE(topDown.frame.directionName({0, -1}), "north");
        QVERIFY(topDown.frame.toLatLon({0, 5}).lat < 0 && topDown.frame.toLatLon({0, 5}).lon == 0);
        QCOMPARE(opened(tmx(2, 1, body, "isometric")).frame.directionName({1, 0}), "south-east");
        QVERIFY(topDown.hasModule("fauna") && !topDown.hasModule("city") &&
                !topDown.hasModule("sail"));
    }

    void aWalkerPatrolsTheMapsOwnRoad()
    {
        const QByteArray grass = QByteArray("4,").repeated(40);
        Scenario town{opened(tmx(
            40, 3,
            roadWaterWall + csvLayer("a", 40, 3, grass + grass + QByteArray("1,").repeated(40))))};
        must(addModule(town.scene, "city"));
        QVERIFY(Command(city::PlaceBuildings{{{{0, 0}, "fountain"}}}).applyTo(town.scene));
        must(saveScenario(town, m_scratch.path("town.roam")));
        const Value coverage = runCli({"coverage", m_scratch.path("town.roam"), "--json"}).json();
        QCOMPARE(tiled::itemsOf(coverage["sources"])[0]["farthest_tiles"].text(), "27");

        const Value run =
            runCli({"run", m_scratch.path("town.roam"), "--for", "1s", "--json"}).json();
        QVERIFY(!run["module_hashes"]["city"].isNull());
        QVERIFY(run["module_hashes"]["tiled"].isNull());
    }

    void otherGridsSayWhyTheyCannotBeSimulated()
    {
        for (const QByteArray orientation : {"hexagonal", "staggered"}) {
            const std::string path =
                m_scratch.write("odd.tmx", tmx(1, 1, csvLayer("a", 1, 1, "0"), orientation));
            ROAM_CONTAINS(failureOf(openScenario(path)),
                          ("this " + orientation + " map cannot be simulated: ").constData());
            const Value layers = runCli({"info", path, "--json"}).json()["tile_layers"];
            QCOMPARE(tiled::itemsOf(layers)[0]["non_empty"].text(), "0");
            QVERIFY(tiled::itemsOf(layers)[0]["min_x"].isNull());
        }
    }
};

ROAM_TEST(TestTiledRoles)
#include "test_tiled_roles.moc"
