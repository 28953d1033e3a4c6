#include "app/desktop/main_window.h"
#include "app/editor/document/document.h"
#include "app/editor/time/playback.h"
#include "core/modules/fauna/design.h"
#include "tests/app/desktop/driver.h"
#include "tests/support/herds.h"
#include "tests/support/running_program.h"

#include <QStandardPaths>

using namespace roam;
using namespace roam::test;

/// The journey "Debug my game", with the LÖVE game of probe/meadow running beside the window.
class TestDebugMyGame : public QObject {
    Q_OBJECT

    static constexpr Tick lastTick = 779; ///< Of 13 seconds.

    Scratch m_scratch;
    std::optional<Driver> m_user;
    std::optional<RunningProgram> m_game;

    const Scene& scene() { return m_user->session().document().revision().scene(); }

    void runToBreakpoint()
    {
        m_user->press(Qt::Key_Home);
        m_user->press(Qt::Key_F5);
        QVERIFY(Driver::waitUntil([&] { return !m_user->session().playback().isPlaying(); }));
        m_user->settle();
    }

    /// In the whole play.
    double popInsWithOurPaging()
    {
        m_user->click("time.followGame");
        std::ignore = Driver::waitUntil([&] { return m_user->tick() >= lastTick; });
        return m_user->snapshot()
            .run.simulation.system("fauna")
            ->summary()["pop_ins"]
            .number()
            .value();
    }

private Q_SLOTS:
    void initTestCase()
    {
        if (QStandardPaths::findExecutable("love").isEmpty() ||
            QStandardPaths::findExecutable("xvfb-run").isEmpty()) {
            QSKIP("love or xvfb-run is not installed");
        }
        const QDir probe(ROAMSCOPE_SOURCE_DIR "/probe");
        for (const QFileInfo& file : QDir(probe.filePath("meadow")).entryInfoList(QDir::Files) +
                                         probe.entryInfoList({"*.lua"})) {
            QVERIFY(QFile::copy(file.filePath(), asQString(m_scratch.path(file.fileName()))));
        }
        m_user.emplace();
    }
    void cleanupTestCase()
    {
        m_user.reset();
        m_game.reset();
    }

    void iOpenMyLevel()
    {
        Driver& user = *m_user;
        user.dropFile(m_scratch.path("meadow.tmx"));
        QCOMPARE(user.text("tiled.objectTotals"), "34 walls, 23 animals, a player");
        user.chooseBrush("fauna.deer", "deer");
        user.clickMap({10.5, 40.5});
        user.press(Qt::Key_Escape);
        QCOMPARE(herdLines(scene()).size(), 24);
    }

    void myGameMovesOnTheMapAsItRuns()
    {
        Driver& user = *m_user;
        const std::string trace = m_scratch.path("meadow.trace");
        m_game.emplace("/usr/bin/env",
                       std::vector<std::string>{"xvfb-run", "-a", "-n", "300", "timeout", "120",
                                                "love", m_scratch.path(""), "--autoplay", "13",
                                                "--trace", trace});
        QVERIFY(Driver::waitUntil(
            [&] { return QFileInfo(asQString(trace)).size() > 0 || m_game->hasEnded(); }));
        QVERIFY2(!m_game->hasEnded(), qPrintable(m_game->out() + m_game->err()));
        user.dropFile(trace);
        const Tick first = user.tick();
        QVERIFY(Driver::waitUntil([&] { return user.tick() > first + 30; }));
        QCOMPARE(user.text("speedLabel"), "In game");
        user.takeScreenshot("game-running");
        QVERIFY(Driver::waitUntil([&] { return user.tick() > 100; }));
    }

    void iBreakOnPopInAndStepBack()
    {
        Driver& user = *m_user;
        user.enter("breakpoints.entry", "pop_in");
        runToBreakpoint();
        // The wolf is 298.5 pixels ahead of a player who makes 1.5 a frame. It wakes at under 200.
        QCOMPARE(user.tick(), 66);
        user.select("wolf:1");
        QCOMPARE(user.field("Awake"), "yes");
        user.takeScreenshot("trace");

        user.click("stepUnit.Tick");
        user.press(Qt::Key_Comma);
        QCOMPARE(user.field("Awake"), "no");
        QCOMPARE(user.field("On screen"), "yes");
    }

    void iAskForTheCheapestPagingWithNoPopIn()
    {
        Driver& user = *m_user;
        QVERIFY(Driver::waitUntil([&] { return m_game->hasEnded(); }));
        QVERIFY(Driver::waitUntil(
            [&] { return user.snapshot().scene().replay->play->lastTick() >= lastTick; }));
        user.showTab("Settings");
        user.enter("fauna.paging.leaf_m", "8");
        user.enter("fauna.paging.radius", "1");
        QVERIFY(popInsWithOurPaging() > 0);

        user.enter("fauna.game.think_us", "40");
        ROAM_CONTAINS(user.text("advisor.status"), "40 µs for a think");
        user.click("advisor.tune");
        QVERIFY(Driver::waitUntil(
            [&] { return user.window().findChild<QWidget*>("advisor.apply1") != nullptr; }));
        user.takeScreenshot("tuning");
        ROAM_CONTAINS(user.text("advisor.status"), "Your game had");
        user.click("advisor.apply1");
        QCOMPARE(popInsWithOurPaging(), 0);
        QCOMPARE(scene().design<fauna::Design>().costs.thinkUs, 40);
    }

    void iEditTheLevelAndMyHerdsStay()
    {
        const QStringList herds = herdLines(scene());
        QCOMPARE(scene().world.land.at({28, 35}), Land::Rock);
        m_scratch.write(
            "meadow.tmx",
            m_scratch.read("meadow.tmx").replace(R"(x="448" y="560")", R"(x="480" y="560")"));
        QVERIFY(Driver::waitUntil([&] { return scene().world.land.at({30, 35}) == Land::Rock; }));
        QCOMPARE(scene().world.land.at({28, 35}), Land::Grass);
        QCOMPARE(herdLines(scene()), herds);
        QVERIFY(scene().replay);
    }
};

ROAM_TEST(TestDebugMyGame)
#include "test_debug_my_game.moc"
