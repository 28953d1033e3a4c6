#include "tests/app/cli/cases.h"

#include <QFile>

using namespace roam;
using namespace roam::test;

/// `run --tracks`. The boats make 6 kn, and so half a mile in each update of 300 s.
class TestTrackOutput : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::string m_race;

    Outcome run(const QString& out, const std::vector<std::string>& more = {})
    {
        std::vector<std::string> arguments{"run", m_race,     "--for",
                                           "1h",  "--tracks", m_scratch.path(out)};
        arguments.insert(arguments.end(), more.begin(), more.end());
        return runCli(arguments);
    }

    QList<CsvRow> rowsWith(const std::vector<std::string>& more)
    {
        const Outcome outcome = run("tracks.csv", more);
        if (outcome.status != 0) {
            abortTest(outcome.err);
        }
        return csvRows(m_scratch.read("tracks.csv"));
    }

private Q_SLOTS:
    void initTestCase()
    {
        QVERIFY(QFile::copy(asQString(dataFile("sailing/six_knots.pol")),
                            asQString(m_scratch.path("polar.csv"))));
        m_race = m_scratch.write("race.roam", R"({
            "format": "roamscope", "version": 1, "map": "chart",
            "modules": {"sail": {
                "rules": {"coast": "none"}, "polar": {"file": "polar.csv"}, "start": [0, 0],
                "boats": [{"number": 1, "name": "=A&B", "pilot": {"mode": "heading"}},
                          {"number": 5, "pilot": {"mode": "heading", "angle_deg": 180}}]}},
            "inputs": [{"tick": 108000, "command": "add_boats",
                        "with": {"boats": [{"number": 9, "pilot": {"mode": "heading"}}]}}]})");
    }

    void csvHasEveryUpdateOfTheChosenBoats()
    {
        QCOMPARE(rowsWith({}).size(), 13 + 13 + 7);
        QCOMPARE(rowsWith({}).first()["name"], "'=A&B");
        const QList<CsvRow> one = rowsWith({"--boat", "5"});
        QCOMPARE(one.size(), 13);
        QCOMPARE(one.last()["boat"], "5");
        ROAM_NEAR(one.last()["lat"].toDouble(), -0.1, 1e-9);
        QCOMPARE(rowsWith({"--boat", "9", "--boat", "1", "--boat", "9"}).size(), 13 + 7);
    }

    void gpxHasATrackForEachBoat()
    {
        QCOMPARE(run("tracks.GPX").status, 0);
        QCOMPARE(m_scratch.read("tracks.GPX").count("<trk>"), 3);
        QCOMPARE(run("tracks.GPX", {"--boat", "1"}).status, 0);
        const QString gpx = m_scratch.read("tracks.GPX");
        QCOMPARE(gpx.count("<trkpt"), 13);
        ROAM_CONTAINS(gpx, "<name>=A&amp;B</name>");
        ROAM_CONTAINS(gpx, R"(<trkpt lat="0.1000000" lon="0.0000000">)");
    }

    void tracksEndWhereABreakpointStopsTheRun()
    {
        const Outcome stopped =
            run("stopped.csv", {"--break", "boat.lat > 0.02", "--boat", "1", "--boat", "9"});
        ROAM_CONTAINS(stopped.err, "stopped by");
        QCOMPARE(csvRows(m_scratch.read("stopped.csv")).last()["t_s"], "900");
    }

    void mistakesAreRefusedBeforeTheRun()
    {
        const auto refusal = [](const Outcome& outcome) {
            return outcome.status == 1 && outcome.out.isEmpty() ? outcome.err : "not refused";
        };
        ROAM_CONTAINS(refusal(run("no.kml")), "--tracks: the name must end in .gpx or .csv");
        ROAM_CONTAINS(refusal(run("no.csv", {"--boat", "2"})), "--boat: There is no boat 2");
        ROAM_CONTAINS(refusal(run("no.csv", {"--boat", "4294967297"})), "no boat 4294967297");
        ROAM_CONTAINS(refusal(run("no.csv", {"--modules", "city"})), "no race");
        ROAM_CONTAINS(refusal(run("no.csv", {"--events", m_scratch.path("./no.csv")})),
                      "same file");
        ROAM_CONTAINS(refusal(run("polar.csv")), "which is an input");
        m_scratch.write("other.csv", m_scratch.read("polar.csv"));
        ROAM_CONTAINS(refusal(run("other.csv")), "which is a boat's polar");
        QCOMPARE(run("no.csv", {"--boat", "first"}).status, 2);
        QCOMPARE(runCli({"run", m_race, "--for", "1h", "--boat", "1"}).status, 2);
        QVERIFY(!QFile::exists(asQString(m_scratch.path("no.csv"))));
    }
};

ROAM_TEST(TestTrackOutput)
#include "test_track_output.moc"
