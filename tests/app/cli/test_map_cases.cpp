#include "core/document/open.h"
#include "core/io/files.h"
#include "core/modules/city/model/design.h"
#include "core/modules/city/zeus/formats/figure_model.h"
#include "tests/app/cli/cases.h"
#include "tests/support/built_in.h"

#include <filesystem>

using namespace roam;
using namespace roam::test;

class TestMapCases : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// Returns the only building in a Tiled test map, after replacing `from` with `to` in its text.
    city::Building buildingIn(const QString& file, const QByteArray& from = {},
                              const QByteArray& to = {})
    {
        const std::string path =
            m_scratch.write("tiled/edited.tmx", m_scratch.read("tiled/" + file).replace(from, to));
        const auto buildings = must(openScenario(path)).scene.design<city::Design>().buildings;
        return buildings.empty() ? city::Building() : *buildings.begin();
    }

private Q_SLOTS:
    void initTestCase() { std::filesystem::copy(caseFile("tiled"), m_scratch.path("tiled")); }

    void buildingsStandWhereTiledShowsThem()
    {
        const QByteArray layer = "name=\"Buildings\"";
        QCOMPARE(buildingIn("building_template.tmx").type, "fountain");
        QCOMPARE(buildingIn("building_template.tmx").at.text(), "4, 4");
        QCOMPARE(buildingIn("building_rotated.tmx").at.text(), "4, 4");
        QCOMPARE(
            buildingIn("building_rotated.tmx", "rotation=\"90\"", "rotation=\"180\"").at.text(),
            "4, 2");
        QCOMPARE(
            buildingIn("building_rotated.tmx", "rotation=\"90\"", "rotation=\"-90\"").at.text(),
            "6, 2");
        // The map is isometric, with cells of 64 x 32 pixels.
        QCOMPARE(buildingIn("building_template.tmx", layer, layer + " offsety=\"-32\"").at.text(),
                 "3, 3");
        QCOMPARE(buildingIn("building_template.tmx", layer, layer + " offsetx=\"64\"").at.text(),
                 "5, 3");
    }

    void whatATiledMapLosesIsNamed()
    {
        const QString said =
            runCli({"convert", caseFile("tiled/props.tmx"), m_scratch.path("props.tmj")}).err;
        for (const char* loss : {"comments", "<object mine>", "types of a class's members"}) {
            ROAM_CONTAINS(said, loss);
        }
    }

    void varyingASettingLeavesThePlayersRoute()
    {
        std::vector<std::string> sweep{"sweep",     caseFile("world/route-cut.roam"),
                                       "--for",     "60s",
                                       "--collect", "fauna.page_cross.count"};
        QCOMPARE(csvRows(runCli(sweep).out).first()["fauna.page_cross.count"], "36");
        sweep.insert(sweep.end(), {"--vary", "map.seed=1"});
        QCOMPARE(csvRows(runCli(sweep).out).first()["fauna.page_cross.count"], "36");
    }

    void thrashingIsNoticedAtCornersAndInChunks()
    {
        for (const char* file : {"world/corner.roam", "world/chunk-thrash.roam"}) {
            const Outcome outcome =
                runCli({"run", caseFile(file), "--for", "60s", "--break", "thrashing", "--json"});
            QCOMPARE(outcome.json()["stopped_by"].text(), "thrashing");
        }
    }

    void aBreakOnAnEntityThatNeverExistedIsAnError()
    {
        const Outcome outcome = runCli(
            {"run", "example:brest-race", "--for", "10min", "--break", "grounding of boat:77"});
        QCOMPARE(outcome.status, 1);
        ROAM_CONTAINS(outcome.err, "never existed");
    }

    void aDocumentThatBreaksARuleOpensWhole()
    {
        const std::string merged = caseFile("documents/merged-house-on-water.roam");
        QCOMPARE(problemKinds(merged), "clash no_road");
        QCOMPARE(runCli({"convert", merged, m_scratch.path("again.roam")}).status, 0);
        QCOMPARE(problemKinds(m_scratch.path("again.roam")), "clash no_road");
    }

    void buildingsOnOneTileAreBothKept()
    {
        const std::string merged =
            m_scratch.write("two.roam", R"({"format": "roamscope", "version": 1, "map": "tiles",
            "tiles": {"width": 9, "height": 9}, "modules": {"city": {"buildings": [
            {"at": [1, 1], "type": "house"}, {"at": [2, 2], "type": "fountain"}]}}})");
        QCOMPARE(runCli({"convert", merged, m_scratch.path("both.roam")}).status, 0);
        ROAM_CONTAINS(problemKinds(m_scratch.path("both.roam")), "clash");
        QVERIFY(m_scratch.read("both.roam").contains("house") &&
                m_scratch.read("both.roam").contains("fountain"));
    }

    void equalProblemsAreListedOnce()
    {
        const std::string city = m_scratch.write("dry.txt", "HHHHHH.FF\nHHHHHH.FF\n======...\n");
        const Value found = runCli({"check", city, "--json"}).json()["problems"];
        const Value& unserved = found.as<Value::List>()->at(1);
        QVERIFY(problemKinds(city).startsWith("no_exit never_served no_agora "));
        QCOMPARE(unserved["entities"].as<Value::List>()->size(), 3U);
    }

    void textThatIsNotUtf8IsRefusedWithItsPlace()
    {
        ROAM_CONTAINS(failureOf(openScenario(caseFile("documents/latin1.roam"))),
                      "line 1, column 43: the text is not UTF-8");
    }

    void figureModelsThatTheGameReadsAreRead()
    {
        for (const std::string& file : filesIn(caseFile("figure_model"))) {
            QCOMPARE(failureOf(zeus::readFigureModel(file)), "(no error)");
        }
    }

    void theContentDecidesTheFormat()
    {
        const auto hashOf = [](const std::string& file) {
            return runCli({"run", file, "--for", "1s", "--json"}).json()["hash"].text();
        };
        for (const QString suffix : {"roam", "roamdb", "tmx", "tmj"}) {
            const std::string proper = m_scratch.path("polis." + suffix);
            QCOMPARE(runCli({"convert", "example:polis", proper}).status, 0);
            for (const char* other : {"polis.json", "polis.txt", "polis.roam.bak", "polis"}) {
                QCOMPARE(hashOf(m_scratch.write(other, m_scratch.read("polis." + suffix))),
                         hashOf(proper));
            }
        }
    }

    void aFileThatIsNoMapIsNamedForWhatItIs()
    {
        const auto said = [](const std::string& file) { return failureOf(openScenario(file)); };
        ROAM_CONTAINS(said(caseFile("polars/run_angle_150.csv")), "this is a boat's polar");
        ROAM_CONTAINS(said(caseFile("polars/certificate.json")), "this is a boat's polar");
        ROAM_CONTAINS(said(caseFile("weather/max.grb2")), "this is a GRIB forecast");
        ROAM_CONTAINS(said(caseFile("races/dogleg.gpx")), "this is a GPX route");
        ROAM_CONTAINS(said(caseFile("tiled/fountain.tx")), "this is a Tiled tileset or template");
        ROAM_CONTAINS(said(caseFile("tiled/four.png")), "PNG");
        ROAM_CONTAINS(said(m_scratch.write("notes.txt", "things to buy\nbread and wine\n")),
                      "this is ordinary text");
        ROAM_CONTAINS(
            said(m_scratch.write("sales.csv",
                                 "year,kind,sum\n2024,17,3500\n2025,18,4100\n2026,19,3900\n")),
            "this is a table of numbers");
    }
};

ROAM_TEST(TestMapCases)
#include "test_map_cases.moc"
