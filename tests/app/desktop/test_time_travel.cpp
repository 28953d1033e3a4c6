#include "app/desktop/main_window.h"
#include "app/editor/quick/timeline_item.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/time_cursor.h"
#include "app/editor/view/map_content.h"
#include "app/plots/plot_canvas.h"
#include "app/plots/plot_view.h"
#include "core/io/json.h"
#include "tests/app/desktop/driver.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QContextMenuEvent>
#include <QtTest/qtest_gui.h>
#include <QtTest/qtest_widgets.h>

using namespace roam;
using namespace roam::test;

class TestTimeTravel : public QObject {
    Q_OBJECT

    std::optional<Driver> m_user;
    Scratch m_scratch;

    /// Returns the position of a tick on the timeline's ruler, clear of the event marks.
    QPoint onTimeline(Tick tick)
    {
        const auto* timeline = qobject_cast<editor::TimelineItem*>(m_user->item("timeline"));
        return m_user->positionIn("timeline", {timeline->xOf(tick) / timeline->width(), 0.2});
    }

    int rowOf(const QString& field)
    {
        return static_cast<int>(m_user->rows("inspector.fields").indexOf(field));
    }

    void chooseForField(const QString& field, const QString& entry)
    {
        const auto* view = qobject_cast<QAbstractItemView*>(m_user->widget("inspector.fields"));
        const QPoint at = view->visualRect(view->model()->index(rowOf(field), 0)).center();
        QContextMenuEvent menu(QContextMenuEvent::Mouse, at, view->viewport()->mapToGlobal(at));
        QCoreApplication::sendEvent(view->viewport(), &menu);
        m_user->chooseFromPopup({entry});
    }

    void playUntilStopped(QKeyCombination key)
    {
        m_user->press(key);
        QVERIFY(Driver::waitUntil([&] { return !m_user->session().playback().isPlaying(); }));
        m_user->settle();
    }

private Q_SLOTS:
    /// A watchman comes out on frame 31, turns round on frame 671, and passes the house both ways.
    void init()
    {
        Driver& user = m_user.emplace();
        user.newMap("city");
        user.build("road", {40, 64}, Tile{95, 64});
        user.build("watchpost", {39, 62});
        user.build("house", {60, 62});
        user.press(Qt::Key_Period, 100);
        user.clickEntity("walker:39,62,1");
        user.press(Qt::Key_BracketRight, 2);
    }
    void cleanup() { m_user.reset(); }

    void everyUnitStepsBothWays()
    {
        Driver& user = *m_user;
        const auto stepsTo = [&](const char* unit, Qt::Key key) {
            user.click(QString("stepUnit.") + unit);
            user.press(key);
            return user.tick();
        };
        QCOMPARE(stepsTo("Tick", Qt::Key_Period), 301);
        QCOMPARE(stepsTo("Frame", Qt::Key_Comma), 300);
        QCOMPARE(stepsTo("Day", Qt::Key_Period), 102 * 3);
        QCOMPARE(stepsTo("Day", Qt::Key_Period), 128 * 3);
        QCOMPARE(stepsTo("Day", Qt::Key_Comma), 102 * 3);
        QCOMPARE(stepsTo("Event", Qt::Key_Period), 671 * 3);
        QCOMPARE(stepsTo("Event", Qt::Key_Comma), 31 * 3);
        QCOMPARE(stepsTo("Event", Qt::Key_Comma), 31 * 3);
        ROAM_CONTAINS(user.text("notice"), "No earlier event of walker:39,62,1");

        QStringList clocks;
        for (int i = 0; i < 4; ++i) {
            user.click("ruler");
            clocks << user.text("clock");
        }
        QCOMPARE(clocks.join('|'),
                 "Frame 31|Year 1, month 1, day 2|Frame 31|Year 1, month 1, day 2");
    }

