#include "core/document/open.h"
#include "core/io/json.h"
#include "core/sim/player_commands.h"
#include "tests/core/modules/city/fixtures.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::test;

namespace {

/// Two streets that do not meet, with 4 houses on the first and 2 on the second.
QByteArray twoStreets()
{
    return "HHHHHHHH\nHHHHHHHH\n==========\n.\n.\n.\n.\n.\n.\n.\n.\nHHHH\nHHHH\n==========\n.\n.\n."
           "\n.\n";
}

int housesAlwaysServed(const std::string& file, std::string_view walker)
{
    const Value coverage = runCli({"coverage", file, "--json"}).json();
    return static_cast<int>(
        std::ranges::count_if(*coverage["houses"].as<Value::List>(), [&](const Value& house) {
            return house["served"][walker].number() == 1;
        }));
}

} // namespace

class TestAdviseCommand : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::string m_file = m_scratch.write("streets.txt", twoStreets());
    std::string m_out = m_scratch.path("out.roam");

    std::string withLiveEdit(const Command& command)
    {
        Scenario scenario = must(openScenario(m_file));
        scenario.addInput(300, command);
        const std::string path = m_scratch.path("live.roam");
        must(saveScenario(scenario, path));
        return path;
    }

private Q_SLOTS:
    void placesAreRankedAndTheBestIsSaved()
    {
        const Value result = runCli({"advise", m_file, "--add", "fountain", "--top=2", "--heat",
                                     "--seed=-4", "--out", m_out, "--json"})
                                 .json();
        const Value::List& places = *result["places"].as<Value::List>();
        QCOMPARE(places.size(), 2U);
        QCOMPARE(places[0]["gain"].number(), 4);
        QCOMPARE(places[0]["houses_gained"].number(), 4);
        QCOMPARE(places[0]["houses_lost"].number(), 0);
        QCOMPARE(places[0]["houses_unserved"].number(), 2);
        QCOMPARE(jsonLine(result["confirmation_seeds"]), R"({"first": -4, "count": 128})");
        QCOMPARE(result["heat"].as<Value::List>()->size(), result["legal_places"].number());
        QCOMPARE(housesAlwaysServed(m_out, "water_carrier"), 4);
        QCOMPARE(must(openScenario(m_out)).scene.seed, 1);
        ROAM_CONTAINS(runCli({"advise", m_file, "--add", "Tax office"}).out, "1. Tax office at ");
    }

    void severalAreAddedForAsLongAsTheyGain()
    {
        const Outcome outcome =
            runCli({"advise", m_file, "--add=fountain", "--count=3", "--out", m_out, "--json"});
        ROAM_CONTAINS(outcome.err, "no place brings a gain after the first 2");
        QCOMPARE(outcome.json()["plan"]["build"].as<Value::List>()->size(), 2U);
        QCOMPARE(outcome.json()["plan"]["gain"].number(), 6);
        QCOMPARE(housesAlwaysServed(m_out, "water_carrier"), 6);
        QVERIFY(runCli({"advise", m_out, "--add=fountain"}).out.startsWith("Plan: nothing"));
    }

    void aCityOrADistrictIsServed()
    {
        ROAM_CONTAINS(runCli({"advise", m_file, "--serve", "--out", m_out}).out,
                      "Plan: 2 fountains, 2 infirmaries, 2 maintenance offices, 2 gymnasiums");
        QCOMPARE(housesAlwaysServed(m_out, "healer"), 6);

        const Value result = runCli({"advise", m_file, "--serve", "--area=0, 10, 4, 4",
                                     "--with=Watchpost", "--out", m_out, "--json"})
                                 .json();
        QCOMPARE(result["plan"]["houses_unserved"].number(), 0);
        QCOMPARE(housesAlwaysServed(m_out, "watchman"), 2);
    }

    void liveEditsAreLeftOutWithAWarning()
    {
        const std::string live = withLiveEdit(city::SetRoadblock{{9, 2}});
        ROAM_CONTAINS(runCli({"coverage", live}).err, "--at 300t takes them all in");
        ROAM_CONTAINS(runCli({"advise", live, "--add=fountain", "--out", m_out}).err,
                      "--at 300t takes them all in");
        QCOMPARE(must(openScenario(m_out)).inputs.size(), 1U);

        QCOMPARE(runCli({"coverage", withLiveEdit(TeleportPlayer{{9, 2}})}).err, "");
    }

    void atTakesInTheLiveEditsUpToThen()
    {
        const std::string live =
            withLiveEdit(city::Demolish{{must(openScenario(m_file)).scene.world.bounds()}});
        const auto housesAt = [&](const std::string& time) {
            return runCli({"coverage", live, "--json", "--at", time}).json()["houses"];
        };
        QVERIFY(housesAt("299t") == runCli({"coverage", m_file, "--json"}).json()["houses"]);
        QVERIFY(!housesAt("299t").as<Value::List>()->empty());
        QVERIFY(housesAt("300t") == Value(Value::List()));
    }

    void adviceForALaterMomentIsLoggedThen()
    {
        QCOMPARE(runCli({"advise", m_file, "--add=fountain", "--at=10s", "--out", m_out}).status,
                 0);
        const Scenario built = must(openScenario(m_out));
        QCOMPARE(built.inputs.size(), 1U);
        QCOMPARE(built.inputs[0].tick, 600);
        QCOMPARE(built.inputs[0].command.as<city::PlaceBuildings>()->buildings.at(0).type,
                 "fountain");
        QVERIFY(built.scene.design<city::Design>().buildings ==
                must(openScenario(m_file)).scene.design<city::Design>().buildings);
    }

    void whatCannotBeDoneIsRefused_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* options, int status, const char* message) {
            QTest::newRow(options) << options << status << message;
        };
        row("--json", 2, "either --add or --serve");
        row("--serve --add=fountain", 2, "either --add or --serve");
        row("--add=fontain", 1, "\"fountain\"");
        row("--add=park", 1, "--add: \"park\" is not a service building");
        row("--add=fountain --count=0", 1, "--count: 0 is outside 1 to 100");
        row("--add=fountain --area=0,0,4,4", 2, "--area: goes with --serve");
        row("--add=fountain --out=/no/such/folder/x.roam", 1, "/no/such/folder/x.roam");
        row("--serve --out=/", 1, "the name must end in");
        row("--serve --count=2", 2, "--count: goes with --add");
        row("--serve --area=1,2,3", 1, "--area: \"1,2,3\" is not");
        row("--serve --area=0,3,4,4", 1, "--area: there is no house in it");
        row("--serve --with=college", 1, "--with: \"college\" sends no patrol");
        row("--serve --threads=0", 1, "--threads");
    }

    void whatCannotBeDoneIsRefused()
    {
        QFETCH(QString, options);
        QFETCH(int, status);
        QFETCH(QString, message);
        std::vector<std::string> arguments{"advise", m_file};
        std::ranges::transform(options.split(' '), std::back_inserter(arguments),
                               &QString::toStdString);
        const Outcome outcome = runCli(arguments);
        QCOMPARE(outcome.status, status);
        QCOMPARE(outcome.out, "");
        ROAM_CONTAINS(outcome.err, message);
    }
};

ROAM_TEST(TestAdviseCommand)
#include "test_advise_command.moc"
