#include "app/desktop/main_window.h"
#include "app/editor/document/document.h"
#include "app/editor/quick/timeline_item.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/selection.h"
#include "app/editor/time/snapshot.h"
#include "app/editor/view/camera.h"
#include "app/editor/view/navigator.h"
#include "app/plots/plot_canvas.h"
#include "app/plots/plot_view.h"
#include "core/base/split.h"
#include "core/engine/breakpoints/condition.h"
#include "core/engine/entities.h"
#include "core/modules/city/model/design.h"
#include "core/modules/city/model/rule_set.h"
#include "core/modules/sail/race/race.h"
#include "tests/app/desktop/driver.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"

#include <QDockWidget>
#include <QLabel>
#include <QLineEdit>
#include <QWheelEvent>

using namespace roam;
using namespace roam::test;
using desktop::Workspace;

class TestDebuggerHabits : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static void goTo(Driver& user, const QString& text)
    {
        user.whenAsked([text](QWidget& dialog) {
            auto* entry = dialog.findChild<QLineEdit*>("goTo.entry");
            QTest::keyClicks(entry, text);
            QTest::keyClick(entry, Qt::Key_Return);
            QVERIFY2(!dialog.isVisible(),
                     qPrintable(dialog.findChild<QLabel*>("goTo.message")->text()));
        });
        user.press(Qt::Key_G);
    }

    static plots::PlotCanvas& canvasOf(Driver& user, const QString& id)
    {
        return qobject_cast<plots::PlotView*>(user.widget("plot." + id + ".view"))->canvas();
    }

