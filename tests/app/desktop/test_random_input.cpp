#include "app/desktop/keys/keymap.h"
#include "app/desktop/main_window.h"
#include "app/editor/document/document.h"
#include "app/editor/time/edit_dispatcher.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/time_cursor.h"
#include "app/editor/tools/toolbox.h"
#include "core/base/random.h"
#include "core/document/open.h"
#include "core/engine/map_settings.h"
#include "tests/app/desktop/driver.h"

#include <QApplication>
#include <QMenuBar>
#include <QQuickWidget>
#include <QSettings>
#include <QTimer>
#include <QtTest/qtest_gui.h>

using namespace roam;
using namespace roam::test;

/// Clicks, drags, types and chooses commands at random. The driver fails the test on any warning.
/// ROAMSCOPE_RANDOM_SECONDS keeps it at each example for that long.
class TestRandomInput : public QObject {
    Q_OBJECT

    static QPoint anywhereIn(const QWidget& view, RandomStream& random)
    {
        return view.mapTo(view.window(),
                          QPoint(random.below(view.width()), random.below(view.height())));
    }

    /// Any command that keeps the document open.
    static void chooseAnyCommand(Driver& user, RandomStream& random)
    {
        std::vector<desktop::MenuCommand> commands =
            desktop::menuCommands(*user.window().menuBar());
        std::erase_if(commands, [](const desktop::MenuCommand& each) {
            return !each.action->isEnabled() || each.path.startsWith("File") ||
                   each.path.contains("Language");
        });
        commands[random.below(static_cast<int>(commands.size()))].action->trigger();
    }

    static void actAtRandom(Driver& user, RandomStream& random)
    {
        constexpr std::array keys{Qt::Key_Escape, Qt::Key_Delete, Qt::Key_R,
                                  Qt::Key_L,      Qt::Key_Tab,    Qt::Key_Backspace,
                                  Qt::Key_Period, Qt::Key_Comma,  Qt::Key_Left};
        QList<QQuickWidget*> views = user.window().findChildren<QQuickWidget*>();
        views.removeIf([](const QWidget* each) { return !each->isVisible(); });
        const QWidget& view = *views[random.below(static_cast<int>(views.size()))];
        const QPoint place = anywhereIn(view, random);
        switch (random.below(9)) {
        case 0: user.dragAt(place, anywhereIn(view, random)); break;
        case 1: user.press(keys[random.below(keys.size())]); break;
        case 2: user.press(Qt::CTRL | Qt::Key_Z); break;
        case 3: chooseAnyCommand(user, random); break;
        case 4:
        case 5: user.clickAt(anywhereIn(user.window(), random)); break;
        default: user.clickAt(place);
        }
        user.session().playback().pause();
        user.settle();
    }

private Q_SLOTS:
    void cleanup() { QSettings().clear(); }

    void nothingWarns_data()
    {
        QTest::addColumn<std::uint64_t>("seed");
        for (std::uint64_t seed = 1; const std::string& name : exampleNames()) {
            QTest::newRow(name.c_str()) << seed++;
        }
    }
    void nothingWarns()
    {
        QFETCH(const std::uint64_t, seed);
        RandomStream random{seed};
        Driver user(QString("example:") + QTest::currentDataTag());
        user.cancelUnexpectedDialogs();
        QTimer closePopups;
        closePopups.callOnTimeout([] {
            if (QWidget* popup = QApplication::activePopupWidget()) {
                popup->close();
            }
        });
        closePopups.start(20);
        QTimer losePatience; // A click on the timeline can ask for years of simulation.
        losePatience.callOnTimeout([&cursor = user.session().cursor()] {
            if (!cursor.activity().isEmpty()) {
                qInfo() << "Cancelled" << cursor.activity() << "to tick" << cursor.tick();
                cursor.cancel();
            }
        });
        losePatience.start(3000);

        const QDeadlineTimer end(
            std::chrono::seconds(qEnvironmentVariableIntValue("ROAMSCOPE_RANDOM_SECONDS")));
        int acts = 0;
        for (; acts < 20 || !end.hasExpired(); ++acts) {
            actAtRandom(user, random);
        }
        qInfo("%d acts", acts);
        QVERIFY(user.window().isVisible());
    }

    void nothingCanBeCutFromACityThatIsRemovedInLiveMode()
    {
        Driver user("example:island");
        user.press(Qt::Key_L);
        user.press(Qt::CTRL | Qt::Key_A);
        const std::vector<desktop::MenuCommand> commands =
            desktop::menuCommands(*user.window().menuBar());
        const QAction* cut =
            std::ranges::find(commands, "Edit › Cut", &desktop::MenuCommand::path)->action;
        QVERIFY(cut->isEnabled());
        const std::vector<Button> buttons =
            mapSettingsForms(user.snapshot().scene()).back().buttons;
        QCOMPARE(buttons.front().label, "Remove city");
        QVERIFY(user.session().editDispatcher().apply(buttons.front().command, EditMode::Design));
        user.settle();
        QVERIFY(!cut->isEnabled());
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
