#include "core/document/named_files.h"
#include "core/io/files.h"
#include "tests/core/modules/trace/played.h"
#include "tests/support/run_cli.h"

using namespace roam;
using namespace roam::test;

class TestTraceCommands : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::string m_play = frozenFile("play.trace");

private Q_SLOTS:
    void runStopsAtABreakpoint_data()
    {
        QTest::addColumn<int>("tick");
        QTest::addColumn<QString>("entity");
        QTest::newRow("pop_in") << 135 << "wolf:7";
        QTest::newRow("pop_out of wolf") << 540 << "wolf:7";
        QTest::newRow("chunk_load") << 135 << "none";
        QTest::newRow("howl of wolf:7") << 180 << "wolf:7";
        QTest::newRow("wolf.hp < 3") << 240 << "wolf:7";
        QTest::newRow("wolf.state changes") << 180 << "wolf:7";
        QTest::newRow("wolf.on_screen == 1") << 120 << "wolf:7";
        QTest::newRow("wolf.player_distance <= 50") << 180 << "wolf:7";
        QTest::newRow("player.x > 240") << 300 << "player:1";
        QTest::newRow("wolf enters 16,10 17,11") << 180 << "wolf:7";
        QTest::newRow("trace.awake >= 2") << 135 << "none";
    }
    void runStopsAtABreakpoint()
    {
        QFETCH(const int, tick);
        QFETCH(const QString, entity);
        const Outcome run =
            runCli({"run", m_play, "--for", "1min", "--break", QTest::currentDataTag(), "--json"});
        QVERIFY2(run.json()["tick"] == Value(tick), qPrintable(run.out + run.err));
        QCOMPARE(run.status, 1);
        QCOMPARE(asQString(run.json()["stopped_entity"].text()), entity);
    }

    void aDocumentRefersToItsTrace()
    {
        const std::string play =
            m_scratch.write("a.jsonl", must(readFile(m_play, mebibyte)).append("oops\n").c_str());
        const Outcome direct = runCli({"run", play, "--for", "5s", "--json"});
        QCOMPARE(direct.err.count("is skipped"), 1);
        for (const char* name : {"a.roam", "a.roamdb"}) {
            QCOMPARE(runCli({"convert", play, m_scratch.path(name)}).status, 0);
            const Outcome saved = runCli({"run", m_scratch.path(name), "--for", "5s", "--json"});
            QCOMPARE(saved.out, direct.out);
            QCOMPARE(saved.err.count("is skipped"), 1);
            QCOMPARE(dataFilesOf(must(openScenario(m_scratch.path(name)))).size(), 1U);
        }
        QVERIFY(m_scratch.read("a.roam").contains("\"a.jsonl\""));
    }

    void aDocumentOpensWithoutItsTraceAndWaitsForTheGame()
    {
        const QByteArray bytes = must(readFile(m_play, mebibyte)).c_str();
        const std::string play = m_scratch.write("w.trace", bytes);
        const std::string saved = m_scratch.path("w.roam");
        QCOMPARE(runCli({"convert", play, saved}).status, 0);
        for (const bool isGone : {false, true}) {
            m_scratch.write("w.trace", "");
            QVERIFY(!isGone || QFile::remove(asQString(play)));
            ROAM_CONTAINS(runCli({"check", saved}).out, "w.trace");
            const std::vector<std::string> run{"run", saved, "--for", "9s", "--break", "pop_in"};
            ROAM_CONTAINS(runCli(run).err, "the trace has no rows");
            QCOMPARE(runCli({"run", saved, "--trace", m_play, "--for", "9s"}).status, 0);

            const Scene scene = must(openScenario(saved)).scene;
            QVERIFY(must(scene.replay->play->readOn()) == nullptr);
            m_scratch.write("w.trace", bytes);
            QVERIFY(must(scene.replay->play->readOn())->lastTick() >= 300);
        }
    }

    void aBreakpointThatCannotFireIsRefused()
    {
        const auto run = [&](const QByteArrayList& rows) {
            return runCli({"run", m_scratch.write("n.trace", traceOf(rows)), "--for", "1min",
                           "--break", "pop_in"});
        };
        ROAM_CONTAINS(run({"{`t`: 0, `id`: `a`, `x`: 1, `y`: 1}"}).err, "has no camera");
        ROAM_CONTAINS(run({"{`t`: 86400, `camera`: [0, 0, 9, 9]}"}).err, "first row");
    }

    void anEventCanBeAwaitedBeforeTheGameHasWrittenIt()
    {
        const auto run = [&](const char* condition) {
            return runCli({"run", m_play, "--for", "1min", "--break", condition, "--json"});
        };
        ROAM_CONTAINS(run("assert_failed").err, "event assert_failed");
        QCOMPARE(run("event assert_failed").status, 0);
        QCOMPARE(run("event assert_failed or event howl of wolf").json()["tick"], Value(180));
    }

    void aGamesKindComesBeforeOursOfThatName()
    {
        const std::string play = m_scratch.write(
            "k.trace", traceOf({"{`t`: 0, `id`: `a`, `kind`: `animal`, `x`: 1, `y`: 1, `hp`: 5}",
                                "{`t`: 1, `id`: `a`, `hp`: 0}"}));
        const Outcome run = runCli({"run", "example:island", "--trace", play, "--for", "5s",
                                    "--break", "animal.hp < 1", "--json"});
        QCOMPARE(run.json()["tick"], Value(60));
    }

    void breakpointsKeepTheirPlaceWhenTheGroundGrowsToTheLeft()
    {
        QByteArrayList rows{"{`t`: 0, `id`: `wolf`, `kind`: `wolf`, `x`: 1, `y`: 1}",
                            "{`t`: 1, `id`: `wolf`, `x`: 6}"};
        Scenario scenario = must(openScenario(m_scratch.write("g.trace", traceOf(rows))));
        scenario.breakpoints = {{"wolf enters 5,0 7,3"}};
        must(saveScenario(scenario, m_scratch.path("g.roam")));
        m_scratch.write("g.trace", traceOf(rows << "{`t`: 2, `id`: `wolf`, `x`: -3}"));

        scenario = must(openScenario(m_scratch.path("g.roam")));
        QVERIFY(scenario.scene.replay->origin.x > 3);
        const Outcome run = runCli({"run", m_scratch.path("g.roam"), "--for", "5s", "--break",
                                    scenario.breakpoints.at(0).condition, "--json"});
        QCOMPARE(run.json()["tick"], Value(60));
    }

    void aTraceIsNeverOverwritten()
    {
        for (const QByteArray& bytes : {traceOf({}), QByteArray("t,id,x,y\n0,a,1,1\n")}) {
            for (const char* name : {"b.jsonl", "b.csv", "b.trace", "b.roam"}) {
                const std::string play = m_scratch.write(name, bytes);
                QCOMPARE(runCli({"run", m_play, "--for", "1s", "--events", play}).status, 1);
                QCOMPARE(runCli({"convert", m_play, play}).status, 1);
                QCOMPARE(m_scratch.read(name), bytes);
            }
        }
    }

    void everyViewDrawsAndDescribes()
    {
        Simulation simulation(must(openScenario(m_play)));
        simulation.runTo(180);
        const Scene& scene = simulation.scene();
        const Module& module = *modulesOf(scene).front();
        const EntityId wolf = must(parseEntity("wolf:7", scene));
        const ViewContext context{scene, *simulation.system("trace"), 180, nullptr, wolf};
        for (const Overlay& overlay : module.overlays(scene)) {
            DrawList list;
            overlay.draw(context, {scene.world.bounds().box(), 16}, list);
            QVERIFY2(!list.markers.empty() || !list.labels.empty() ||
                         !list.batches.at(0).shapes.empty(),
                     overlay.id.c_str());
        }
        QCOMPARE(module.plots(scene).back().build(context).table->rows.size(), 3U);
        const Message answer = explanationOf(*describe(simulation, wolf));
        ROAM_CONTAINS(answer, "It is awake and on screen. It popped in at 0:02");
        ROAM_CONTAINS(answer, "The player is 50 away");
        QVERIFY(!describe(simulation, {wolf.kind, {8}}));
    }
};

ROAM_TEST(TestTraceCommands)
#include "test_trace_commands.moc"