private Q_SLOTS:
    void goesToATypedTimeOrPlace()
    {
        Driver user("example:polis");
        goTo(user, "month 2, day 3");
        QCOMPARE(user.text("clock"), "Year 1, month 2, day 3");
        QCOMPARE(user.text("otherClocks"), "Frame 867 · tick 2601");
        goTo(user, "20, 90");
        QCOMPARE(user.session().camera().projection().centre, (Point{20.5, 90.5}));
    }

    void aWalkerIsFollowedSlowlyToEachTurnAndJunction()
    {
        Driver user("example:speed-lab");
        user.newMap("city");
        user.build("road", {60, 64}, Tile{63, 64});
        user.build("road", {63, 64}, Tile{63, 75});
        user.build("road", {63, 66}, Tile{68, 66});
        user.build("fountain", {58, 64});
        user.enter("city.building.speed_value", "18");
        user.press(Qt::Key_S);
        while (user.summary("City: walkers out") == "0") {
            user.session().playback().goTo(user.tick() + 3);
        }
        user.select("walker:58,64,1");
        for (const char* tile : {"63, 64", "63, 66"}) {
            user.press(Qt::Key_F4);
            QCOMPARE(user.text("speedLabel"), "10 %");
            QVERIFY(user.session().playback().isPlaying() &&
                    user.session().navigator().isFollowing());
            user.press(Qt::Key_BracketRight, 9); // The test need not take as long as a user would.
            QVERIFY(Driver::waitUntil([&] { return !user.session().playback().isPlaying(); }));
            user.settle();
            QCOMPARE(user.field("Last centre"), tile);
        }
        QCOMPARE(user.field("Ways"), "3");
        QVERIFY(user.session().document().revision().breakpoints().empty());
    }

    void plotsShareTheirTimeZoomWithTheTimeline()
    {
        Driver user("example:polis");
        goTo(user, "month 4");
        user.chooseFromMenu({"Plots", "Coverage over time"});
        user.chooseFromMenu({"Plots", "Walkers out"});
        QCOMPARE(user.plot("coverage").x.label, "Time (game days)");
        QCOMPARE(user.plot("coverage").series.front().points.back().x, 96);
        const QString otherId = "walkers_out";
        const plots::PlotCanvas& other = canvasOf(user, otherId);
        const auto pxPerDay = [&] { return other.pixelOf({1, 0}).x() - other.pixelOf({0, 0}).x(); };
        const double before = pxPerDay();

        const QPoint at = user.positionIn("plot.coverage.view", {0.6, 0.3});
        QWheelEvent wheel(at, user.window().mapToGlobal(at), {}, {0, 600}, Qt::NoButton, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(user.window().windowHandle(), &wheel);
        user.settle();
        QVERIFY(pxPerDay() > 1.5 * before);
        const editor::TickRange zoom = user.session().timeZoom().range().value();
        QCOMPARE(qobject_cast<editor::TimelineItem*>(user.item("timeline"))->tickAt(0), zoom.from);

        QTest::mouseDClick(user.window().windowHandle(), Qt::LeftButton, {},
                           user.positionIn("timeline", {0.02, 0.2}));
        user.settle();
        ROAM_NEAR(pxPerDay(), before, 0.1);
    }

    void aServiceHasOneColourInEveryPlot()
    {
        Driver user("example:polis");
        goTo(user, "month 2");
        user.chooseFromMenu({"Plots", "Coverage over time"});
        user.chooseFromMenu({"Plots", "Waiting times"});
        const std::vector<Series>& coverage = user.plot("coverage").series;
        std::set<std::uint32_t> colours;
        for (const Series& waits : user.plot("waiting").series) {
            const auto twin = std::ranges::find(coverage, waits.name, &Series::name);
            QVERIFY(twin != coverage.end() && twin->colour == waits.colour);
            QVERIFY(colours.insert(waits.colour.argb).second);
        }
        QVERIFY(colours.size() > 7);
    }

    void theFirstCrossingIsPlottedAtOnce()
    {
        Driver user("example:open-world");
        user.session().playback().goTo(20);
        user.settle();
        QCOMPARE(user.plot("paging").series.front().points.back().y, 49); // The ring is 7 x 7.
    }

    void anEntitysFieldsAreExportedOverTime()
    {
        Driver user("example:brest-race");
        goTo(user, "30min");
        user.select("boat:2");
        user.whenAskedForFile(m_scratch.path("boat.csv"));
        user.chooseFromMenu({"File", "Export", "The selection's fields over time as CSV…"});

        const QStringList lines = QString(m_scratch.read("boat.csv")).trimmed().split('\n');
        const QStringList columns = lines.front().split(',');
        Simulation simulation(user.session().document().revision().scenario());
        const Tick update = simulation.scene().design<sail::RaceDesign>().rules.updateTicks();
        QCOMPARE(lines.size(), 2 + user.tick() / update);
        for (int row = 1; row < lines.size(); ++row) {
            simulation.runTo((row - 1) * update);
            const QStringList cells = lines[row].split(',');
            QCOMPARE(cells.size(), columns.size());
            QCOMPARE(cells[0].toLongLong(), simulation.tick());
            QCOMPARE(cells[columns.indexOf("lat")].toDouble(),
                     fieldAt(fieldsOf(simulation, user.session().selection().entity(),
                                      simulation.tick()),
                             "lat")
                         .number());
        }
    }

    void aChartShowsItsWindAndItsForecast()
    {
        Driver user("example:brest-race");
        user.newMap("chart");
        user.hover(user.session().camera().projection().centre);
        ROAM_CONTAINS(user.text("status.place"), "Wind 14.0 kn from 270°");
        const auto& timeline = *qobject_cast<editor::TimelineItem*>(user.item("timeline"));
        QVERIFY(timeline.spans().empty());

        user.dropFile(dataFile("sailing/wind_smooth.grb2"));
        const auto forecast = sail::Race::of(user.snapshot().scene()).wind.forecast;
        QCOMPARE(timeline.spans().size(), 1U);
        QCOMPARE(timeline.spans()[0].to,
                 (forecast->lastTime() - forecast->firstTime()) * ticksPerSecond);
        QVERIFY(timeline.xOf(timeline.spans()[0].to) < timeline.width());
        user.hover(user.session().camera().projection().centre);
        user.takeScreenshot("forecast");
    }

    void onlyABoatHeadToWindCountsDown()
    {
        Driver user("example:brest-race");
        user.select("boat:5");
        QCOMPARE(user.field("Disqualified in"), "(no such field)");
        user.showTab("Breakpoints");
        user.enter("breakpoints.entry", "sail.groundings > 0 and boat:5.speed_kn == 0");
        user.press(Qt::Key_BracketRight, 4);
        user.press(Qt::Key_F5);
        QVERIFY(Driver::waitUntil([&] { return !user.session().playback().isPlaying(); }));
        user.select("boat:5");
        QCOMPARE(user.field("Groundings"), "1");
        QCOMPARE(user.field("Disqualified in"), "259200 s");
    }
};

ROAM_TEST(TestDebuggerHabits)
#include "test_debugger_habits.moc"
