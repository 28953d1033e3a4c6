#include "core/io/json.h"
#include "tests/support/files.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::test;

namespace {

/// A fountain, a house within its reach and one beyond, and a watchpost with no road.
QByteArray street()
{
    const QByteArray buildings = "FF......HH" + QByteArray(25, '.') + "HH\n";
    return "FF" + QByteArray(50, '=') + "\n" + buildings + ".." + buildings.mid(2) + "\nWW\nWW\n";
}

} // namespace

class TestCityCommands : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void patrolTableGivesEveryCountedRoute()
    {
        const Outcome outcome = runCli({"patrol-table"});
        QVERIFY(outcome.out.startsWith(
            "value,frames_short,frames_medium,frames_long,tiles_short,tiles_medium,tiles_long\n"));
        QList<CsvRow> expected = csvFileRows(dataFile("walkers/routes.csv"));
        for (CsvRow& row : expected) {
            row.removeIf(
                [](const CsvRow::iterator& cell) { return cell.key().startsWith("substeps"); });
        }
        QCOMPARE(csvRows(outcome.out), expected);
    }

    void coverageGivesSpawnersAndHouses()
    {
        const Scratch scratch;
        const std::string file = scratch.write("street.txt", street());
        const Value result = runCli({"coverage", file, "--json"}).json();
        QCOMPARE(
            jsonLine(result["sources"]),
            R"([{"type": "fountain", "x": 0, "y": 0, "exit": [2, 0], "entry": [2, 0], "farthest_tiles": 27}, )"
            R"({"type": "watchpost", "x": 0, "y": 4, "exit": null, "entry": null, "farthest_tiles": 0}])");
        const Value::List& houses = *result["houses"].as<Value::List>();
        QCOMPARE(houses[0]["served"]["water_carrier"].number(), 1);
        QCOMPARE(houses[1]["served"]["water_carrier"].number(), 0);

        const Value slow =
            runCli({"coverage", file, "--speed=1", "--for=1y", "--runs=1", "--seed=-3", "--json"})
                .json();
        QCOMPARE(slow["sources"].as<Value::List>()->front()["farthest_tiles"].number(), 39);
        QVERIFY(slow["houses"].as<Value::List>()->back()["served"]["water_carrier"].number() > 0.9);
        ROAM_CONTAINS(runCli({"coverage", file}).out,
                      "house at 35, 1: water_carrier never; watchman never");
    }

    void coverageRefusesWhatItCannotDo()
    {
        for (const char* option :
             {"--speed=19", "--runs=0", "--for=0y", "--for=101y", "--for=soon"}) {
            const Outcome outcome = runCli({"coverage", "example:speed-lab", option});
            QCOMPARE(outcome.status, 1);
            ROAM_CONTAINS(outcome.err, QString(option).section('=', 0, 0));
        }
    }
};

ROAM_TEST(TestCityCommands)
#include "test_city_commands.moc"
