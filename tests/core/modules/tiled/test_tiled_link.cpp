#include "core/base/random.h"
#include "core/document/linked_files.h"
#include "core/engine/simulation.h"
#include "core/io/json.h"
#include "core/modules/city/model/design.h"
#include "core/modules/tiled/formats/map_reader.h"
#include "core/modules/tiled/painting.h"
#include "tests/support/built_in.h"
#include "tests/support/herds.h"
#include "tests/support/tiled_maps.h"

#include <QFile>

using namespace roam;
using namespace roam::test;

/// A document is saved, its map is changed, and the document is opened again.
class TestTiledLink : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    Scenario m_scenario;
    QStringList m_warnings;

    Scene& scene() { return m_scenario.scene; }

    void start(const QString& name, const QByteArray& content)
    {
        m_scenario = must(openScenario(m_scratch->write(name, content)));
    }

    void reopen(const QString& suffix = "roam")
    {
        m_warnings.clear();
        must(saveScenario(m_scenario, m_scratch->path("saved." + suffix)));
        m_scenario =
            must(openScenario(m_scratch->path("saved." + suffix), collectInto(m_warnings)));
    }

    static QByteArray json(QByteArray text) { return text.replace('\'', '"'); }

    Command command(std::string_view name, const QByteArray& arguments)
    {
        return must(readCommand(scene(), name, must(parseJson(json(arguments).toStdString()))));
    }

    void edit(std::string_view name, const QByteArray& arguments)
    {
        const CheckResult done = command(name, arguments).applyTo(scene());
        QVERIFY2(done, done.reason.english().c_str());
    }

    void placeDeer(Tile at)
    {
        edit("place_herds", "{'herds': [{'species': 'deer', 'count': 2, 'at': [" +
                                QByteArray(at.text().c_str()) + "]}]}");
    }

