#include "core/base/random.h"
#include "core/document/named_files.h"
#include "core/document/open.h"
#include "core/io/sqlite.h"
#include "core/modules/city/model/design.h"
#include "core/modules/tiled/design.h"
#include "tests/app/cli/cases.h"
#include "tests/support/built_in.h"

#include <QDir>
#include <QProcess>

#include <filesystem>

using namespace roam;
using namespace roam::test;

namespace fs = std::filesystem;

class TestNoLostWork : public QObject {
    Q_OBJECT

    const QString m_folderBefore = QDir::currentPath();
    std::optional<Scratch> m_scratch;

    static Outcome runLine(const QString& line)
    {
        const QStringList words = QProcess::splitCommand(line);
        std::vector<std::string> arguments;
        std::ranges::transform(words.mid(1), std::back_inserter(arguments), &QString::toStdString);
        return runProgram(words.front(), arguments);
    }

    /// Returns a world that is larger than SQLite's cache, with one tile of `land` far from the
    /// origin.
    static Scenario paintedWorld(Land land)
    {
        Scenario scenario = must(newTileWorld(2048, 2048, {}));
        RandomStream random{5};
        for (const Tile tile : scenario.scene.world.bounds()) {
            scenario.scene.world.roof.set(tile, static_cast<RoofId>(random.next()));
        }
        scenario.scene.world.land.set({2000, 2000}, land);
        return scenario;
    }

private Q_SLOTS:
    void init()
    {
        m_scratch.emplace();
        fs::copy(dataFile("release-1"), m_scratch->path(""));
        QVERIFY(QDir::setCurrent(asQString(m_scratch->path(""))));
    }
    void cleanup() { QDir::setCurrent(m_folderBefore); }

    void noOutputReplacesWork_data()
    {
        QTest::addColumn<QString>("file");
        const auto row = [](const char* line, const char* file) {
            QTest::addRow("%s %s", line, file) << QString(file);
        };
        row("roamscope --screenshot", "world.roam");
        row("roamscope export.tmx --screenshot", "export.roamscope.png");
        row("roamscope-cli run world.roam --for 1s --events", "boat.pol");
        row("roamscope-cli run example:polis --for 1s --events", "generated.roamdb");
        row("roamscope-cli run example:polis --for 1s --events", "layout.txt");
        row("roamscope-cli sweep chart.roam --for 1s --out", "wind.grb2");
        row("roamscope-cli sweep example:polis --for 1s --out", "speeds.experiment");
        row("roamscope-cli sweep layout.roam --for 1s --extract 1 --out", "layout.roam");
        row("roamscope-cli merge speeds-1.shard speeds-2.shard --out", "export.tmj");
        row("roamscope-cli convert layout.txt", "layout.txt");
    }
    void noOutputReplacesWork()
    {
        QFETCH(const QString, file);
        const QByteArray before = m_scratch->read(file);
        const Outcome outcome = runLine(QTest::currentDataTag());
        QCOMPARE(outcome.status, 1);
        ROAM_CONTAINS(outcome.err, "it would replace");
        QCOMPARE(m_scratch->read(file), before);
    }

    void scarceMemoryGivesAResultOrAnErrorLine_data()
    {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<QString>("error");
        QTest::newRow("too many threads")
            << "sweep example:polis --for 1t --vary map.seed=1..1000 --threads 1000 --no-problems"
            << "";
        QTest::newRow("too large a file")
            << "wind /dev/zero --at 45,-20 --time 2026-01-01" << "roamscope-cli: out of memory\n";
    }

    void scarceMemoryGivesAResultOrAnErrorLine()
    {
#ifdef __SANITIZE_ADDRESS__
        QSKIP("the sanitizer needs more address space than this");
#endif
        QFETCH(QString, arguments);
        QFETCH(QString, error);
        QProcess shell;
        // With one arena, the address space that threads take does not depend on their timing.
        shell.start("sh", {"-c", "ulimit -v 600000; MALLOC_ARENA_MAX=1 exec \"$0\" " + arguments,
                           QCoreApplication::applicationDirPath() + "/roamscope-cli"});
        QVERIFY(shell.waitForFinished(-1));
        QCOMPARE(shell.exitStatus(), QProcess::NormalExit);
        QCOMPARE(shell.readAllStandardError(), error);
        QCOMPARE(shell.exitCode(), error.isEmpty() ? 0 : 1);
    }

    void aPolarIsNotReplacedByLayoutText()
    {
        fs::copy("boat.pol", "boat.csv");
        ROAM_CONTAINS(runLine("roamscope-cli convert layout.txt boat.csv").err,
                      "which is a boat's polar");
    }

