#include "app/desktop/main_window.h"
#include "app/editor/document/document.h"
#include "app/editor/time/playback.h"
#include "app/editor/view/camera.h"
#include "tests/app/desktop/driver.h"

using namespace roam;
using namespace roam::test;

class TestTraceWindow : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    /// Writes rows in which ` stands for a double quote.
    void write(QIODevice::OpenMode mode, QByteArray rows) const
    {
        QFile file(asQString(m_scratch.path("live.trace")));
        QVERIFY(file.open(mode));
        file.write(rows.replace('`', '"'));
    }

    void beginRun(const QByteArray& wolfX) const
    {
        write(QIODevice::WriteOnly,
              "{`format`: `roamscope-trace`, `version`: 1}\n"
              "{`t`: 0, `camera`: [0, 0, 30, 20]}\n"
              "{`t`: 0, `id`: `me`, `kind`: `player`, `x`: 15, `y`: 10}\n"
              "{`t`: 1, `id`: `w1`, `kind`: `wolf`, `y`: 5, `awake`: false, `x`: " +
                  wolfX + "}\n");
    }

private Q_SLOTS:
    void aPopInIsCaughtAndSteppedBackFrom()
    {
        Driver user("example:island", desktop::Workspace::Design);
        user.dropFile(frozenFile("play.trace"));
        QVERIFY(!user.session().camera().projection().isIsometric());

        user.enter("breakpoints.entry", "pop_in");
        user.press(Qt::Key_F5);
        QVERIFY(Driver::waitUntil([&] { return !user.session().playback().isPlaying(); }));
        user.settle();
        QCOMPARE(user.tick(), 135);
        user.clickEntity("wolf:7");
        QCOMPARE(user.text("inspector.title"), "wolf-7 (wolf)");
        QCOMPARE(user.field("Awake"), "yes");
        QCOMPARE(user.field("hp"), "12");
        ROAM_CONTAINS(user.legends(), "wolf");
        QCOMPARE(user.plot("trace_metric_frame_ms").series.at(0).points.at(0).y, 21.4);

        user.click("stepUnit.Tick");
        user.press(Qt::Key_Comma);
        QCOMPARE(user.field("Awake"), "no");
        QCOMPARE(user.field("On screen"), "yes");

        user.click("time.pin");
        user.click("stepUnit.Second");
        user.press(Qt::Key_Period, 3);
        user.clickRow("inspector.fields",
                      static_cast<int>(user.rows("inspector.fields").indexOf("hp")), 2);
        QCOMPARE(user.plot("wolf:7.hp").series.at(0).points.back().y, 2);
    }

    void aGrowingTraceIsFollowedAndIsNoEdit()
    {
        beginRun("25.5");
        Driver user(asQString(m_scratch.path("live.trace")));
        const editor::Playback& playback = user.session().playback();
        const editor::Document& document = user.session().document();
        const auto reaches = [&](Tick tick) {
            return Driver::waitUntil([&] { return user.tick() == tick; });
        };
        write(QIODevice::Append,
              "{`t`: 2, `id`: `me`, `x`: 16}\n{`t`: 3, `metric`: `ms`, `value`: 4}\n");
        QVERIFY(reaches(180));
        QCOMPARE(user.text("speedLabel"), "In game");
        QVERIFY(Driver::waitUntil([&] { return !user.plot("trace_metric_ms").series.empty(); }));
        QCOMPARE(user.plot("trace_metric_ms").series.at(0).points.back().y, 4);
        QVERIFY(!document.isModified());

        // A breakpoint stops the following, and the game goes on.
        user.enter("breakpoints.entry", "pop_in");
        write(QIODevice::Append,
              "{`t`: 4, `id`: `w1`, `awake`: true}\n{`t`: 5, `id`: `me`, `x`: 17}\n");
        QVERIFY(Driver::waitUntil([&] { return !playback.isPlaying(); }));
        user.settle();
        QCOMPARE(user.tick(), 240);
        user.press(Qt::Key_Home);
        write(QIODevice::Append, "{`t`: 9, `id`: `me`, `x`: -80}\n");
        QVERIFY(Driver::waitUntil(
            [&] { return user.snapshot().scene().replay->play->lastTick() == 540; }));
        QCOMPARE(user.tick(), 0);
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(document.revision().breakpoints().empty() && !document.isModified());
        QCOMPARE(document.revision().play()->lastTick(), 540);
        user.click("time.followGame");
        QVERIFY(reaches(540) && playback.isFollowingGame());

        // The pinned play stays when the game starts again, for comparison.
        user.click("time.pin");
        beginRun("26");
        QVERIFY(reaches(60));
        ROAM_CONTAINS(user.text("notice"), "new run");
        user.click("time.firstDifference");
        ROAM_CONTAINS(user.text("notice"), "wolf:1.x is 25.5 in the pinned run and 26 in this one");
    }
};

ROAM_TEST(TestTraceWindow)
#include "test_trace_window.moc"
