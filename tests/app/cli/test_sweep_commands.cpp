#include "core/document/open.h"
#include "core/io/files.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/random_edits.h"
#include "tests/support/run_cli.h"
#include "tests/support/test.h"

#include <QDir>
#include <QProcess>

#include <csignal>

using namespace roam;
using namespace roam::test;

namespace {

using Words = std::vector<std::string>;

Words operator+(Words words, const Words& more)
{
    words.insert(words.end(), more.begin(), more.end());
    return words;
}

/// Returns the error line of a command that must fail without printing a result.
QString refusalOf(const Words& words, int status = 1)
{
    const Outcome outcome = runCli(words);
    const bool isRefusal =
        outcome.status == status && outcome.out.isEmpty() && outcome.err.count('\n') == 1;
    return isRefusal ? outcome.err : QStringLiteral("(not refused: %1)").arg(outcome.status);
}

} // namespace

class TestSweepCommands : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::string m_experiment =
        m_scratch.write("twelve.experiment",
                        QByteArray::fromStdString(
                            must(readFile(dataFile("experiments/twelve.experiment"), mebibyte))));

    std::string shard(const QString& share, const QString& name, const Words& more = {})
    {
        runCli(Words{"sweep", m_experiment, "--shard", share.toStdString(), "--out",
                     m_scratch.path(name)} +
               more);
        return m_scratch.path(name);
    }

