#include "app/editor/session.h"
#include "app/editor/time/playback.h"
#include "core/modules/city/zeus/calendar.h"
#include "tests/app/desktop/driver.h"
#include "tests/support/run_cli.h"

#include <QClipboard>
#include <QGuiApplication>

#include <set>

using namespace roam;
using namespace roam::test;

/// The walker debugger's journey, in one window: each step builds on the one before.
class TestWalkerDebugger : public QObject {
    Q_OBJECT

    std::optional<Driver> m_user;
    Scratch m_scratch;

    void setSpeedValue(int value)
    {
        m_user->enter("city.building.speed_value", QString::number(value));
        m_user->click("tool.inspect");
    }

    void playToBreakpoint()
    {
        m_user->press(Qt::Key_F5);
        QVERIFY(Driver::waitUntil([&] { return !m_user->session().playback().isPlaying(); }));
        m_user->settle();
    }

private Q_SLOTS:
    void initTestCase()
    {
        Driver& user = m_user.emplace();
        user.newMap("city");
        user.build("road", {40, 64}, Tile{95, 64});
        user.build("watchpost", {39, 62});
        user.press(Qt::Key_Period, 31 + 50);
    }
    void cleanupTestCase() { m_user.reset(); }

    void aClickOnAWalkerShowsItsState()
    {
        // It came out on the city's frame 31, which was its own frame 1.
        Driver& user = *m_user;
        user.clickEntity("walker:39,62,1");
        QCOMPARE(user.text("inspector.title"), "Watchman");
        QCOMPARE(user.field("Home"), "39, 62");
        QCOMPARE(user.field("State"), "patrolling");
        QCOMPARE(user.field("Frame"), "51");
        QCOMPARE(user.field("Picture"), "3");
        QCOMPARE(user.field("Subdivision"), "6");
        QCOMPARE(user.field("Budget"), QString::number(3840 - 51 * 6));
        QCOMPARE(user.field("Way home"), "3 tiles");
        ROAM_CONTAINS(user.text("inspector.links"), "watchpost at 39, 62");
    }

    void fiftyOneFramesAreTwoDays()
    {
        Driver& user = *m_user;
        user.clickAt(user.positionIn("speed", {0.02, 0.5}));
        QCOMPARE(user.text("speedLabel"), "10 %");
        QCOMPARE(user.text("speedDetail"), "2 frames/s");
        QCOMPARE(user.text("clock"), "Year 1, month 1, day 4");
        user.press(Qt::Key_Period, 51);
        QCOMPARE(user.text("clock"), "Year 1, month 1, day 6");
        QCOMPARE(user.field("Frame"), "102");
    }

    void speedValueSevenSkipsThreeSubdivisions()
    {
        Driver& user = *m_user;
        setSpeedValue(7);
        QCOMPARE(user.field("Frame"), "102");
        const int x = user.field("X").toInt();
        std::set<int> shown;
        for (int frame = 0; frame < 12; ++frame) {
            user.press(Qt::Key_Period);
            shown.insert(user.field("Subdivision").toInt());
        }
        QCOMPARE(user.field("X").toInt(), x + 1);
        QCOMPARE(shown, (std::set{1, 2, 3, 5, 6, 7, 8, 10, 11, 12, 13, 15}));

        QVERIFY(!user.plot("occupancy").series.empty());
        for (const Series& series : user.plot("occupancy").series) {
            QCOMPARE(series.points.size(), 15U);
            for (const Point bar : series.points) {
                QCOMPARE(bar.y > 0, shown.contains(static_cast<int>(bar.x)));
            }
        }

        // Close up, the road shows the same, and numbers the subdivisions that were skipped.
        user.press(Qt::Key_C);
        user.press(Qt::CTRL | Qt::Key_Equal, 7);
        std::set<int> markedAsEmpty;
        for (const Label& label : user.drawn().labels) {
            if (const int number = asQString(label.text).toInt(); number > 0) {
                markedAsEmpty.insert(number);
            }
        }
        user.takeScreenshot("debugger-subdivisions");
        QCOMPARE(markedAsEmpty, (std::set{4, 9, 14}));
        user.press(Qt::CTRL | Qt::Key_0);
    }

    void aBreakOnTurnAroundStopsOnFrame641()
    {
        Driver& user = *m_user;
        setSpeedValue(6);
        user.showTab("Breakpoints");
        user.enter("breakpoints.entry", "turn_around");
        QCOMPARE(user.rows("breakpoints.list"), QStringList{"turn_around"});
        user.click("tool.inspect");
        user.press(Qt::Key_BracketRight, 9);
        playToBreakpoint();
        QCOMPARE(user.field("Frame"), "641");
        QCOMPARE(user.field("Tiles"), "44");
        ROAM_CONTAINS(user.text("notice"), "turns round (frame: 641)");

        const QString hash = user.hash();
        user.press(Qt::Key_Comma);
        QCOMPARE(user.field("Frame"), "640");
        QVERIFY(user.hash() != hash);
        user.press(Qt::Key_Period);
        QCOMPARE(user.hash(), hash);
    }

    void aPinnedRunIsAGhostAndTheFirstDifferenceIsNamed()
    {
        Driver& user = *m_user;
        const Tick cursor = user.tick();
        user.click("time.pin");
        setSpeedValue(11);
        QCOMPARE(user.tick(), cursor);
        QCOMPARE(user.text("inspector.title"), "Watchman");

        user.press(Qt::Key_Home);
        playToBreakpoint();
        QCOMPARE(user.field("Frame"), "351");
        QCOMPARE(user.field("Tiles"), "42");
        std::vector<Sprite> walkers = user.drawn().sprites;
        std::erase_if(walkers,
                      [](const Sprite& sprite) { return sprite.figure != Figure::Walker; });
        QCOMPARE(walkers.size(), 2U);
        QVERIFY(walkers[0].opacity == 1 && walkers[1].opacity < 1);
        ROAM_NEAR(walkers[1].at.x, 40.5 + 351 / 15.0, 1e-9);
        QVERIFY(std::ranges::any_of(user.plot("occupancy").series, &Series::dashed));
        user.takeScreenshot("debugger-pinned");

        user.click("time.firstDifference");
        QCOMPARE(user.text("notice"),
                 "Frame 31: walker:39,62,1.subdivision is 1 in the pinned run and 2 in this one");
        QCOMPARE(user.tick(), 31 * zeus::ticksPerFrame);
    }

    void theCommandLineReplaysItToTheSameHash()
    {
        Driver& user = *m_user;
        playToBreakpoint();
        const std::string path = m_scratch.path("debugged.roam");
        user.whenAskedForFile(path);
        user.press(Qt::CTRL | Qt::Key_S);
        user.chooseFromMenu({"Time", "Copy the command that replays this moment"});
        const QString duration = QGuiApplication::clipboard()->text().section(' ', -1);
        QCOMPARE(duration, QString("%1t").arg((30 + 351) * zeus::ticksPerFrame));

        for (const Outcome& replay :
             {runCli({"run", path, "--for", duration.toStdString(), "--json"}),
              runCli({"run", path, "--for", "1y", "--break", "turn_around", "--json"})}) {
            QCOMPARE(asQString(replay.json()["hash"].text()), user.hash());
        }
        user.whenAskedForFile(path);
        user.press(Qt::CTRL | Qt::Key_O);
        QCOMPARE(user.rows("breakpoints.list"), QStringList{"turn_around"});
    }
};

ROAM_TEST(TestWalkerDebugger)
#include "test_walker_debugger.moc"
