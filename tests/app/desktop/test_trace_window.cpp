#include "app/desktop/main_window.h"
#include "app/editor/time/playback.h"
#include "app/editor/view/camera.h"
#include "tests/app/desktop/driver.h"

using namespace roam;
using namespace roam::test;

class TestTraceWindow : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPopInIsCaughtAndSteppedBackFrom()
    {
        Driver user("example:island", desktop::Workspace::Design);
        user.dropFile(dataFile("release-1/play.trace"));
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
};

ROAM_TEST(TestTraceWindow)
#include "test_trace_window.moc"