private Q_SLOTS:
    void printsATidyRowForEachRunWithTheFiguresOfRun()
    {
        const Outcome outcome =
            runCli({"sweep", "example:polis", "--for", "1mo", "--vary", "seed=5..6"});
        QCOMPARE(outcome.err, "");
        QVERIFY(outcome.out.startsWith("run,map.seed,city.frame,"));
        const QList<CsvRow> rows = csvRows(outcome.out);
        QCOMPARE(rows.size(), 2);
        for (const CsvRow& row : rows) {
            const Value run = runCli({"run", "example:polis", "--for", "1mo", "--json", "--seed",
                                      row["map.seed"].toStdString()})
                                  .json();
            QCOMPARE(row["hash"], asQString(run["hash"].text()));
            QCOMPARE(row["city.houses_served.healer"],
                     asQString(run["city"]["houses_served"]["healer"].text()));
        }
    }

    void givesTheSameBytesForAnyShardsOrThreads()
    {
        const QString whole = runCli({"sweep", m_experiment, "--threads", "1"}).out;
        ROAM_CONTAINS(whole, "\n1,4,'=1+1,1,");
        ROAM_CONTAINS(whole, "\n12,9,\"Île, \"\"la\"\"\nbelle\",3,");
        QCOMPARE(runCli({"sweep", m_experiment, "--threads", "5"}).out, whole);
        for (const int count : {1, 2, 5, 13}) {
            Words merge{"merge"};
            for (int number = count; number >= 1; --number) {
                merge.push_back(shard(QString("%1/%2").arg(number).arg(count),
                                      QString("%1.shard").arg(number),
                                      {"--threads", std::to_string(number)}));
            }
            QCOMPARE(runCli(merge).out, whole);
            QCOMPARE(runCli(merge + Words{"--out", m_scratch.path("all.csv")}).status, 0);
            QCOMPARE(m_scratch.read("all.csv"), whole.toUtf8());
        }
        QCOMPARE(runCli({"sweep", m_experiment, "--shard", "2/13"}).out.toUtf8(),
                 m_scratch.read("2.shard"));
    }

    void mergeRefusesBadShardsByName()
    {
        const std::string one = shard("1/3", "one");
        const std::string two = shard("2/3", "two");
        const std::string three = shard("3/3", "three");
        const QByteArray bytes = m_scratch.read("two");
        const auto withSecond = [&](const std::string& path) {
            return refusalOf({"merge", path, one, three, "--out", m_scratch.path("no.csv")});
        };
        const auto withBytes = [&](const QByteArray& changed) {
            return withSecond(m_scratch.write("bad", changed));
        };
        ROAM_CONTAINS(refusalOf({"merge", one, three}), "shard 2/3 is missing");
        ROAM_CONTAINS(refusalOf({"merge", two}), "shards 1/3, 3/3 are missing");
        ROAM_CONTAINS(refusalOf({"merge", one, two, three, m_scratch.write("copy", bytes)}),
                      "copy: shard 2/3 is given twice: it is also in " + two);
        ROAM_CONTAINS(withSecond(shard("2/3", "longer", {"--for", "9s"})),
                      "longer: shard 2/3 is foreign: it is of another experiment or map");
        ROAM_CONTAINS(withSecond(shard("2/4", "quarter")), "quarter: shard 2/4 is foreign");
        ROAM_CONTAINS(withSecond(m_experiment), "twelve.experiment: not a Roamscope shard");
        ROAM_CONTAINS(withBytes(QByteArray(bytes).replace("\"release\": \"", "\"release\": \"9")),
                      "bad: shard 2/3 is foreign: it was made by Roamscope 9");
        ROAM_CONTAINS(withBytes(QByteArray(bytes).replace("\n[5,", "\n[4,")),
                      "bad: line 3: shard 2/3 is damaged: expected run 5");
        ROAM_CONTAINS(withBytes(bytes + bytes),
                      "bad: line 6: shard 2/3 goes on after its last run");
        ROAM_CONTAINS(withBytes(bytes.left(bytes.indexOf("[11,"))),
                      "bad: shard 2/3 is cut off: it has 3 of its 4 runs");
        for (qsizetype size = 0; size < bytes.size() - 1; size += size < 3 ? 1 : 37) {
            ROAM_CONTAINS(withBytes(bytes.left(size)), " is cut off");
        }
        QVERIFY(!QFile::exists(asQString(m_scratch.path("no.csv"))));

        ROAM_CONTAINS(refusalOf({"merge", one, two, three, "--out", two}), "which is an input");
        const std::string mailed =
            m_scratch.write("mailed", "\xef\xbb\xbf" + QByteArray(bytes).replace("\n", "\r\n\r\n"));
        QCOMPARE(runCli({"merge", one, mailed, three}).out, runCli({"sweep", m_experiment}).out);
    }

    void aSweepLocksItsJournalUntilItIsKilled()
    {
        // This sweep would take hours, so it cannot end before it is killed.
        const std::string out = m_scratch.path("endless.csv");
        QProcess process;
        process.start(QCoreApplication::applicationDirPath() + "/roamscope-cli",
                      {"sweep", "example:polis", "--for", "2y", "--vary", "seed=1..99999", "--out",
                       asQString(out)});
        while (!QFile::exists(asQString(out + ".part")) ||
               m_scratch.read("endless.csv.part").count('\n') < 2) {
            QVERIFY(!process.waitForFinished(10));
        }
        const Words another{"sweep", m_experiment, "--out", out};
        ROAM_CONTAINS(refusalOf(another), "endless.csv.part: another sweep is writing it");
        process.kill();
        QVERIFY(process.waitForFinished(-1));
        QVERIFY(!QFile::exists(asQString(out)));
        // As if the folder had been moved to another machine since.
        m_scratch.write("endless.csv.part.lock", "1\nroamscope-cli\nelsewhere\n");
        ROAM_CONTAINS(refusalOf(another), "it holds unfinished work of another experiment");
        QVERIFY(!QFile::exists(asQString(out + ".part.lock")));
    }

    void anUnfinishedSweepResumes()
    {
        const Words sweep{"sweep", "example:polis", "--for", "1mo", "--vary", "seed=1..50"};
        const Words toFile = sweep + Words{"--out", m_scratch.path("long.csv")};
        // A journal is a shard's heading and its first rows.
        constexpr int done = 7;
        QCOMPARE(
            runCli(sweep + Words{"--shard", "1/1", "--out", m_scratch.path("all.shard")}).status,
            0);
        QByteArray journal =
            m_scratch.read("all.shard").split('\n').first(1 + done).join('\n') + '\n';

        // An altered value shows that a finished run is not repeated. A cut-off line is ignored.
        m_scratch.write("long.csv.part", journal.replace("\n[1, 1,", "\n[1, 777,") + "[9, 9");
        ROAM_CONTAINS(refusalOf(toFile + Words{"--warm-up", "1d"}),
                      "long.csv.part: it holds unfinished work of another experiment");
        const Outcome resumed = runCli(toFile);
        QCOMPARE(resumed.status, 0);
        ROAM_CONTAINS(resumed.err, QString("resuming with %1 of 50 runs done").arg(done));
        QCOMPARE(m_scratch.read("long.csv"),
                 runCli(sweep).out.toUtf8().replace("\n1,1,", "\n1,777,"));
        QVERIFY(!QFile::exists(asQString(m_scratch.path("long.csv.part"))));
    }

    void restartDiscardsAnotherSweepsRuns()
    {
        shard("1/2", "again.csv.part");
        const Words sweep{"sweep", m_experiment, "--out", m_scratch.path("again.csv")};
        ROAM_CONTAINS(refusalOf(sweep), "--restart discards it");
        QCOMPARE(runCli(sweep + Words{"--restart"}).status, 0);
        QCOMPARE(m_scratch.read("again.csv"), runCli({"sweep", m_experiment}).out.toUtf8());
    }

    void refusesMistakesBeforeAnyRun()
    {
        // If any of these sweeps started, the test would never end.
        const Words endless{"sweep", "example:island", "--for", "80000h"};
        const Words toFile = endless + Words{"--out", m_scratch.path("never.csv")};
        ROAM_CONTAINS(refusalOf(toFile + Words{"--vary", "raduis=1..3"}),
                      "did you mean \"fauna.paging.radius\"?");
        ROAM_CONTAINS(refusalOf(toFile + Words{"--vary", "radius=3..1"}), "range 3..1 is empty");
        ROAM_CONTAINS(refusalOf(toFile + Words{"--collect", "evictons"}), "streaming.evictions");
        ROAM_CONTAINS(refusalOf(toFile + Words{"--vary", "radius"}, 2), "is not SETTING=VALUES");
        QVERIFY(!QFile::exists(asQString(m_scratch.path("never.csv.part"))));
        for (const char* share : {"0/3", "4/3", "3", "1/0", "a/b", "1.5/2"}) {
            ROAM_CONTAINS(refusalOf(endless + Words{"--shard", share}, 2), "I from 1 to N");
        }
        ROAM_CONTAINS(refusalOf(endless + Words{"--threads", "0"}), "outside 1 to");
        ROAM_CONTAINS(refusalOf(endless + Words{"--out", m_scratch.path("no/a.csv")}),
                      "cannot be written");
        ROAM_CONTAINS(refusalOf(endless + Words{"--out", m_scratch.path("")}), "is a folder");
        ROAM_CONTAINS(refusalOf({"sweep", "example:island"}, 2), "--for");
        ROAM_CONTAINS(refusalOf({"sweep", m_experiment, "--out", m_experiment}), "is an input");

        const auto withFile = [&](const char* from, const char* to) {
            return refusalOf(
                {"sweep", m_scratch.write("a.experiment",
                                          m_scratch.read("twelve.experiment").replace(from, to))});
        };
        ROAM_CONTAINS(withFile("\"version\": 1", "\"version\": 2, \"new\": 1"),
                      "a newer Roamscope");
        ROAM_CONTAINS(withFile("\"collect\"", "\"colect\""), "did you mean \"collect\"?");
        ROAM_CONTAINS(withFile("example:island", "gone.roam"), "gone.roam: no such file");
    }

    void listsNamesAndCountsRuns()
    {
        ROAM_CONTAINS(runCli({"sweep", "example:island", "--list"}).out, "Leaf size: 1 to 10000 m");
        const Value names = runCli({"sweep", m_experiment, "--list", "--json"}).json();
        const auto& settings = *names["settings"].as<Value::List>();
        const auto staffing = std::ranges::find(settings, Value("city.building.staffing"),
                                                [](const Value& each) { return each["name"]; });
        QVERIFY(staffing != settings.end());
        QCOMPARE((*staffing)["max"].number(), 100.0);
        QCOMPARE(runCli({"sweep", m_experiment, "--check", "--json"}).json()["runs"].number(),
                 12.0);
    }

    void aSavedExperimentFindsItsFilesFromAnywhere()
    {
        QVERIFY(QDir().mkpath(asQString(m_scratch.path("a/b"))));
        const std::string map = m_scratch.path("a/race.roam");
        must(saveScenario(must(openScenario("example:ocean-race")), map));
        const auto writePolar = [&](const char* knots) {
            return m_scratch.write(
                "a/even.pol", QByteArray("TWA\\TWS;0;60\n0;K;K\n180;K;K\n").replace("K", knots));
        };
        const Words flags{"sweep",     map,
                          "--for",     "1h",
                          "--vary",    "boat.polar_file=" + writePolar("6"),
                          "--collect", "boat:1.speed_kn"};
        const std::string saved = m_scratch.path("a/b/polars.experiment");
        QCOMPARE(runCli(flags + Words{"--save", saved}).status, 0);
        ROAM_CONTAINS(QString(m_scratch.read("a/b/polars.experiment")), R"("map": "../race.roam")");

        const auto fingerprintOf = [&](const char* folder) {
            return runCli({"sweep", m_scratch.path(folder) + "/b/polars.experiment", "--check",
                           "--json"})
                .json()["fingerprint"]
                .text();
        };
        const std::string before = fingerprintOf("a");
        ROAM_CONTAINS(runCli({"sweep", saved}).out, "\n1,../even.pol,6,");
        QVERIFY(QDir(asQString(m_scratch.path(""))).rename("a", "moved"));
        QCOMPARE(fingerprintOf("moved"), before);
        QVERIFY(QDir(asQString(m_scratch.path(""))).rename("moved", "a"));
        writePolar("7");
        QVERIFY(fingerprintOf("a") != before);
    }

    void anotherForecastUnderTheSameNameIsAnotherMap()
    {
        const auto fingerprintWith = [&](const char* forecast) {
            QFile::remove(asQString(m_scratch.path("wind.grb2")));
            QFile::copy(asQString(dataFile(forecast)), asQString(m_scratch.path("wind.grb2")));
            return runCli({"sweep", "example:ocean-race", "--for", "1h", "--check", "--json",
                           "--vary", "weather.file=" + m_scratch.path("wind.grb2")})
                .json()["fingerprint"];
        };
        const Value first = fingerprintWith("sailing/wind_smooth.grb2");
        QVERIFY(!first.isNull());
        QVERIFY(first != fingerprintWith("sailing/wind_greenwich.grb2"));
    }

    void coastsAreReadInSilenceOnAnyThread()
    {
        const Outcome outcome = runCli({"sweep", "example:brest-race", "--for", "2min", "--vary",
                                        "coast=crude,low,intermediate,high", "--threads", "4"});
        QCOMPARE(csvRows(outcome.out).size(), 4);
        QCOMPARE(outcome.err, "");
    }

    void anExtractedRunReachesItsRowsHash()
    {
        const std::string map = m_scratch.path("run8.roam");
        QCOMPARE(runCli({"sweep", m_experiment, "--extract", "8", "--out", map}).status, 0);
        const Value run = runCli({"run", map, "--for", "8s", "--json"}).json();
        const QString lines = runCli({"sweep", m_experiment, "--shard", "8/12"}).out;
        ROAM_CONTAINS(lines, '"' + run["hash"].text() + '"');
        ROAM_CONTAINS(refusalOf({"sweep", m_experiment, "--extract", "13", "--out", map}),
                      "the runs are 1 to 12");
    }

    void eachModuleAloneGivesItsHashInTheJointRunOfEveryExample()
    {
        for (const std::string& name : exampleNames()) {
            const Tick end = usefulLength(must(openScenario("example:" + name)));
            const Words run{"run", "example:" + name, "--json", "--for", std::to_string(end) + "t"};
            const Value joint = runCli(run).json()["module_hashes"];
            QVERIFY2(joint.as<Value::Record>() != nullptr, name.c_str());
            Value::Record apart;
            for (const Value::Member& module : *joint.as<Value::Record>()) {
                const Value alone = runCli(run + Words{"--modules", module.name}).json();
                apart.push_back({module.name, alone["module_hashes"][module.name]});
            }
            QVERIFY2(!apart.empty() && Value(apart) == joint, name.c_str());
        }
    }
};

ROAM_TEST(TestSweepCommands)
#include "test_sweep_commands.moc"
