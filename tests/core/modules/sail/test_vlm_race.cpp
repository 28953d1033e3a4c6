#include "core/document/convert.h"
#include "core/document/format_detection.h"
#include "core/io/json.h"
#include "core/modules/sail/formats/vlm_race.h"
#include "tests/core/modules/sail/regatta.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::sail;
using namespace roam::test;

/// The JSON in which Virtual Loup de Mer describes a race.
class TestVlmRace : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    QStringList m_warnings;

    Warn listener()
    {
        m_warnings.clear();
        return [this](const Message& text) { m_warnings << asQString(text); };
    }

    /// The sample race, with the members of `changes` in place of its own.
    Result<Scenario> sampleWith(const std::string& changes)
    {
        Value race = must(readJsonFile(dataFile("cases/races/vlm_race.json")));
        const Value members = must(parseJson("{" + changes + "}"));
        for (const auto& [name, value] : *members.as<Value::Record>()) {
            race.set(name, value);
        }
        Scene blank(builtInRegistry());
        blank.assets = sharedAssets();
        return readVlmRace(jsonLine(race), blank, listener());
    }

    std::vector<Gate> gatesOf(const std::string& waypoints)
    {
        return must(sampleWith(R"("races_waypoints": )" + waypoints))
            .scene.design<RaceDesign>()
            .gates;
    }

    /// A waypoint whose first buoy is at 46.1 N 12 W.
    static std::string waypointWith(const std::string& members)
    {
        return R"({"latitude1": 46100, "longitude1": "-12000", )" + members + "}";
    }

    static std::string lineWith(const std::string& members)
    {
        return waypointWith(R"("latitude2": 46100, "longitude2": -11000, )" + members);
    }

