#include "app/desktop/main_window.h"
#include "app/editor/document/document.h"
#include "app/editor/time/playback.h"
#include "app/editor/tools/toolbox.h"
#include "core/base/random.h"
#include "tests/app/desktop/driver.h"

#include <QQuickWidget>
#include <QSettings>
#include <QtTest/qtest_gui.h>

using namespace roam;
using namespace roam::test;

/// Clicks, drags and types anywhere in the QML views. The driver fails the test on any warning.
/// ROAMSCOPE_RANDOM_ACTS makes it longer.
class TestRandomInput : public QObject {
    Q_OBJECT

    static QPoint anywhereIn(const QWidget& view, RandomStream& random)
    {
        return view.mapTo(view.window(),
                          QPoint(random.below(view.width()), random.below(view.height())));
    }

    static void actAtRandom(Driver& user, RandomStream& random)
    {
        constexpr std::array keys{Qt::Key_Escape, Qt::Key_Delete, Qt::Key_R,
                                  Qt::Key_L,      Qt::Key_Tab,    Qt::Key_Backspace,
                                  Qt::Key_Period, Qt::Key_Comma,  Qt::Key_Left};
        const QList<QQuickWidget*> views = user.window().findChildren<QQuickWidget*>();
        const QWidget& view = *views[random.below(static_cast<int>(views.size()))];
        const QPoint place = anywhereIn(view, random);
        switch (random.below(6)) {
        case 0: user.dragAt(place, anywhereIn(view, random)); break;
        case 1: user.press(keys[random.below(keys.size())]); break;
        case 2: user.press(Qt::CTRL | Qt::Key_Z); break;
        default: user.clickAt(place);
        }
        user.session().playback().pause();
    }

private Q_SLOTS:
    void cleanup() { QSettings().clear(); }

    void nothingWarns_data()
    {
        QTest::addColumn<std::uint64_t>("seed");
        QTest::newRow("example:polis") << std::uint64_t{1};
        QTest::newRow("example:brest-race") << std::uint64_t{2};
        QTest::newRow("example:island") << std::uint64_t{3};
    }
    void nothingWarns()
    {
        QFETCH(const std::uint64_t, seed);
        RandomStream random{seed};
        Driver user(QTest::currentDataTag());
        user.cancelUnexpectedDialogs();
        const int acts = std::max(60, qEnvironmentVariableIntValue("ROAMSCOPE_RANDOM_ACTS"));
        for (int act = 0; act < acts; ++act) {
            actAtRandom(user, random);
        }
        QVERIFY(user.window().isVisible());
    }

    void choosingABrushWhileThePaletteIsReplacedIsSafe()
    {
        Driver user("example:island");
        user.chooseBrush("city.house", "house");
        must(user.session().document().open("example:brest-race"));
        user.session().toolbox().choose(editor::Toolbox::Choice::Inspect);
        user.settle();
        QVERIFY(user.item("city.house") == nullptr);
    }
};

ROAM_TEST(TestRandomInput)
#include "test_random_input.moc"
