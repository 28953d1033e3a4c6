#include "app/desktop/experiments/experiment_window.h"
#include "app/desktop/main_window.h"
#include "app/editor/quick/timeline_item.h"
#include "app/editor/time/clock_model.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/snapshot.h"
#include "core/registry/built_in_registry.h"
#include "tests/app/desktop/driver.h"
#include "tests/support/run_cli.h"

using namespace roam;
using namespace roam::test;

/// A module that `app` has never heard of gets the whole debugger. Each step builds on the last.
class TestNewModule : public QObject {
    Q_OBJECT

    std::optional<Driver> m_user;
    Scratch m_scratch;

    static Outcome runWithTide(const std::vector<std::string>& arguments)
    {
        return runProgram("roamscope-cli-with-tide", arguments);
    }

    void playToBreakpoint()
    {
        m_user->click("tool.inspect");
        m_user->press(Qt::Key_F5);
        QVERIFY(m_user->waitUntil([&] { return !m_user->session().playback().isPlaying(); }));
        m_user->settle();
    }

private Q_SLOTS:
    void initTestCase() { m_user.emplace("example:speed-lab").newMap("city"); }
    void cleanupTestCase() { m_user.reset(); }

    void theSettingsOfferIt()
    {
        Driver& user = *m_user;
        user.showTab("Settings");
        user.click("modules.Add tide");
        QVERIFY(user.snapshot().scene().hasModule("tide"));
    }

    void aClickInspectsItsEntity()
    {
        Driver& user = *m_user;
        user.clickEntity("gauge:1");
        QCOMPARE(user.text("inspector.title"), "Tide gauge");
        ROAM_CONTAINS(user.explanation(), "rises by 10 cm a second");
        QCOMPARE(user.field("Rising"), "yes");
    }

    void breakpointsTakeItsEventsAndFields()
    {
        Driver& user = *m_user;
        user.showTab("Breakpoints");
        user.enter("breakpoints.entry", "gauge.level_cm == 70");
        user.enter("breakpoints.entry", "high_water");
        user.click("tool.inspect");
        user.press(Qt::Key_BracketRight, 9);
        playToBreakpoint();
        QCOMPARE(user.tick(), 7 * ticksPerSecond);
        playToBreakpoint();
        QCOMPARE(user.tick(), 10 * ticksPerSecond);
        ROAM_CONTAINS(user.text("notice"), "gauge:1 shows high water");
        QCOMPARE(user.field("Level"), "100 cm");
        user.showTab("Events");
        ROAM_CONTAINS(user.rows("events.table", 1).join(' '), "high water");
    }

    void itsMetricIsPlotted()
    {
        m_user->takeScreenshot("new-module");
        const Plot& plot = m_user->plot("tide");
        QCOMPARE(plot.y.label, "cm");
        for (int second = 0; second <= 10; ++second) {
            QVERIFY(plot.series.front().points.at(second) == (Point{1.0 * second, 10.0 * second}));
        }
    }

    void theTimelineScrubsItAndMarksItsEvent()
    {
        Driver& user = *m_user;
        const QString atHighWater = user.hash();
        const auto& timeline = *qobject_cast<editor::TimelineItem*>(user.item("timeline"));
        const auto clickNear = [&](Tick tick, int offsetPx) {
            user.clickAt(user.positionIn("timeline", {timeline.xOf(tick) / timeline.width(), 0.8}) +
                         QPoint(offsetPx, 0));
        };
        clickNear(ticksPerSecond * 9 / 2, 0);
        QCOMPARE(user.field("Level"), "40 cm");
        clickNear(10 * ticksPerSecond, -2); // A mark draws the cursor to its tick.
        QCOMPARE(user.hash(), atHighWater);
    }

    void itsSettingIsEditedSavedAndUndone()
    {
        Driver& user = *m_user;
        user.enter("dock.inspector/tide.rate_cm", "3");
        QCOMPARE(user.field("Level"), "30 cm");
        user.click("tool.inspect");
        user.whenAskedForFile(m_scratch.path("tide.roam"));
        user.press(Qt::CTRL | Qt::Key_S);
        ROAM_CONTAINS(QString(m_scratch.read("tide.roam")), R"("rate_cm": 3)");
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.field("Level"), "100 cm");
    }

    void anExperimentVariesAndMeasuresIt()
    {
        Driver& user = *m_user;
        user.dropFile(m_scratch.write("tide.experiment", R"({
            "format": "roamscope-experiment", "version": 1, "map": "tide.roam", "for": "1min",
            "vary": [{"setting": "tide.rate_cm", "values": [5, 20, 50]}],
            "collect": ["tide.high_water.first_s"]})"));
        user.turnTo(user.window().experiments());
        user.press(Qt::Key_F5);
        QVERIFY(user.waitUntil([&] { return user.rows("experiment.runs").size() == 3; }));
        QCOMPARE(user.rows("experiment.runs", 2), (QStringList{"20", "5", "2"}));
    }

    void itsFileOpensAndItsCalendarTellsTheTime()
    {
        Driver& user = m_user.emplace(asQString(m_scratch.write("harbour.tide", "tide 4\n")));
        user.session().playback().goTo(50 * ticksPerSecond);
        user.settle();
        QCOMPARE(user.session().clock().text(), "Watch 2, bell 2");
        user.showTab("Settings");
        QCOMPARE(user.text("tide.rate_cm"), "4 cm a second");
    }

    void itsSolverIsInTheAdvisorAndItsFormatInTheExportMenu()
    {
        Driver& user = *m_user;
        user.showTab("Advisor");
        user.enter("advisor.within_s", "7");
        user.click("advisor.rate");
        QVERIFY(
            user.waitUntil([&] { return user.text("advisor.status").startsWith("No slower"); }));
        QCOMPARE(user.text("advisor.preview1"), "15 cm a second"); // 7 × 14 is under 100.
        user.takeScreenshot("new-module-solver");
        user.click("advisor.apply1");
        user.whenAskedForFile(m_scratch.path("solved.tide"));
        user.whenAsked([](QWidget& warnings) { warnings.close(); });
        user.chooseFromMenu({"File", "Export", "Tide table…"});
        QCOMPARE(m_scratch.read("solved.tide"), "tide 15\n");
    }

    void theCommandLineHasItsFormatCalendarAndSolver()
    {
        const std::string harbour = m_scratch.path("harbour.tide");
        const Value run = runWithTide({"run", harbour, "--for", "3bells", "--json"}).json();
        QCOMPARE(run["tick"].number(), 15.0 * ticksPerSecond);
        QCOMPARE(run["tide"]["level_cm"].number(), 60.0);
        ROAM_CONTAINS(runWithTide({"run", "example:polis", "--for", "3bells"}).err, "no tide here");

        ROAM_CONTAINS(runWithTide({"solve", harbour}).out, "within_s");
        QCOMPARE(runWithTide({"solve", harbour, "rate", "--set", "within_s=40", "--out",
                              m_scratch.path("slow.roam")})
                     .status,
                 0);
        QCOMPARE(
            runWithTide({"convert", m_scratch.path("slow.roam"), m_scratch.path("slow.tide")}).err,
            "roamscope-cli: warning: a tide table cannot hold the map itself\n");
        QCOMPARE(m_scratch.read("slow.tide"), "tide 3\n");
        ROAM_CONTAINS(runWithTide({"run", "example:polis", "--for", "1s", "--events", harbour}).err,
                      "which is a tide table");
    }
};

ROAM_TEST(TestNewModule)
#include "test_new_module.moc"