    void theTimelineScrubsLoopsAndPlaysBackwards()
    {
        Driver& user = *m_user;
        user.dragAt(onTimeline(300), onTimeline(1500));
        ROAM_NEAR(user.tick(), 1500, 6);
        QCOMPARE(user.field("Frame").toInt(), user.tick() / 3 - 30);
        playUntilStopped(Qt::SHIFT | Qt::Key_F5);
        QCOMPARE(user.tick(), 0);

        user.dragAt(onTimeline(600), onTimeline(900), Qt::LeftButton, Qt::ShiftModifier);
        std::vector<Tick> seen;
        connect(&user.session().cursor(), &editor::TimeCursor::snapshotChanged, this,
                [&] { seen.push_back(user.tick()); });
        user.press(Qt::Key_F5);
        QVERIFY(Driver::waitUntil([&] { return !std::ranges::is_sorted(seen); }));
        user.press(Qt::Key_F5);
        user.session().cursor().disconnect(this);
        ROAM_NEAR(std::ranges::min(seen), 600, 6);
        ROAM_NEAR(std::ranges::max(seen), 900, 6);
    }

    void changedFieldsStandOutAndCanBeTracedBack()
    {
        Driver& user = *m_user;
        user.press(Qt::Key_Period);
        const auto standsOut = [&](const QString& field) {
            const auto* view = qobject_cast<QAbstractItemView*>(user.widget("inspector.fields"));
            return view->model()->index(rowOf(field), 1).data(Qt::BackgroundRole).isValid();
        };
        QVERIFY(standsOut("Frame") && !standsOut("Home"));

        // On its frame 71 it is in its sixth tile, which it entered on the 9th subdivision,
        // frame 69.
        chooseForField("X", "Run back to its last change");
        QCOMPARE(user.field("Frame"), "69");
        ROAM_CONTAINS(user.text("notice"), "x goes from 44 to 45");

        chooseForField("State", "Break when it changes");
        playUntilStopped(Qt::Key_F5);
        QVERIFY(user.field("State") != "patrolling");
        ROAM_NEAR(user.field("Frame").toInt(), 641.5, 0.5);
    }

    void aFieldIsPlottedAndThePlotMovesTheCursor()
    {
        Driver& user = *m_user;
        user.clickRow("inspector.fields", rowOf("Budget"), 2);
        const QString id = "walker:39,62,1.budget";
        QCOMPARE(user.tick(), 300);
        for (const Point point : user.plot(id).series.at(0).points) {
            const double frame = std::round(point.x * 25.5) - 30; // Frames in a day.
            QVERIFY(frame < 1 ? std::isnan(point.y) : point.y == 3840 - 6 * frame);
        }

        auto& canvas =
            qobject_cast<plots::PlotView*>(user.widget("plot." + id + ".view"))->canvas();
        const QPointF pixel = canvas.pixelOf({60 / 25.5, 3840 - 6 * 30});
        QCOMPARE(canvas.readOut(pixel), "Time (game days) 2.3529, Budget 3660");
        user.clickAt(canvas.mapTo(&user.window(), pixel.toPoint()));
        ROAM_NEAR(user.tick(), 180, 4);

        user.whenAskedForFile(m_scratch.path("budget.csv"));
        user.click("plot." + id + ".csv");
        ROAM_CONTAINS(QString(m_scratch.read("budget.csv")), "Series,Time (game days),Budget\n");
        QVERIFY(QString(m_scratch.read("budget.csv"))
                    .contains(QRegularExpression(R"(\n,2\.35294\d*,3660\n)")));
        user.whenAskedForFile(m_scratch.path("budget.png"));
        user.click("plot." + id + ".png");
        QVERIFY(QImage::fromData(m_scratch.read("budget.png")).width() >= 720);

        user.click("plot." + id + ".close");
        QVERIFY(user.session().cursor().probes().empty());
    }

