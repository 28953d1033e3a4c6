#include "core/document/document.h"
#include "core/document/open.h"
#include "core/io/json.h"
#include "core/sim/player_commands.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

#include <QRegularExpression>

#include <sys/stat.h>

#include <filesystem>

using namespace roam;
using namespace roam::test;

namespace {

/// Splits a command line that is written like "run|example:island|--for|1s".
std::vector<std::string> wordsOf(const QString& line)
{
    std::vector<std::string> words;
    for (const QString& word : line.split('|', Qt::SkipEmptyParts)) {
        words.push_back(word.toStdString());
    }
    return words;
}

Value runIsland(const QString& more)
{
    return runCli(wordsOf("run|example:island|--for=20s|--json|" + more)).json();
}

} // namespace

class TestCommands : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void runGivesTheSameHashesHoweverItIsSplit()
    {
        const Value joint = runIsland("");
        QCOMPARE(joint["tick"].number(), 1200.0);
        QVERIFY(joint["stopped_by"].isNull());
        QVERIFY(runIsland("--threads|4") == joint);
        QVERIFY(runIsland("--seed|-5")["hash"] != joint["hash"]);
        for (const char* module : {"city", "sail", "fauna", "streaming"}) {
            const Value alone = runIsland(QString("--modules|") + module);
            QCOMPARE(alone["module_hashes"].as<Value::Record>()->size(), 1U);
            QCOMPARE(alone["module_hashes"][module].text(), joint["module_hashes"][module].text());
            QVERIFY(alone[module] == joint[module] && !joint[module].isNull());
        }
    }

    void aBreakStopsTheRunAtTheEventThatTheLogShows()
    {
        const Outcome stopped =
            runCli({"run", "example:island", "--for", "1y", "--json", "--break", "grounding",
                    "--break", "turn_around", "--events", m_scratch.path("events.jsonl")});
        QCOMPARE(stopped.status, 1);
        QCOMPARE(stopped.json()["stopped_by"].text(), "turn_around");
        QCOMPARE(stopped.err.count('\n') - stopped.err.count(": note: "), 1);

        Value firstTurn;
        for (const QByteArray& line : m_scratch.read("events.jsonl").trimmed().split('\n')) {
            const Value event = must(parseJson(line.toStdString()));
            QVERIFY(event["tick"].number() <= stopped.json()["tick"].number());
            firstTurn = firstTurn.isNull() && event["event"] == "turn_around" ? event : firstTurn;
        }
        QVERIFY(firstTurn["tick"] == stopped.json()["tick"]);
        QVERIFY(firstTurn["entity"] == stopped.json()["stopped_entity"]);
        QCOMPARE(firstTurn["value"].number(), 385.0); // A short patrol at value 6.
    }

    void aBreakThatComparesTextWithANumberIsWarnedOf()
    {
        const auto warningsFor = [](const std::string& condition) {
            return runCli({"run", "example:polis", "--for", "30s", "--break", condition}).err;
        };
        QVERIFY(warningsFor("walker.state == 1").contains("not a number"));
        QVERIFY(warningsFor("walker.home > 9999").contains("not a number"));
        QCOMPARE(warningsFor("walker.home.x > 9999"), "");
    }

    void verifyAndDiffAgreeWithTheirFiles()
    {
        QCOMPARE(runCli({"verify", "example:island", "--for", "5s"}).status, 0);
        QCOMPARE(runCli({"diff", "example:island", "example:island", "--for", "5s"}).status, 0);

        Scenario changed = must(openScenario("example:island"));
        changed.addInput(90, WalkPlayer());
        must(writeDocument(changed, m_scratch.path("changed.roam")));
        const Outcome parted = runCli(
            {"diff", "example:island", m_scratch.path("changed.roam"), "--for", "5s", "--json"});
        QCOMPARE(parted.status, 1);
        QCOMPARE(parted.json()["tick"].number(), 90.0);
        QCOMPARE(parted.json()["entity"].text(), "player");
        QCOMPARE(parted.json()["field"].text(), "speed_mps");
    }

    void noOutputReplacesTheMap()
    {
        const std::string map = m_scratch.write("map.txt", "HH\nHH\n==\n");
        for (const auto& [command, option] : {std::pair("run", "--events"), {"sweep", "--out"}}) {
            const Outcome outcome = runCli({command, map, "--for", "1s", option, map});
            ROAM_CONTAINS(outcome.err, "which is an input");
            QCOMPARE(m_scratch.read("map.txt"), "HH\nHH\n==\n");
        }
    }

    void noOutputReplacesAPipe_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("run|example:speed-lab|--for|1s|--events") << "pipe.jsonl";
        QTest::newRow("sweep|example:speed-lab|--for|1s|--out") << "pipe.csv";
        QTest::newRow("sweep|example:speed-lab|--for|1s|--save") << "pipe.experiment";
        for (const char* name : {"pipe.roam", "pipe.roamdb", "pipe.tmx", "pipe.txt"}) {
            QTest::addRow("convert|example:speed-lab #%s", name) << name;
        }
    }
    void noOutputReplacesAPipe()
    {
        QFETCH(const QString, name);
        const std::string pipe = m_scratch.path(name);
        QCOMPARE(mkfifo(pipe.c_str(), 0600), 0);
        std::vector<std::string> words =
            wordsOf(QString(QTest::currentDataTag()).section(" #", 0, 0));
        words.push_back(pipe);
        ROAM_CONTAINS(runCli(words).err, "not a file");
        QVERIFY(std::filesystem::is_fifo(pipe));
    }

    void namingEveryModuleChangesNoHash()
    {
        const std::string map = dataFile("tiled/everything.tmx");
        const Value hash = runCli({"run", map, "--for=1s", "--json"}).json()["hash"];
        QVERIFY(!hash.isNull());
        QVERIFY(runCli({"run", map, "--for=1s", "--json", "--modules=city,sail,fauna"})
                    .json()["hash"] == hash);
    }

    void aNameCannotBreakALine()
    {
        const std::string map = m_scratch.write(
            "name.roam",
            R"({"format": "roamscope", "version": 1, "map": "chart", "name": "a\nb"})");
        ROAM_CONTAINS(runCli({"info", map}).out, "name: a b\n");
    }

    void infoListsTheFiveLayers()
    {
        const Value info = runCli({"info", "example:island", "--json"}).json();
        QStringList layers;
        for (const Value& layer : *info["layers"].as<Value::List>()) {
            layers << asQString(layer["name"].text() + " " + layer["chunk_size"].text());
        }
        QCOMPARE(layers.join(", "), "land 512, resource 64, building 256, roof 512, effect 128");
        QCOMPARE(info["modules"].as<Value::Record>()->size(), 4U);
    }

    void everyCommandHasHelpWithAnExample()
    {
        const QString commands =
            runCli({"--help"}).out.section("Subcommands:", 1).section("Example", 0, 0);
        int count = 0;
        for (const auto& match : QRegularExpression(R"(\n  (\S+))").globalMatch(commands)) {
            const Outcome help = runCli({match.captured(1).toStdString(), "--help"});
            QCOMPARE(help.status, 0);
            ROAM_CONTAINS(help.out, "Example:\n  roamscope-cli " + match.captured(1));
            ++count;
        }
        QVERIFY(count >= 6);
    }

    void aFailureIsOneLineAndAStatus_data()
    {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        QTest::newRow("roamscope-cli") << 2 << "--help";
        QTest::newRow("roamscope-cli|rnu") << 2 << "unknown command \"rnu\"";
        QTest::newRow("roamscope-cli|run|example:island") << 2 << "--for is required";
        QTest::newRow("roamscope-cli|run|example:island|--for|1s|--seed|x")
            << 2 << "not a whole number";
        QTest::newRow("roamscope-cli|run|nowhere.roam|--for|1s")
            << 1 << "nowhere.roam: no such file";
        QTest::newRow("roamscope-cli|info|/") << 1 << "/: this is a folder";
        QTest::newRow("roamscope-cli|info|example:iland") << 1 << "did you mean \"island\"";
        QTest::newRow("roamscope-cli|run|example:brest-race|--for|2d") << 1 << "there is no city";
        QTest::newRow("roamscope-cli|run|example:island|--for|1s|--modules|city,boats")
            << 1 << "\"boats\"";
        QTest::newRow("roamscope-cli|run|example:island|--for|1s|--break|house.wter < 1")
            << 1 << "water_carrier";
        QTest::newRow("roamscope-cli|run|example:island|--for|1s|--events|/no/e.jsonl")
            << 1 << "/no/e.jsonl: cannot be written";
        QTest::newRow("roamscope-cli|sweep|example:island|--for|1s|--save|myexperiment")
            << 2 << "must end in .experiment";
        QTest::newRow("roamscope-cli|sweep|example:island|--for|1s|--restart")
            << 2 << "--restart: it goes with";
        QTest::newRow("roamscope-cli|advise|example:polis|--add|fountain|--out|/no/x.png")
            << 1 << "must end in .roam";
        QTest::newRow("roamscope-cli|sweep|example:polis|--for|1s|--extract|1|--out|/no/x")
            << 1 << "must end in .roam";
        QTest::newRow("roamscope|--wrong") << 2 << "wrong";
        QTest::newRow("roamscope|--size|big|--screenshot|/no/x.png") << 2 << "is not WxH";
        QTest::newRow("roamscope|nowhere.roam|--screenshot|/no/x.png")
            << 1 << "nowhere.roam: no such file";
        QTest::newRow("roamscope|--overlay|cover|--screenshot|/no/x.png")
            << 1 << "unknown overlay \"cover\"";
        QTest::newRow("roamscope|--screenshot|/no/x.png") << 1 << "/no/x.png: cannot be written";
    }
    void aFailureIsOneLineAndAStatus()
    {
        QFETCH(const int, status);
        QFETCH(const QString, cause);
        const QString line = QTest::currentDataTag();
        const Outcome outcome = runProgram(line.section('|', 0, 0), wordsOf(line.section('|', 1)));
        ROAM_CONTAINS(outcome.err, cause);
        QCOMPARE(outcome.status, status);
        QVERIFY2(outcome.err.count('\n') == 1, qPrintable(outcome.err));
        QCOMPARE(outcome.out, "");
    }

    void aScreenshotNeedsNoDisplay()
    {
        const Outcome outcome =
            runProgram("roamscope", {"example:brest-race", "--at", "20min", "--size", "1280x720",
                                     "--screenshot", m_scratch.path("shot.png")});
        QCOMPARE(outcome.err, "");
        QCOMPARE(outcome.status, 0);
        const QByteArray png = m_scratch.read("shot.png");
        QCOMPARE(png.mid(12, 12), QByteArray("IHDR\0\0\x05\0\0\0\x02\xd0", 12));
        QVERIFY(png.size() > 50'000); // A blank window packs into a few kilobytes.
    }
};

ROAM_TEST(TestCommands)
#include "test_commands.moc"
