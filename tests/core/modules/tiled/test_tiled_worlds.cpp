#include "core/base/random.h"
#include "core/document/convert.h"
#include "core/modules/tiled/design.h"
#include "tests/support/built_in.h"
#include "tests/support/herds.h"
#include "tests/support/tiled_maps.h"

#include <QDir>

using namespace roam;
using namespace roam::test;

class TestTiledWorlds : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    QStringList m_warnings;

    static QByteArray entry(const QByteArray& file, int x, int y)
    {
        return "{'fileName': '" + file + "', 'x': " + QByteArray::number(x) +
               ", 'y': " + QByteArray::number(y) + "}";
    }

    std::string writeWorld(QByteArray members) const
    {
        return m_scratch->write("all.world", "{" + members.replace('\'', '"') + "}");
    }

    Scene opened(const QByteArray& members)
    {
        return must(openScenario(writeWorld(members), collectInto(m_warnings))).scene;
    }

private Q_SLOTS:
    void init()
    {
        m_scratch.emplace();
        m_warnings.clear();
        m_scratch->write("tiles.png", "");
    }

    void everyCellKeepsItsTileAndItsPlace()
    {
        RandomStream random{21};
        QDir(asQString(m_scratch->path(""))).mkdir("maps");
        const QByteArrayList names{"a", "b", "c"};
        for (const QByteArray& name : names) {
            m_scratch->write(name + ".tsx", "<tileset name='" + name +
                                                "' tilewidth='8' tileheight='8' tilecount='9'/>");
        }
        std::map<Tile, QStringList> expected;
        QByteArrayList entries;
        for (const Tile place : TileRect{-2, -1, 3, 2}) {
            const TileRect area{place.x * 70, place.y * 9, random.between(1, 70),
                                random.between(1, 9)};
            const int first = random.below(3);
            QByteArray body = "<tileset firstgid='1' source='../" + names[first] +
                              ".tsx'/><tileset firstgid='20' source='../" + names[(first + 1) % 3] +
                              ".tsx'/>";
            // The maps disagree on the order of their layers.
            for (int layer = 0; layer < 2; ++layer) {
                QByteArrayList cells;
                for (const Tile cell : area) {
                    const int tileset = random.below(3);
                    const int id = random.below(9);
                    cells << QByteArray::number(tileset == 2 ? 0 : 1 + 19 * tileset + id);
                    if (tileset != 2) {
                        expected[cell] << names[(first + tileset) % 3] + ':' + QString::number(id);
                    }
                }
                body +=
                    csvLayer(names[(first + layer) % 3], area.width, area.height, cells.join(','));
            }
            const QByteArray file = "maps/" + QByteArray::number(entries.size()) + ".tmx";
            m_scratch->write(file, tmx(area.width, area.height, body));
            entries << entry(file, area.x * 8, area.y * 8);
        }
        const Scene scene = opened("'maps': [" + entries.join(',') + "]");
        const tiled::Map& map = *tiled::designOf(scene)->map;
        QCOMPARE(m_warnings, QStringList());
        QCOMPARE(map.tilesets().size(), 3);
        QCOMPARE(levelOf(scene).origin, Tile(140, 9));
        for (const Tile cell : map.area()) {
            QStringList stack;
            for (const tiled::MapLayer& layer : map.layers()) {
                stack << asQString(map.tileOf(layer.cells->at(cell)).name());
            }
            stack.removeAll("");
            QCOMPARE(stack, expected[cell]);
        }
    }

    void patternsPlaceMapsAndTheGapsAreOffTheMap()
    {
        const QByteArray objects =
            objectLayer("Things", "<object id='1' type='wall' x='8' y='0' width='8' height='8'/>"
                                  "<object id='2' type='deer spawn' x='4' y='4'/>");
        for (const char* name : {"m_0_0.tmx", "m_-1_1.tmx", "m_2_2.tmx.bak"}) {
            m_scratch->write(name, tmx(2, 1, objects));
        }
        const Scene scene = opened("'patterns': [{'regexp': 'm_(-?[0-9]+)_([0-9]+)[.]tmx', "
                                   "'multiplierX': 16, 'multiplierY': 8, 'offsetX': 32}]");
        QCOMPARE(groundText(scene.world), "  .#.#  ");
        QCOMPARE(levelOf(scene).origin, Tile(-2, 0));
        QCOMPARE(herdLines(scene), QStringList({"1 deer at 2, 0", "1 deer at 0, 1"}));

        must(saveScenario({scene}, m_scratch->path("one.tmx")));
        QCOMPARE(groundText(must(openScenario(m_scratch->path("one.tmx"))).scene.world),
                 "  .#.#  ");
    }

    void isometricMapsArePlacedByTheirBoxes()
    {
        m_scratch->write("a.tmx", tmx(2, 2, {}, "isometric"));
        m_scratch->write("b.tmx", tmx(2, 1, {}, "isometric"));
        // The top corner of the first is at 16, 0. Two cells to the south-east is 32, 8.
        QCOMPARE(groundText(
                     opened("'maps': [" + entry("a.tmx", 0, 0) + ',' + entry("b.tmx", 24, 8) + "]")
                         .world),
                 "......  ");
        QCOMPARE(m_warnings, QStringList());
    }

    void whatCannotBeShownIsNamed()
    {
        m_scratch->write("good.tmx", tmx(2, 1, {}));
        m_scratch->write("cut.tmx", "<map ");
        m_scratch->write("slanted.tmx", tmx(2, 1, {}, "isometric"));
        opened("'maps': [" +
               QByteArrayList{entry("good.tmx", 0, 0), entry("gone.tmx", 0, 8),
                              entry("cut.tmx", 0, 16), entry("slanted.tmx", 0, 24),
                              entry("good.tmx", 11, 0)}
                   .join(',') +
               "]");
        const QStringList causes{"gone.tmx: no such file", "cut.tmx", "slanted.tmx: its grid",
                                 "nearest whole tile", "overlap"};
        QCOMPARE(m_warnings.size(), causes.size());
        for (int i = 0; i < causes.size(); ++i) {
            ROAM_CONTAINS(m_warnings[i], causes[i]);
        }
    }

    void aBadWorldIsRefused()
    {
        const auto refusalOf = [&](const QByteArray& members) {
            return failureOf(openScenario(writeWorld(members)));
        };
        ROAM_CONTAINS(refusalOf("'maps': []"), "no map that can be read");
        ROAM_CONTAINS(refusalOf("'maps': [{'fileName': 'a.tmx', 'x': 'far'}]"), "maps[0].x");
        ROAM_CONTAINS(refusalOf("'patterns': [{'regexp': '('}]"), "captures two numbers");
        ROAM_CONTAINS(
            refusalOf("'maps': [" + QByteArrayList(10001, entry("a.tmx", 0, 0)).join(',') + "]"),
            "limit of 10000 maps");
    }

    void noFileOfAWorldIsOverwritten()
    {
        const QByteArray member = tmx(1, 1, tilesetWith() + filledLayer("a", 1, 1, 1));
        m_scratch->write("a.tmx", member);
        const std::string world = writeWorld("'maps': [" + entry("a.tmx", 0, 0) + "]");
        const QByteArray before = m_scratch->read("all.world");
        const std::string document = m_scratch->path("all.roam");
        must(convertFile(builtInRegistry(), world, document));
        for (const std::string& from : {world, document}) {
            ROAM_CONTAINS(failureOf(convertFile(builtInRegistry(), from, m_scratch->path("a.tmx"))),
                          "which is an input");
            QVERIFY(!convertFile(builtInRegistry(), from, world));
        }
        ROAM_CONTAINS(failureOf(saveScenario(must(openScenario(world)), world)), "never written");
        QCOMPARE(m_scratch->read("a.tmx"), member);
        QCOMPARE(m_scratch->read("all.world"), before);
    }
};

ROAM_TEST(TestTiledWorlds)
#include "test_tiled_worlds.moc"