private Q_SLOTS:
    void init()
    {
        m_scratch.emplace();
        m_scratch->write("tiles.png", "");
    }

    void herdsRolesAndPaintOutlastNewNumbers_data()
    {
        QTest::addColumn<QString>("suffix");
        QTest::newRow("roam") << "roam";
        QTest::newRow("roamdb") << "roamdb";
    }
    void herdsRolesAndPaintOutlastNewNumbers()
    {
        QFETCH(const QString, suffix);
        const auto spawnAt = [](const QByteArray& x) {
            return objectLayer("Spawns", "<object name='fox' y='4' x='" + x + "'/>");
        };
        start("a.tmx",
              tmx(6, 1, tilesetWith() + csvLayer("Floor", 6, 1, "1,2,1,1,1,1") + spawnAt("4")));
        edit("set_tile_role", "{'tiles': [2], 'role': 'water'}");
        edit("paint_tiles", "{'layer': 0, 'tile': 2, 'area': [[2, 0, 1, 1]]}");
        edit("paint_land", "{'land': 4, 'area': [[3, 0, 1, 1]]}");
        placeDeer({4, 0});
        m_scenario.addInput(
            60, command("paint_tiles", "{'layer': 0, 'tile': 2, 'area': [[0, 0, 1, 1]]}"));
        m_scenario.breakpoints = {{"thrashing"}};
        QCOMPARE(groundText(scene().world), ".~~#..");

        // A tileset and a layer come first, the pond moves, and a tile becomes a road.
        m_scratch->write(
            "a.tmx",
            tmx(7, 1,
                "<tileset firstgid='1' name='new' tilewidth='8' tileheight='8' tilecount='10'/>" +
                    tilesetWith("<tile id='2' type='road'/>")
                        .replace("firstgid=\"1", "firstgid=\"11") +
                    filledLayer("Under", 7, 1, 2) +
                    csvLayer("Floor", 7, 1, "11,11,11,11,11,12,13") + spawnAt("12")));
        reopen(suffix);
        QCOMPARE(m_warnings, QStringList());
        QCOMPARE(groundText(scene().world), "..~#.~=");
        QCOMPARE(herdLines(scene()), QStringList({"1 fox at 1, 0", "2 deer at 4, 0"}));
        QCOMPARE(m_scenario.breakpoints.size(), 1);
        Simulation run(m_scenario);
        run.runTo(60);
        QCOMPARE(groundText(run.scene().world), "~.~#.~=");
    }

    void followingGivesWhatOpeningAfreshWould()
    {
        RandomStream random{22};
        const auto randomMap = [&] {
            const int width = random.between(40, 80);
            QByteArrayList cells;
            for (int cell = 0; cell < width * 4; ++cell) {
                cells << QByteArray::number(random.below(4));
            }
            QByteArray objects = "<object type='player' x='4' y='4'/>";
            for (const char* type : {"wall", "wall", "fox spawn", "deer spawn"}) {
                objects += QString("<object type='%1' x='%2' y='8' width='%3' height='12'/>")
                               .arg(type)
                               .arg(random.below(280))
                               .arg(random.below(60))
                               .toUtf8();
            }
            return tmx(width, 4,
                       tilesetWith("<tile id='1' type='water'/><tile id='2' type='road'/>") +
                           csvLayer("a", width, 4, cells.join(',')) + objectLayer("b", objects));
        };
        start("a.tmx", randomMap());
        for (int version = 0; version < 12; ++version) {
            const Scene fresh = must(openScenario(m_scratch->write("a.tmx", randomMap()))).scene;
            reopen();
            QCOMPARE(groundText(scene().world), groundText(fresh.world));
            QCOMPARE(herdLines(scene()), herdLines(fresh));
        }
    }

    void aMapThatShrinksKeepsRoomForTheUsersHerds()
    {
        start("a.tmx", tmx(9, 1, filledLayer("a", 9, 1, 0)));
        placeDeer({8, 0});
        m_scratch->write("a.tmx", tmx(2, 1, filledLayer("a", 2, 1, 0)));
        reopen();
        QCOMPARE(herdLines(scene()), QStringList{"2 deer at 8, 0"});
    }

    void allKeepsItsPlaceWhenTheWorldGrowsToTheLeft()
    {
        m_scratch->write("a.tmx", tmx(8, 4, tilesetWith() + filledLayer("a", 8, 4, 1)));
        start("all.world", json("{'maps': [{'fileName': 'a.tmx'}]}"));
        must(addModule(scene(), "city"));
        must(addModule(scene(), "sail"));
        placeDeer({1, 3});
        edit("place_buildings", "{'buildings': [{'at': [5, 0], 'type': 'fountain'}]}");
        edit("paint_land", "{'land': 5, 'area': [[0, 0, 3, 1]]}");
        edit("paint_tiles", "{'layer': 0, 'tile': 7, 'area': [[2, 2, 1, 1]]}");
        edit("put_zone", "{'zone': {'name': 'Net', 'corners': [[0.5, 0], [2, 0], [1, 1]]}}");
        m_scenario.addInput(9, command("teleport_player", "{'to': [7, 3]}"));
        m_scenario.breakpoints = {{"player enters 1,1 2,3 or animal:1,3,0.x > 2"}};
        QCOMPARE(playerPlace(scene()), "4, 2");

        m_scratch->write(
            "all.world",
            json("{'maps': [{'fileName': 'a.tmx', 'x': -80, 'y': -32}, {'fileName': 'a.tmx'}]}"));
        reopen();
        ROAM_CONTAINS(m_warnings.join(' '), "tile 0, 0 is now 10, 4");
        QCOMPARE(herdLines(scene()), QStringList{"2 deer at 11, 7"});
        QCOMPARE(playerPlace(scene()), "14, 6");
        QCOMPARE(scene().design<city::Design>().buildings.at(0).at, Tile(15, 4));
        QCOMPARE(groundText(scene().world).mid(54, 36), "........          "
                                                        "          ~~~.....");
        QCOMPARE(tiled::designOf(scene())->topTileAt({12, 6}), 7);
        ROAM_CONTAINS(jsonLine(scenarioToValue(m_scenario, "/")["modules"]["sail"]),
                      "[[10.5, 4], [12, 4], [11, 5]]");
        QCOMPARE(m_scenario.inputs.at(0).command.arguments()["to"].text(), "17, 7");
        QCOMPARE(m_scenario.breakpoints.at(0).condition,
                 "player enters 11,5 12,7 or animal:11,7,0.x > 2");
    }

    void allKeepsItsPlaceWhenAFiniteMapIsResized()
    {
        RandomStream random{5};
        for (int round = 0; round < 12; ++round) {
            const TileRect old{random.below(4), random.below(4), 9, 7};
            const TileRect now{0, 0, old.endX() + random.below(3) + 1,
                               old.endY() + random.below(3)};
            const auto mapOver = [&](const TileRect& area, int newGid) {
                QByteArrayList cells;
                for (const Tile at : area) {
                    const Tile own = at - old.corner();
                    cells << QByteArray::number(old.contains(at) ? 1 + own.x * own.y % 5 : newGid);
                }
                return tmx(area.width, area.height,
                           tilesetWith() + csvLayer("a", area.width, area.height, cells.join(',')));
            };
            start("a.tmx", mapOver(old, 0));
            placeDeer({1, 3});
            edit("paint_tiles", "{'layer': 0, 'tile': 7, 'area': [[2, 2, 1, 1]]}");
            m_scratch->write("a.tmx", mapOver(now, round % 2 == 0 ? 0 : 9));
            reopen();
            QCOMPARE(herdLines(scene()),
                     QStringList{asQString("2 deer at " + (old.corner() + Tile{1, 3}).text())});
            QCOMPARE(tiled::designOf(scene())->topTileAt(old.corner() + Tile{2, 2}), 7);
            QVERIFY(scene().world.bounds() == now);
        }
    }

    void aRoleFollowsItsTileInAWiderSheet()
    {
        start("a.tmx", tmx(2, 1, tilesetWith() + csvLayer("a", 2, 1, "6,1")));
        edit("set_tile_role", "{'tiles': [6], 'role': 'blocked'}");
        m_scratch->write("a.tmx", tmx(2, 1, tilesetWith() + csvLayer("a", 2, 1, "10,6"))
                                      .replace(json("'16' columns='4'"), json("'32' columns='8'")));
        reopen();
        QCOMPARE(groundText(scene().world), "#.");
    }

    void aLayerKeepsItsRoleInEveryMapOfAWorld()
    {
        const auto map = [](const QByteArray& more) {
            return tmx(2, 1, tilesetWith() + csvLayer("Pines", 2, 1, "0,1", more));
        };
        m_scratch->write("a.tmx", map({}));
        m_scratch->write("b.tmx", map({}));
        start("all.world",
              json("{'maps': [{'fileName': 'a.tmx'}, {'fileName': 'b.tmx', 'x': 16}]}"));
        edit("set_tiled_layer", "{'layer': 0, 'role': 'blocked'}");
        m_scratch->write("b.tmx", map("opacity='0.5'"));
        reopen();
        QCOMPARE(groundText(scene().world), ".#.#");
    }

    void anExportNeverReplacesANewerVersionOfTheLinkedMap()
    {
        start("a.tmx", tmx(2, 1, tilesetWith() + filledLayer("a", 2, 1, 1)));
        for (const QByteArray& newer : {tmx(2, 1, tilesetWith() + filledLayer("b", 2, 1, 2)),
                                        tmx(2, 1, tilesetWith()).left(90)}) {
            const std::string path = m_scratch->write("a.tmx", newer);
            ROAM_CONTAINS(failureOf(saveScenario(m_scenario, path)), "would be lost");
            QCOMPARE(m_scratch->read("a.tmx"), newer);
        }
    }

    void aFileThatIsGoneOrHalfWrittenLosesNothing_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<bool>("isGone");
        for (const char* file : {"all.world", "b.tmx", "set.tsx"}) {
            QTest::addRow("%s is gone", file) << file << true;
            QTest::addRow("%s is cut", file) << file << false;
        }
    }
    void aFileThatIsGoneOrHalfWrittenLosesNothing()
    {
        QFETCH(const QString, file);
        QFETCH(const bool, isGone);
        m_scratch->write("set.tsx", tilesetWith("<tile id='0' type='water'/>"));
        for (const char* name : {"a.tmx", "b.tmx"}) {
            m_scratch->write(
                name,
                tmx(2, 1, "<tileset firstgid='1' source='set.tsx'/>" + csvLayer("a", 2, 1, "2,1")));
        }
        start("all.world",
              json("{'maps': [{'fileName': 'a.tmx'}, {'fileName': 'b.tmx', 'x': 16}]}"));
        const std::string before = jsonText(scenarioToValue(m_scenario, "/"));
        m_scratch->write(file, m_scratch->read(file).left(30));
        QVERIFY(!isGone || QFile::remove(asQString(m_scratch->path(file))));
        reopen();
        QCOMPARE(m_warnings.size(), 1);
        ROAM_CONTAINS(m_warnings[0], file);
        QCOMPARE(jsonText(scenarioToValue(m_scenario, "/")), before);
    }

    void aLinkThatHasEndedIsNotFollowed()
    {
        start("a.tmx", tmx(2, 1, {}));
        m_scenario = withoutLinks(m_scenario);
        m_scratch->write("a.tmx", tmx(3, 1, {}));
        reopen();
        QCOMPARE(scene().world.width, 2);
    }

    void paintIsExportedAndThenBelongsToTheMap()
    {
        start("a.tmx",
              tmx(3, 1, tilesetWith("<tile id='4' type='wall'/>") + csvLayer("a", 3, 1, "1,2,5")));
        edit("paint_land", "{'land': 5, 'area': [[0, 0, 1, 1]]}");
        edit("paint_tiles", "{'layer': 0, 'tile': 5, 'area': [[0, 0, 1, 1]]}");
        edit("paint_tiles", "{'layer': 0, 'tile': 0, 'area': [[2, 0, 1, 1]]}");
        QVERIFY(!Command(tiled::PaintTiles{1, 1, {{0, 0, 1, 1}}}).check(scene()));
        reopen();
        QCOMPARE(groundText(scene().world), "#..");
        must(saveScenario(m_scenario, m_scratch->path("a.tmx")));
        QCOMPARE(must(tiled::readMap(m_scratch->path("a.tmx")))
                     ->layers()
                     .at(0)
                     .cells->read({0, 0, 3, 1}),
                 std::vector<tiled::Gid>({5, 2, 0}));
        reopen();
        m_scratch->write("a.tmx", m_scratch->read("a.tmx").replace("5,2,0", "1,2,5"));
        reopen();
        QCOMPARE(groundText(scene().world), "..#");
    }

    void paintOnALayerThatIsGoneIsReported()
    {
        start("a.tmx", tmx(2, 1, tilesetWith() + filledLayer("Roofs", 2, 1, 1)));
        edit("paint_tiles", "{'layer': 0, 'tile': 2, 'area': [[0, 0, 2, 1]]}");
        m_scratch->write("a.tmx", tmx(2, 1, tilesetWith()));
        reopen();
        ROAM_CONTAINS(m_warnings.join(' '), "2 tiles that you painted on \"Roofs\"");
    }
};

ROAM_TEST(TestTiledLink)
#include "test_tiled_link.moc"