private Q_SLOTS:
    void theSampleOpensAsAChartWithOneBoat()
    {
        const Scene scene =
            must(openScenario(dataFile("cases/races/vlm_race.json"), listener())).scene;
        const auto& race = scene.design<RaceDesign>();
        QVERIFY(scene.isChart());
        QCOMPARE(scene.name, "Test");
        QCOMPARE(utcText(scene.startUtc), "2026-06-01T00:00:00Z");
        QVERIFY(race.start == (Place{47, -8}));
        QCOMPARE(race.rules.updateS, 300);
        QCOMPARE(race.rules.penaltyS, 900);
        QCOMPARE(race.boats.size(), 1U);
        QVERIFY(race.gates ==
                std::vector({Gate{.name = "Finish", .from = {46.1, -12}, .to = Place{45.9, -12}}}));
        QCOMPARE(m_warnings.size(), 2);
        ROAM_CONTAINS(m_warnings[0],
                      R"("boat_Imoca2008" is not in the file, so the built-in "racer")");
        ROAM_CONTAINS(m_warnings[1], "no forecast, so a steady wind of 14 kn from 270°");
    }

    void itIsKnownByContentAndNeverOverwritten()
    {
        const QByteArray bytes = "\xef\xbb\xbf\r\n"
                                 R"({"theme": [1], "idraces": 7, "racename": "Côte <b>",)"
                                 R"( "startlat": 47000.5, "startlong": " 352000 ", "vacfreq": 1})";
        for (const char* name : {"race", "race.txt", "race.json", "race.roam"}) {
            QCOMPARE(formatOf(builtInRegistry(), m_scratch.write(name, bytes)), &vlmRaceFormat());
        }
        const Scene scene = must(openScenario(m_scratch.path("race.txt"))).scene;
        QCOMPARE(scene.name, "Côte <b>");
        QCOMPARE(scene.design<RaceDesign>().rules.updateS, 60);
        const LatLon start = scene.design<RaceDesign>().start->latLon(scene.frame);
        ROAM_NEAR(start.lat, 47.0005, 1e-9);
        ROAM_NEAR(start.lon, -8, 1e-9);
        for (const char* name : {"race.json", "race.roam"}) {
            ROAM_CONTAINS(failureOf(convertFile(builtInRegistry(), "example:island",
                                                m_scratch.path(name), ignoreWarning)),
                          "which is a VLM race");
            QCOMPARE(m_scratch.read(name), bytes);
        }
    }

    void aDamagedOrHugeFileIsRefused()
    {
        const QByteArray opening = R"({"idraces": 1, )";
        ROAM_CONTAINS(failureOf(openScenario(m_scratch.write("cut.json", opening))),
                      "cut.json: line 1, column 16: the text ends too soon");
        ROAM_CONTAINS(failureOf(openScenario(
                          m_scratch.write("big.json", opening + QByteArray(4 << 20, ' ')))),
                      "over the limit of 4 MiB");
    }

    void whatIsMissingIsSaid()
    {
        must(sampleWith(R"("deptime": null, "vacfreq": "", "coastpenalty": null, "boattype": null,)"
                        R"( "races_waypoints": [], "races_instructions": [])"));
        QCOMPARE(m_warnings.size(), 6);
        for (const char* part :
             {"deptime", "vacfreq", "coastpenalty", "no polar", "no waypoints"}) {
            ROAM_CONTAINS(m_warnings.join('\n'), part);
        }
        must(sampleWith(R"("races_instructions": [{"instructions": "Keep out of the TSS"}])"));
        ROAM_CONTAINS(m_warnings.last(), "exclusion zones");
    }

    void waypointsAreSortedByTheirNumbers()
    {
        const auto names = [&](const std::string& waypoints) {
            std::string all;
            for (const Gate& gate : gatesOf(waypoints)) {
                all += gate.name;
            }
            return all;
        };
        const std::string a = lineWith(R"("libelle": "a", "wporder": "9")");
        const std::string b = lineWith(R"("libelle": "b", "wporder": 10)");
        QCOMPARE(names("[" + b + ", null, " + a + "]"), "ab");
        QCOMPARE(names(R"({"1": )" + b + R"(, "2": )" + a + "}"), "ab");
        const std::string c = lineWith(R"("libelle": "c")");
        const std::string d = lineWith(R"("libelle": "d", "wporder": null)");
        QCOMPARE(names("[" + d + ", " + c + "]"), "dc");
        QCOMPARE(names(R"({"10": )" + d + R"(, "9": )" + c + "}"), "cd");
    }

    void flagsGiveTheKindAndTheSense()
    {
        const auto gate = [&](const std::string& flags) {
            return gatesOf("[" + lineWith(R"("laisser_au": 999, "wpformat": )" + flags) + "]")
                .at(0);
        };
        QVERIFY(gate("null") == (Gate{.from = {46.1, -12}, .to = Place{46.1, -11}}));
        QVERIFY(gate("16").kind == Gate::Kind::IceSouth);
        QVERIFY(gate("32").kind == Gate::Kind::IceNorth);
        QVERIFY(gate("256").sense == Gate::Sense::Clockwise);
        const Gate once = gate(R"("1536")");
        QVERIFY(once.sense == Gate::Sense::Anticlockwise && once.crossOnce);
        QVERIFY(gate("2064").kind == Gate::Kind::IceSouth);
        ROAM_CONTAINS(m_warnings.first(), "races_waypoints[0]: wpformat has unknown flags (2048)");
    }

    void aSingleBuoyIsWrittenInThreeWays()
    {
        for (const std::string rest :
             {R"("wpformat": 1, "latitude2": 0, "longitude2": 0)",
              R"("wpformat": 0, "latitude2": "46100", "longitude2": -12000)",
              R"("latitude2": null, "longitude2": null)"}) {
            QVERIFY(gatesOf("[" + waypointWith(R"("laisser_au": "135", )" + rest) + "]").at(0) ==
                    (Gate{.kind = Gate::Kind::OneBuoy, .from = {46.1, -12}, .leaveDeg = 135}));
        }
    }

    void anErrorNamesItsField_data()
    {
        QTest::addColumn<QString>("changes");
        const auto row = [](const char* error, const std::string& changes) {
            QTest::newRow(error) << asQString(changes);
        };
        const auto waypointRow = [&](const char* error, const std::string& waypoint) {
            row(error, R"("races_waypoints": {"3": )" + waypoint + "}");
        };
        row("startlat: missing", R"("startlat": null)");
        row("startlat: 91000 is outside -88000 to 88000", R"("startlat": 91000)");
        row(R"(startlong: "8 W" is not a number)", R"("startlong": "8 W")");
        row("startlong: expected a number", R"("startlong": true)");
        row("deptime: 1780272000000 is outside", R"("deptime": 1780272000000)");
        row("vacfreq: 0 is outside 1 to 360", R"("vacfreq": "0")");
        row(R"(vacfreq: "2.5" is not a whole number)", R"("vacfreq": 2.5)");
        row("coastpenalty: -1 is outside", R"("coastpenalty": -1)");
        row("races_waypoints: expected an object or a list", R"("races_waypoints": 4)");
        row("races_waypoints: 1001 are over the limit of 1000",
            R"("races_waypoints": [)" + QString("{},").repeated(1000).toStdString() + "{}]");
        row("races_waypoints[1].wporder: two waypoints have the number 2",
            R"("races_waypoints": [)" + lineWith(R"("wporder": 2)") + "," +
                lineWith(R"("wporder": "2")") + "]");
        waypointRow("races_waypoints.3: expected an object", "7");
        waypointRow("races_waypoints.3.latitude2: missing", waypointWith(R"("wpformat": 0)"));
        waypointRow("3.laisser_au: a gate of one buoy needs", lineWith(R"("wpformat": 1)"));
        waypointRow("3.laisser_au: 999 is outside",
                    lineWith(R"("wpformat": 1, "laisser_au": 999)"));
        waypointRow("3.wpformat: 48 has flags that contradict", lineWith(R"("wpformat": 48)"));
        waypointRow("3.wpformat: 768 has flags that contradict", lineWith(R"("wpformat": 768)"));
    }

    void anErrorNamesItsField()
    {
        QFETCH(QString, changes);
        ROAM_CONTAINS(failureOf(sampleWith(changes.toStdString())), QTest::currentDataTag());
        QVERIFY(m_warnings.isEmpty());
    }
};

ROAM_TEST(TestVlmRace)
#include "test_vlm_race.moc"
