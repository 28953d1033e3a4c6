#include "core/engine/map_settings.h"
#include "core/modules/city/city_module.h"
#include "tests/core/modules/city/caesar3/roman_fixtures.h"
#include "tests/support/caesar_file.h"
#include "tests/support/run_cli.h"

#include <QFile>

using namespace roam;
using namespace roam::test;

/// Saves and maps that the test builds.
class TestCaesarFiles : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    std::string fileOf(const std::string& bytes, const QString& name = "city.sav")
    {
        return m_scratch.write(name, QByteArray::fromStdString(bytes));
    }

    Scene sceneOf(const CaesarFile& file)
    {
        return must(openScenario(fileOf(file.saveBytes()))).scene;
    }

    static QString typeAt(const Scene& scene, Tile tile)
    {
        const city::Building* building = scene.design<city::Design>().covering(tile);
        return building != nullptr ? asQString(building->type) : "nothing";
    }

private Q_SLOTS:
    void aFountainReachesLessFarInTheDesert()
    {
        // The tent is four tiles from the fountain.
        for (const auto& [climate, tiles, water] : {std::tuple(0, "81", "2"), {2, "49", "0"}}) {
            const Scene scene = sceneOf(lakeStreet(climate));
            QCOMPARE(csvRows(caesarTable(scene, "summary")).at(0)["fountain_tiles"], tiles);
            QCOMPARE(csvRows(caesarTable(scene, "houses")).at(0)["water"], water);
            QVERIFY(scene.world.land.at({20, 20}) == (climate == 2 ? Land::Sand : Land::Grass));
        }
    }

    void aRefusedSizeIsGivenItsTrueCause()
    {
        const auto refusal = [](const Scene& scene, int tiles) {
            const Form form = mapSettingsForms(scene).front();
            const auto width = std::ranges::find(form.settings, "width", &Setting::id);
            return must(width->change(tiles)).check(scene).reason;
        };
        const Scene opened = sceneOf(lakeStreet());
        for (const int tiles : {3, opened.world.width + 1}) {
            ROAM_CONTAINS(refusal(opened, tiles), "from the game's file cannot be resized");
        }
        QCOMPARE(refusal(blankRomanCity(), 160), "");
        QCOMPARE(refusal(blankRomanCity(), 161),
                 R"(The rules "caesar3" take a map of at most 160 × 160 tiles)");
    }

    void theClockStartsOnTheGamesDate()
    {
        const Calendar& calendar = *city::cityModule().calendar(sceneOf(lakeStreet()));
        QCOMPARE(calendar.scales.front().fullText(0), "15 Mar, 44 BC");
        QCOMPARE(calendar.scales.front().fullText(100), "1 Apr, 44 BC");
        QCOMPARE(calendar.scales.front().fullText(9600), "15 Mar, 43 BC");
    }

    void terrainBecomesLandRoadsAndBuildings()
    {
        CaesarFile file;
        const std::array bits{0x1,  0x2,   0x10,  0x201, 0x600,  0x800, 0x44,
                              0x40, 0x140, 0x100, 0x820, 0x1000, 0x4000};
        for (int x = 0; const int each : bits) {
            file.addTerrain({x++, 3, 1, 1}, each);
        }
        file.mark({7, 3});
        // Either file goes by its content, whatever it is called.
        for (const std::string& bytes : {file.saveBytes(), file.mapBytes()}) {
            const Scene scene = must(openScenario(fileOf(bytes, "city.dat"))).scene;
            for (int x = 0; const Land land : {Land::Forest, Land::Rock, Land::Scrub, Land::Cliff,
                                               Land::Ramp, Land::Meadow, Land::Water}) {
                QVERIFY(scene.world.land.at({x++, 3}) == land);
            }
            QCOMPARE(scene.world.building.at({6, 3}).id, structure::road);
            QCOMPARE(scene.world.building.at({7, 3}).id, structure::plaza);
            for (int x = 8;
                 const char* type : {"aqueduct_arch", "aqueduct", "garden", "rubble", "wall"}) {
                QCOMPARE(typeAt(scene, {x++, 3}), type);
            }
        }
    }

    void oddRecordsAreKeptAndNamed()
    {
        CaesarFile file = lakeStreet();
        file.addBuilding(87, {10, 18}, 2);
        file.addBuilding(72, {14, 18}, 1); // An office with no bays.
        file.addBuilding(46, {30, 30}, 1);
        QString said;
        const Scene scene =
            must(openScenario(fileOf(file.saveBytes()), [&](const Message& warning) {
                said += asQString(warning);
            })).scene;
        ROAM_CONTAINS(said, "1 building is left out");
        ROAM_CONTAINS(said, "Warehouse, 1 × 1, Building 87");
        ROAM_CONTAINS(caesarTable(scene, "counts"), "\n72,warehouse,1\n87,,1\n");
    }

    void aSavedWalkerGoesOnUntilItsBuildingIsErased()
    {
        Scene scene = sceneOf(lakeStreet());
        ROAM_CONTAINS(caesarTable(scene, "positions", 0), "6,doctor,8,12,15");
        ROAM_CONTAINS(caesarTable(scene, "positions", 5), "6,doctor,");
        edit(scene, city::Demolish{{{6, 11, 1, 1}}});
        place(scene, "barber", {6, 11});
        QVERIFY(!caesarTable(scene, "positions", 1).contains("doctor"));
    }

    void otherFilesAreNamedForWhatTheyAre()
    {
        const std::string save = lakeStreet().saveBytes();
        for (const std::size_t length : {std::size_t{20}, save.size() / 2, save.size() - 1}) {
            ROAM_CONTAINS(failureOf(openScenario(fileOf(save.substr(0, length)))), "cut short");
        }
        ROAM_CONTAINS(failureOf(openScenario(fileOf(lakeStreet().mapBytes().substr(1), "a.map"))),
                      "cut or damaged");
        std::string augustus = save;
        augustus[4] = '\x9e';
        for (const char* name : {"a.sav", "A.SVX"}) {
            ROAM_CONTAINS(failureOf(openScenario(fileOf(augustus, name))), "Augustus");
        }
        ROAM_CONTAINS(failureOf(openScenario(fileOf(CaesarFile(161).saveBytes()))), "damaged");
    }

    void theGamesFileIsNeverWritten()
    {
        const std::string path = fileOf(lakeStreet().saveBytes());
        for (const std::string& out : {path, m_scratch.path("new.sav")}) {
            QCOMPARE(runCli({"convert", "example:roman-town", out}).status, 1);
        }
        QCOMPARE(m_scratch.read("city.sav").toStdString(), lakeStreet().saveBytes());
        QVERIFY(!QFile::exists(asQString(m_scratch.path("new.sav"))));
    }

    void theCommandRefusesWhatItCannotPrint()
    {
        ROAM_CONTAINS(runCli({"caesar", "example:polis", "--table", "houses"}).err,
                      "not a Caesar 3 city");
        ROAM_CONTAINS(
            runCli({"caesar", "example:roman-town", "--table", "houses", "--ticks", "5"}).err,
            "--ticks");
        ROAM_CONTAINS(
            runCli({"caesar", "example:roman-town", "--table", "walks", "--ticks", "2000000"}).err,
            "outside");
    }

    void aMapLargerThanTheGamesIsRefused()
    {
        Scene scene = blankCity(161, 20);
        ROAM_CONTAINS(failureOf(addModule(scene, "city", Value::Record{{"rules", "caesar3"}})),
                      "at most 160 × 160");
    }
};

ROAM_TEST(TestCaesarFiles)
#include "test_caesar_files.moc"