    void anOutputReplacesItsOwnKind()
    {
        for (const char* line : {"roamscope-cli sweep speeds.experiment --out runs.csv",
                                 "roamscope-cli sweep speeds.experiment --shard 1/2 --out 1.shard",
                                 "roamscope-cli sweep speeds.experiment --save speeds.experiment",
                                 "roamscope-cli run world.roam --for 1s --events events.json",
                                 "roamscope-cli convert layout.txt out.csv"}) {
            QCOMPARE(runLine(line).status, 0);
            QCOMPARE(runLine(line).status, 0);
        }
    }

    void layoutTextKeepsItsComments()
    {
        m_scratch->write(
            "n.txt", "My Northern Block\n# from the forum\n# 1 = fountain\nHH..11...\nHH..11...\n"
                     "# the main road\n=========\n.........\n.........\n# the end\n");
        QCOMPARE(runLine("roamscope-cli advise n.txt --add maintenance_office --out n.txt").status,
                 0);
        const QString text = m_scratch->read("n.txt");
        QVERIFY2(text.startsWith("My Northern Block\n# from the forum\n# 1 = fountain\n"),
                 qPrintable(text));
        ROAM_CONTAINS(text, "# the main road\n====");
        QVERIFY(text.endsWith("# the end\n"));
        QCOMPARE(must(openScenario("n.txt")).scene.design<city::Design>().buildings.size(), 3U);
    }

    void anOpenDatabaseOutlivesItsFile()
    {
        must(saveScenario(paintedWorld(Land::Sand), "open.roamdb"));
        must(saveScenario(must(newTileWorld(8, 8, {})), "other.roamdb"));
        QVERIFY(fs::file_size("open.roamdb") > 4 << 20);
        const Scenario open = must(openScenario("open.roamdb"));
        m_scratch->write("open.roamdb", m_scratch->read("other.roamdb")); // In place, as cp does.
        must(saveScenario(open, "open.roamdb"));
        const World saved = must(openScenario("open.roamdb")).scene.world;
        QVERIFY(saved.land.at({2000, 2000}) == Land::Sand);
        QCOMPARE(saved.roof.at({1500, 77}),
                 paintedWorld(Land::Sand).scene.world.roof.at({1500, 77}));
    }

    void anotherClientsLogIsReadAndNotLeftBehind()
    {
        const sqlite::Database client = must(sqlite::Database::openToWrite("generated.roamdb"));
        must(client.run("PRAGMA journal_mode = WAL"));
        must(client.run("UPDATE document SET json = json_set(json, '$.name', 'From the log')"));
        Scenario scenario = must(openScenario("generated.roamdb"));
        QCOMPARE(scenario.scene.name, "From the log");

        scenario.scene.name = "Saved";
        must(saveScenario(scenario, "generated.roamdb"));
        QVERIFY(!fs::exists("generated.roamdb-wal"));
        QCOMPARE(must(openScenario("generated.roamdb")).scene.name, "Saved");
    }

    void relativePathsSurviveLinks()
    {
        fs::create_directories("deep/down/here");
        fs::create_symlink("../world.roam", "deep/link.roam");
        fs::create_directory_symlink("deep/down/here", "shortcut");
        fs::create_directory_symlink("../..", "deep/down/top");
        const Scenario linked = must(openScenario("deep/link.roam"));
        must(saveScenario(linked, "shortcut/saved.roam"));
        must(saveScenario(linked, "deep/link.roam"));
        for (const char* file :
             {"shortcut/saved.roam", "deep/down/here/saved.roam", "world.roam"}) {
            QVERIFY(fs::equivalent(dataFilesOf(must(openScenario(file))).front(), "boat.pol"));
        }

        fs::copy(caseFile("tiled"), "deep/art");
        m_scratch->write(
            "deep/down/here/map.tmx",
            m_scratch->read("deep/art/props.tmx").replace("four.png", "../../art/four.png"));
        const Scenario tiled = must(openScenario("shortcut/map.tmx"));
        QVERIFY(fs::equivalent(*tiled::designOf(tiled.scene)->map->imagePaths().begin(),
                               "deep/art/four.png"));
    }

    void aPackedExperimentRunsAnywhere()
    {
        fs::create_directory("maps");
        must(saveScenario(must(openScenario("chart.roam")), "maps/race.roam"));
        const QString sweep =
            "roamscope-cli sweep maps/race.roam --for 1h --vary sail.race.polar_file=boat.pol ";
        const Outcome here = runLine(sweep);
        QVERIFY2(here.status == 0, qPrintable(here.err));
        QCOMPARE(runLine(sweep + "--pack pack").status, 0);
        ROAM_CONTAINS(runLine(sweep + "--pack pack").err, "not empty");

        fs::rename("pack", "maps/moved");
        fs::remove("wind.grb2");
        fs::remove("boat.pol");
        QCOMPARE(runLine("roamscope-cli sweep maps/moved/sweep.experiment").out, here.out);
    }
};

ROAM_TEST(TestNoLostWork)
#include "test_no_lost_work.moc"
