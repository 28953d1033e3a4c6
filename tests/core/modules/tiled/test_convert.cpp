#include "core/document/document.h"
#include "core/document/open.h"
#include "core/io/json.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/tiled/design.h"
#include "core/modules/tiled/formats/map_reader.h"
#include "core/sim/terrain.h"
#include "tests/support/built_in.h"
#include "tests/support/tiled_maps.h"

#include <QFile>

using namespace roam;
using namespace roam::test;

class TestConvert : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static std::uint64_t hashOf(const Scene& scene)
    {
        Hasher hasher;
        scene.hash(hasher);
        return hasher.digest();
    }

    Scenario byWayOf(const QString& name, const Scenario& scenario,
                     const Warn& warn = ignoreWarning) const
    {
        must(saveScenario(scenario, m_scratch.path(name), warn));
        return must(openScenario(m_scratch.path(name), warn));
    }

    QStringList layerNames(const QString& name) const
    {
        QStringList names;
        const auto map = must(tiled::readMap(m_scratch.path(name)));
        for (const tiled::MapLayer& layer : map->layers()) {
            names << asQString(layer.name);
        }
        return names;
    }

private Q_SLOTS:
    void everyMapGoesToADatabaseAndBackAsItWas()
    {
        std::vector files{dataFile("tiled/everything.tmx")};
        for (const std::string& name : exampleNames()) {
            files.push_back("example:" + name);
        }
        const auto hashAfterASecond = [](const std::string& file) {
            return runCli({"run", file, "--for", "1s", "--json"}).json()["hash"].text();
        };
        for (const std::string& file : files) {
            std::string from = file;
            for (const char* name : {"first.roam", "between.roamdb", "last.roam"}) {
                QCOMPARE(runCli({"convert", from, m_scratch.path(name)}).status, 0);
                from = m_scratch.path(name);
            }
            QVERIFY2(m_scratch.read("last.roam") == m_scratch.read("first.roam"), file.c_str());
            const std::string hash = hashAfterASecond(m_scratch.path("between.roamdb"));
            QCOMPARE(hash.size(), 16U);
            QCOMPARE(hash, hashAfterASecond(file));
        }
    }

    void theOpenWorldIsNotWalkedTileByTile()
    {
        const Value info = runCli({"info", "example:open-world", "--json"}).json();
        QCOMPARE(info["width"].text(), "714143");
        const Outcome toTiled = runCli({"convert", "example:open-world", m_scratch.path("w.tmx")});
        QCOMPARE(toTiled.status, 0);
        ROAM_CONTAINS(toTiled.err, "the world's generator");
        ROAM_CONTAINS(toTiled.err, "714143 x 714143 tiles, so only the edited parts");
        const Outcome toText = runCli({"convert", "example:open-world", m_scratch.path("w.txt")});
        QCOMPARE(toText.status, 1);
        ROAM_CONTAINS(toText.err, "at most 2048 rows");
    }

    void thePlayerStartsOnWhatIsDrawn()
    {
        const Scenario map = must(openScenario(m_scratch.write(
            "corner.tmx",
            tmx(100, 100, tilesetWith() + csvLayer("a", 5, 3, QByteArray("1,").repeated(15))))));
        QCOMPARE(map.scene.player->positionAt(0).tile(), (Tile{2, 1}));
    }

    void aCityComesBackFromTiledAsItWas()
    {
        for (const char* example : {"example:polis", "example:linear-city", "example:speed-lab"}) {
            Scenario city = must(openScenario(example));
            city.breakpoints.clear();
            city.inputs.clear();
            for (const char* name : {"city.tmx", "city.TMJ", "city.json"}) {
                QStringList warnings;
                const Scenario back = byWayOf(name, city, collectInto(warnings));
                QCOMPARE(warnings, QStringList());
                QVERIFY2(scenarioToValue(back, "/") == scenarioToValue(city, "/"), example);
            }
        }
        QVERIFY(m_scratch.read("city.roamscope.png").startsWith("\x89PNG"));
    }

    void aBuildingsNameStaysText()
    {
        const Value document =
            must(parseJson(R"({"format": "roamscope", "version": 1, "map": "tiles",
            "name": "\u0027\u0029; --", "tiles": {"width": 8, "height": 8, "land": [[7, 7, 1, 500]], "building": [[0, 7, 2, [4242, 9]]]},
            "modules": {"city": {"types": [{"name": "x", "label": "<b>x</b>", "width": 1, "height": 2}],
                                 "buildings": [{"at": [3, 1], "type": "x", "turn": 1}]}}})"));
        const Scenario city = must(scenarioFromValue(document, "/"));
        QCOMPARE(city.scene.name, "'); --");
        for (const char* name : {"named.tmx", "named.tmj"}) {
            QVERIFY(scenarioToValue(byWayOf(name, city), "/") == scenarioToValue(city, "/"));
            const auto map = must(tiled::readMap(m_scratch.path(name)));
            const tiled::MapObject& object = map->layers().back().objects.at(0);
            QCOMPARE(object.name, "<b>x</b>");
            QCOMPARE(object.at, (Point{96, 32}));
            QCOMPARE(object.size, (Point{64, 32}));
        }
    }

    void editsToAnImportedMapGoOnLayersOfTheirOwn()
    {
        const QByteArray body =
            tilesetWith(R"(<tile id="0" type="road"/>)") +
            R"(<layer name="art"><data encoding="csv"><chunk x="-2" y="-1" width="4" height="3">)"
            "4,4,4,2, 4,4,4,2, 1,1,1,1</chunk></data></layer>";
        Scenario town = must(openScenario(
            m_scratch.write("in.tmx", tmx(1, 1, body, "orthogonal", R"(infinite="1")"))));
        must(saveScenario(town, m_scratch.path("plain.tmx")));
        QCOMPARE(layerNames("plain.tmx"), QStringList{"art"});
        QVERIFY(!m_scratch.read("plain.tmx").contains("roamscope"));

        must(addModule(town.scene, "city"));
        QVERIFY(Command(tiled::SetTileRole{{2}, tiled::Role::Water}).applyTo(town.scene));
        QVERIFY(Command(PaintLand{Land::Sand, {{3, 0, 1, 1}}}).applyTo(town.scene));
        QVERIFY(Command(city::PlaceBuildings{{{{0, 0}, "house"}}}).applyTo(town.scene));
        town.scene.world.building.set({3, 2}, {});
        for (const char* name : {"out.tmx", "out.tmj"}) {
            const Scenario back = byWayOf(name, town);
            QCOMPARE(layerNames(name), (QStringList{"art", "Painted land", "Roads", "Buildings"}));
            QCOMPARE(hashOf(back.scene), hashOf(town.scene));
            const tiled::Design& design = *tiled::designOf(back.scene);
            QVERIFY(design.choices == tiled::designOf(town.scene)->choices);
            QCOMPARE(design.map->tilesets().size(), 1U);
        }
    }

    void whatIsAddedInTiledComesBack()
    {
        Scenario city = must(newTileWorld(4, 2, {"city"}));
        QVERIFY(Command(city::PlaceBuildings{{{{0, 0}, "house"}}}).applyTo(city.scene));
        must(saveScenario(city, m_scratch.path("own.tmx")));
        const QByteArray added = tilesetWith(R"(<tile id="0" type="water"/>)")
                                     .replace("firstgid=\"1\"", "firstgid=\"50\"") +
                                 csvLayer("pond", 4, 2, "0,0,0,50,0,0,0,0") + "</map>";
        const QByteArray objects =
            R"(<object type="fountain" x="64" y="0"/><object name="note"/></objectgroup>)";
        m_scratch.write(
            "own.tmx",
            m_scratch.read("own.tmx").replace("</map>", added).replace("</objectgroup>", objects));

        QStringList warnings;
        const Scenario back = must(openScenario(m_scratch.path("own.tmx"), collectInto(warnings)));
        QCOMPARE(warnings.first(),
                 "left out 1 building that cannot stand. Cannot build on water at 3, 0");
        QCOMPARE(back.scene.design<city::Design>().buildings.size(), 1U);
        QCOMPARE(tiled::designOf(back.scene)->map->layers().at(0).objects.at(0).name, "note");
        QCOMPARE(hashOf(byWayOf("twice.tmx", back).scene), hashOf(back.scene));
    }

    void aVastWorldIsWrittenAsItsEditedParts()
    {
        Scenario world = must(newTileWorld(700'000, 700'000, {}, Land::Water));
        world.scene.world.land.set({650'000, 3}, Land::Sand);
        QStringList warnings;
        const Scenario back = byWayOf("vast.tmx", world, collectInto(warnings));
        ROAM_CONTAINS(warnings.join('\n'), "only the edited parts");
        QCOMPARE(hashOf(back.scene), hashOf(world.scene));
        QVERIFY(m_scratch.read("vast.tmx").size() < 20'000);
    }

    void aTilesetThatIsGoneIsWrittenIntoTheMap()
    {
        const std::string tileset = m_scratch.write("set.tsx", tilesetWith());
        const Scenario map = must(openScenario(
            m_scratch.write("uses.tmx", tmx(1, 1, R"(<tileset firstgid="1" source="set.tsx"/>)"))));
        QFile::remove(asQString(tileset));
        QStringList warnings;
        must(saveScenario(map, m_scratch.path("holds.tmx"), collectInto(warnings)));
        ROAM_CONTAINS(warnings.join('\n'), "set.tsx is gone");
        QVERIFY(m_scratch.read("holds.tmx").contains(R"(<image source="tiles.png")"));
    }

    void layoutTextGoesThroughEveryFormat()
    {
        std::string from = m_scratch.write("first.txt", "HH.FF~\nHH.FF~\n==X===\n");
        for (const char* name :
             {"a.roam", "b.tmx", "c.roamdb", "d.tmj", "e.csv", "f.tsv", "last.txt"}) {
            const Outcome run = runCli({"convert", from, m_scratch.write(name, "to be replaced")});
            QCOMPARE(run.err, "");
            QCOMPARE(run.status, 0);
            from = m_scratch.path(name);
        }
        QVERIFY(m_scratch.read("e.csv").contains(",X,"));
        QCOMPARE(m_scratch.read("last.txt"), m_scratch.read("first.txt"));
    }

    void whatAFormatCannotHoldIsSaid()
    {
        const Outcome toTiled = runCli({"convert", "example:island", m_scratch.path("island.tmx")});
        QCOMPARE(toTiled.status, 0);
        ROAM_CONTAINS(toTiled.err,
                      "warning: a Tiled map cannot hold the design of the sail module");
        ROAM_CONTAINS(toTiled.err, "the design of the fauna module");

        const Outcome toText =
            runCli({"convert", dataFile("tiled/everything.tmx"), m_scratch.path("all.txt")});
        ROAM_CONTAINS(toText.err, "layout text cannot hold the Tiled map's layers");
        ROAM_CONTAINS(toText.err, "4 images are missing");
    }

    void aFailureLeavesTheOldFile()
    {
        for (const auto& [from, to, cause] :
             {std::tuple("example:brest-race", "old.tmx", "a chart has no tiles"),
              std::tuple("example:brest-race", "old.txt", "a chart has no tiles"),
              std::tuple("example:polis", "old.png", "must end in .roam"),
              std::tuple("absent.tmx", "old.tmj", "no such file")}) {
            const Outcome run = runCli({"convert", from, m_scratch.write(to, "old")});
            QCOMPARE(run.status, 1);
            ROAM_CONTAINS(run.err, cause);
            QCOMPARE(m_scratch.read(to), "old");
        }
        QCOMPARE(runCli({"convert", "example:polis"}).status, 2);
    }
};

ROAM_TEST(TestConvert)
#include "test_convert.moc"
