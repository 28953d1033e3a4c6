#include "core/base/geometry.h"
#include "core/base/members.h"
#include "core/io/json.h"
#include "core/modules/tiled/design.h"
#include "tests/support/built_in.h"
#include "tests/support/herds.h"
#include "tests/support/tiled_maps.h"

using namespace roam;
using namespace roam::test;

/// The project has the level Home at -32, 0 and, in a file of its own, Cave at 0, 8. Each is 4 x 2
/// cells of 8 pixels.
class TestLdtk : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    Value m_project;
    QStringList m_warnings;

    Value& levelAt(std::size_t index) { return listIn(m_project, "levels").at(index); }

    Result<Scenario> open()
    {
        return openScenario(m_scratch.write("game.ldtk", jsonText(m_project).c_str()),
                            collectInto(m_warnings));
    }

    QString ground() { return groundText(must(open()).scene.world); }

private Q_SLOTS:
    void init()
    {
        m_project = must(readJsonFile(dataFile("tiled/game.ldtk")));
        m_scratch.write("cave.ldtkl",
                        jsonText(must(readJsonFile(dataFile("tiled/cave.ldtkl")))).c_str());
        m_scratch.write("tiles.png", "");
        m_warnings.clear();
    }

    void valuesTagsAndEntitiesTakeRoles()
    {
        const Scene scene = must(open()).scene;
        QCOMPARE(m_warnings, QStringList());
        QCOMPARE(groundText(scene.world), ".#~.    "
                                          "...=#..."
                                          "    ...#");
        QCOMPARE(levelOf(scene).origin, Tile(4, 0));
        QCOMPARE(playerPlace(scene), "0, 1");
        QCOMPARE(herdLines(scene), QStringList{"3 wolf at 2, 1"});
        QCOMPARE(levelOf(scene).spawns.at(0).tile, "Sheet:5");
    }

    void tilesAreStackedFlippedAndPlacedAtAnyPixel()
    {
        const Scene scene = must(open()).scene;
        const tiled::Map& map = *tiled::designOf(scene)->map;
        QStringList stack;
        for (const tiled::MapLayer& layer : map.layers()) {
            if (const tiled::TileRef tile = map.tileOf(layer.cells->at({-4, 0})); tile.id != 0) {
                stack << asQString(layer.name + ' ' + tile.name() +
                                   (tile.flips == tiled::flippedAcross ? " across" : " down"));
            }
        }
        QCOMPARE(stack, QStringList({"Props Sheet:1 across", "Props 2 Sheet:2 down"}));
        const std::vector<tiled::MapObject>& loose = map.layers().at(4).objects;
        QCOMPARE(loose.size(), 2);
        QVERIFY(loose[0].at == Point(11 - 32, 3 + 8));
        QCOMPARE(loose[1].opacity, 0.5);
    }

    void linearLayoutsPutLevelsInOrder()
    {
        m_project.set("worldLayout", "LinearHorizontal");
        QCOMPARE(ground(), ".#~.#..."
                           "...=...#");
        m_project.set("worldLayout", "LinearVertical");
        QCOMPARE(ground(), ".#~."
                           "...="
                           "#..."
                           "...#");
    }

    void otherWorldsAndStackedLevelsAreNamed()
    {
        levelAt(1).set("worldX", -16);
        levelAt(1).set("worldDepth", -1);
        const Value first = Value::Record{{"worldLayout", "GridVania"},
                                          {"levels", takeMember(m_project, "levels")}};
        m_project.set("worlds", Value::List{first, Value::Record{{"identifier", "Moon"}}});
        QCOMPARE(ground(), ".#~....=");
        QCOMPARE(m_warnings.size(), 2);
        ROAM_CONTAINS(m_warnings[0], "Moon");
        ROAM_CONTAINS(m_warnings[1], "Cave");
    }

    void aBrokenLevelIsNamed()
    {
        m_scratch.write("cave.ldtkl", "[");
        QCOMPARE(ground(), ".#~....=");
        ROAM_CONTAINS(m_warnings.join(' '), "cave.ldtkl");
        listIn(listIn(levelAt(0), "layerInstances").back(), "intGridCsv").pop_back();
        ROAM_CONTAINS(failureOf(open()), "expected 8 values, not 7");
        levelAt(0).set("worldX", "left");
        ROAM_CONTAINS(failureOf(open()), "worldX: expected a number");
    }

    void itSurvivesADocumentAndAnExport()
    {
        const Scenario scenario = must(open());
        for (const char* name : {"game.roam", "game.tmx", "game.tmj"}) {
            must(saveScenario(scenario, m_scratch.path(name), collectInto(m_warnings)));
            const Scene again =
                must(openScenario(m_scratch.path(name), collectInto(m_warnings))).scene;
            QCOMPARE(m_warnings, QStringList());
            QVERIFY(haveSameLayers(*tiled::designOf(again)->map,
                                   *tiled::designOf(scenario.scene)->map));
            QCOMPARE(groundText(again.world), groundText(scenario.scene.world));
        }
    }
};

ROAM_TEST(TestLdtk)
#include "test_ldtk.moc"
