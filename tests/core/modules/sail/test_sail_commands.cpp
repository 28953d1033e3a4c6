#include "tests/support/files.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::test;

namespace {

/// "@NAME" stands for a file of the reference results.
Outcome run(const QString& line)
{
    std::vector<std::string> arguments;
    for (const QString& word : line.split(' ')) {
        arguments.push_back(word.startsWith('@') ? dataFile("sailing/" + word.mid(1).toStdString())
                                                 : word.toStdString());
    }
    return runCli(arguments);
}

} // namespace

class TestSailCommands : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void polar()
    {
        const Value found = run("polar @polar.csv --tws 11.947 --twa -180 --json").json();
        ROAM_NEAR(found["speed_kn"].number().value(), 5.3862005, 1e-6);
        QCOMPARE(run("polar Racer --tws 12 --twa 90 --json").json()["speed_kn"].number(), 9.51);
    }

    void wind()
    {
        const Outcome inside =
            run("wind @wind_smooth.grb2 --at 46.88412,-18.48324 --time 2026-01-01T03:00Z --json");
        ROAM_NEAR(inside.json()["speed_kn"].number().value(), 13.7435345, 1e-5);
        ROAM_NEAR(inside.json()["from_deg"].number().value(), 173.6036988, 1e-5);
        const Outcome early =
            run("wind @wind_smooth.grb2 --at 45,-20 --time 2025-12-31T23:00Z --json");
        QVERIFY(early.json()["speed_kn"].isNull());
        ROAM_CONTAINS(early.err, "has not begun");
        const Outcome outside = run("wind @wind_smooth.grb2 --at -10,0 --json");
        QVERIFY(outside.json()["speed_kn"].isNull());
        ROAM_CONTAINS(outside.err, "outside the forecast's area");
    }

    void coast()
    {
        const Value hit =
            run("coast --from 38.611814,26.355345 --to=38.624416,26.358189 --json").json();
        QVERIFY(hit["crosses"] == Value(true) && hit["resolution"] == Value("full"));
        ROAM_NEAR(hit["lat"].number().value(), 38.613021, 5e-6);
        const Value clear =
            run("coast --from -40,179.9 --to -40,-179.9 --resolution low --rule sampled --json")
                .json();
        QVERIFY(clear["crosses"] == Value(false) && clear["fraction"].isNull());
    }

    void sailGivesAReferenceTrack()
    {
        const Outcome outcome =
            run("sail --polar @polar.csv --wind @wind_smooth.grb2 --from 45.02763,-19.99027 "
                "--pilot vbvmg --waypoint 49.82350,-11.86254 --coast none --for 5h");
        QVERIFY(outcome.out.startsWith(
            "step,t_s,lat,lon,heading_deg,speed_kn,tws_kn,twd_deg,loch_nm\n"));
        const QList<CsvRow> rows = csvRows(outcome.out);
        const CsvRow expected = csvFileRows(dataFile("sailing/tracks.csv")).last();
        QCOMPARE(rows.size(), 60);
        for (const QString& column : rows.last().keys()) {
            ROAM_NEAR(rows.last()[column].toDouble(), expected[column].toDouble(), 1e-4);
        }
    }

    void sailReportsAGrounding()
    {
        const Outcome outcome =
            run("sail --polar @six_knots.pol --wind 10@0 --from 44,-1.6 --pilot heading:90 "
                "--step 10min --coast intermediate --for 3h");
        QCOMPARE(outcome.status, 0);
        ROAM_CONTAINS(outcome.err, "aground at 44.0000°N 1.3");
        QCOMPARE(csvRows(outcome.out).last()["speed_kn"], "0");
    }

    void badInputGetsOneLine_data()
    {
        const QString sail = "sail --polar racer --for 1h --coast crude ";
        QTest::addColumn<QString>("line");
        QTest::newRow("--tws: -1 is not a wind speed") << "polar racer --tws -1 --twa 0";
        QTest::newRow("nowhere.pol: no such file") << "polar nowhere.pol --tws 1 --twa 0";
        QTest::newRow("polar.csv: not a GRIB file") << "wind @polar.csv --at 0,0";
        QTest::newRow("--to: latitude 91") << "coast --from 0,0 --to 91,0";
        QTest::newRow("is on land") << sail + "--wind 10@0 --from 47,2 --pilot twa:90";
        QTest::newRow("vmg needs a --waypoint") << sail + "--wind 10@0 --from 0,0 --pilot vmg";
        QTest::newRow("\"heading\" is not heading:DEG")
            << sail + "--wind 10@0 --from 0,0 --pilot heading";
        QTest::newRow("KN@DEG") << sail + "--wind ten@0 --from 0,0 --pilot twa:90";
        QTest::newRow("200 is outside -180 to 180")
            << sail + "--wind 10@0 --from 0,0 --pilot twa:200";
        QTest::newRow("whole number of seconds")
            << sail + "--wind 10@0 --from 0,0 --pilot twa:90 --step 30t";
    }

    void badInputGetsOneLine()
    {
        QFETCH(QString, line);
        const Outcome outcome = run(line);
        QCOMPARE(outcome.status, 1);
        QCOMPARE(outcome.err.count('\n'), 1);
        ROAM_CONTAINS(outcome.err, QTest::currentDataTag());
        QVERIFY(outcome.out.isEmpty());
    }
};

ROAM_TEST(TestSailCommands)
#include "test_sail_commands.moc"