    void theLogIsFilteredClickedAndExported()
    {
        Driver& user = *m_user;
        user.clickAt(onTimeline(4200));
        user.showTab("Events");
        QCOMPARE(user.rows("events.table", 1).size(), 4); // Out, round, home, and the next one out.
        user.enter("events.kind", "Turn around");
        QCOMPARE(user.rows("events.table", 1),
                 QStringList{"walker:39,62,1 turns round (frame: 641)"});
        user.clickRow("events.table", 0);
        QCOMPARE(user.tick(), 671 * 3);

        user.whenAskedForFile(m_scratch.path("log.jsonl"));
        user.chooseFromMenu({"File", "Export", "Events as JSON Lines…"});
        const QList<QByteArray> lines = m_scratch.read("log.jsonl").trimmed().split('\n');
        QCOMPARE(lines.size(), 4);
        QCOMPARE(must(parseJson(lines[1].toStdString()))["tick"].number(), 671.0 * 3);
        user.whenAskedForFile(m_scratch.path("map.png"));
        user.chooseFromMenu({"File", "Export", "Map as PNG…"});
        QCOMPARE(QImage::fromData(m_scratch.read("map.png")).size(),
                 user.widget("MapView")->size());
    }

    void anAreaDrawnOnTheMapBreaksInBothDirections()
    {
        Driver& user = *m_user;
        user.showTab("Breakpoints");
        QTimer::singleShot(0, this, [&] {
            Driver::waitUntil([] { return QApplication::activePopupWidget() != nullptr; });
            user.chooseFromPopup({"On entering an area", "Walker"});
        });
        QTest::mouseClick(user.widget("breakpoints.choose"), Qt::LeftButton);
        user.dragMap({60.5, 63.5}, {63.5, 66.5});
        QCOMPARE(user.rows("breakpoints.list"), QStringList{"walker enters 60,63 63,66"});

        // From the centre of tile 40, x = 60 is 292.5 subdivisions on.
        playUntilStopped(Qt::Key_F5);
        QCOMPARE(user.field("Frame"), "293");
        user.takeScreenshot("time-area");
        user.press(Qt::Key_Period, 200);
        playUntilStopped(Qt::SHIFT | Qt::Key_F5);
        QCOMPARE(user.field("Frame"), "293");

        user.enter("breakpoints.entry", "walker.frme > 3");
        ROAM_CONTAINS(user.text("breakpoints.message"), "column 8: unknown field \"frme\"");
        ROAM_CONTAINS(user.text("breakpoints.message"), "subdivision");
    }

    void aLiveEditKeepsThePastAndADesignEditRewritesIt()
    {
        Driver& user = *m_user;
        user.press(Qt::Key_Period, 200);
        QCOMPARE(user.field("X"), "58");

        user.click("mode.Live");
        user.build("roadblock", {50, 64});
        QCOMPARE(user.field("X"), "58");
        user.showTab("Edits");
        QCOMPARE(user.rows("inputs.list"), QStringList{"Y1 M1 D12  Place roadblock"});
        user.takeScreenshot("time-live");
        user.press(Qt::Key_Comma);
        QCOMPARE(user.snapshot().scene().world.building.at({50, 64}).id, structure::road);
        user.press(Qt::Key_Period);

        user.click("mode.From the start");
        user.build("roadblock", {50, 64});
        QCOMPARE(user.tick(), 900);
        QVERIFY(user.field("X").toInt() < 50 || user.field("X") == "(no such field)");
        ROAM_CONTAINS(user.rows("inputs.list").front(), "skipped");
        ROAM_CONTAINS(user.text("notice"), "no longer fits");
    }

    void theWindowAnswersDuringALongSeekWhichCanBeCancelled()
    {
        Driver& user = *m_user;
        editor::TimeCursor& cursor = user.session().cursor();
        cursor.seek(longestRun);
        QVERIFY(
            Driver::waitUntil([&] { return !cursor.activity().isEmpty() && user.tick() > 300; }));
        QTest::keyClick(user.window().windowHandle(), Qt::Key_G, Qt::ControlModifier);
        QVERIFY(user.session().mapContent().showsGrid() && cursor.isBusy());

        user.click("work.Cancel");
        QVERIFY(cursor.activity().isEmpty());
        QVERIFY(user.tick() > 300 && user.tick() < longestRun);
        QCOMPARE(cursor.tick(), user.tick());
    }
};

ROAM_TEST(TestTimeTravel)
#include "test_time_travel.moc"
