#include "app/desktop/keys/keymap.h"
#include "app/desktop/main_window.h"
#include "app/editor/tools/toolbox.h"
#include "core/modules/city/zeus/calendar.h"
#include "tests/app/desktop/answers.h"

#include <QLabel>
#include <QMenuBar>
#include <QProcess>
#include <QQuickItem>
#include <QSettings>

using namespace roam;
using namespace roam::test;

namespace {

/// A key of the manual, and the X key codes that type it on two keyboards. 37 is Ctrl, 50 Shift
/// and 108 AltGr.
struct ManualKey {
    QKeyCombination key;
    const char* action;
    const char* onQwerty;
    QStringList onAzerty;
};

const std::vector<ManualKey>& manualKeys()
{
    using namespace Qt;
    static const std::vector<ManualKey> keys{
        {Key_B, "tool.brush", "56", {"56"}},
        {Key_E, "tool.eraser", "26", {"26"}},
        {Key_F, "tool.fill", "41", {"41"}},
        {Key_P, "tool.shape", "33", {"33"}},
        {Key_R, "tool.region", "27", {"27"}},
        {Key_Z, "tool.turn", "52", {"25"}},
        {Key_X, "tool.flipX", "53", {"53"}},
        {Key_Y, "tool.flipY", "29", {"29"}},
        {Key_Escape, "tool.cancel", "9", {"9"}},
        {CTRL | Key_Z, "edit.undo", "37+52", {"37+25"}},
        {CTRL | SHIFT | Key_Z, "edit.redo", "37+50+52", {"37+50+25"}},
        {CTRL | Key_Y, "edit.redo", "37+29", {"37+29"}},
        {CTRL | Key_X, "edit.cut", "37+53", {"37+53"}},
        {CTRL | Key_C, "edit.copy", "37+54", {"37+54"}},
        {CTRL | Key_V, "edit.paste", "37+55", {"37+55"}},
        {Key_Delete, "edit.delete", "119", {"119"}},
        {CTRL | Key_A, "edit.selectAll", "37+38", {"37+24"}},
        {CTRL | Key_Slash, "view.fit", "37+61", {"37+50+60", "37+60"}},
        {CTRL | Key_0, "view.reset", "37+19", {"37+50+19", "37+19"}},
        {CTRL | Key_Plus, "view.zoomIn", "37+50+21", {"37+50+21", "37+21"}},
        {CTRL | Key_Minus, "view.zoomOut", "37+20", {"37+15"}},
        {CTRL | Key_G, "view.grid", "37+42", {"37+42"}},
        {Key_J, "view.player", "44", {"44"}},
        {CTRL | SHIFT | Key_P, "help.commands", "37+50+33", {"37+50+33"}},
        {Key_F5, "time.play", "71", {"71"}},
        {Key_Period, "time.stepForward", "60", {"50+59", "59"}},
        {Key_Comma, "time.stepBack", "59", {"58"}},
        {Key_BracketLeft, "time.slower", "34", {"108+14", "14"}},
        {Key_BracketRight, "time.faster", "35", {"108+20", "20"}},
        {Key_Home, "time.rewind", "110", {"110"}},
        {Key_F9, "time.breakpoint", "75", {"75"}}};
    return keys;
}

QAction& actionOf(Driver& user, const QString& name)
{
    return *user.window().windowActions().findChild<QAction*>(name);
}

/// Has each action note its name in `last` instead of doing its work.
void listen(Driver& user, QString& last)
{
    for (QAction* action : user.window().windowActions().findChildren<QAction*>()) {
        action->setEnabled(true);
        QObject::disconnect(action, &QAction::triggered, nullptr, nullptr);
        QObject::connect(action, &QAction::triggered,
                         [&last, action] { last = action->objectName(); });
    }
}

/// In the Keys dialog: finds a command, presses a key for it, and returns what the dialog then
/// says.
QString offerKey(QWidget& dialog, const QString& command, QKeyCombination key)
{
    auto* search = dialog.findChild<QWidget*>("commands.search");
    QTest::keyClick(search, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(search, command);
    QTest::keyClick(search, Qt::Key_Return);
    QTest::keyClick(dialog.focusWidget(), key.key(), key.keyboardModifiers());
    return dialog.findChild<QLabel*>("keys.message")->text();
}

void inKeysDialog(Driver& user, const std::function<void(QWidget&)>& work)
{
    user.whenAsked([&](QWidget& dialog) {
        work(dialog);
        dialog.close();
    });
    user.press(Qt::Key_F1);
}

void clickIn(const QWidget& dialog, const char* button)
{
    QTest::mouseClick(dialog.findChild<QWidget*>(button), Qt::LeftButton);
}

void findAndRun(Driver& user, const QString& typed)
{
    user.whenAsked([typed](QWidget& dialog) {
        QTest::keyClicks(dialog.focusWidget(), typed);
        QTest::keyClick(dialog.focusWidget(), Qt::Key_Return);
        if (dialog.isVisible()) {
            dialog.close();
        }
    });
    user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_P);
}

} // namespace

class TestKeys : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup() { QSettings().clear(); }

    void eachKeyOfTheManualRunsItsCommand()
    {
        Driver user;
        QString last;
        listen(user, last);
        for (const ManualKey& each : manualKeys()) {
            last.clear();
            user.press(each.key);
            QCOMPARE(last, each.action);
        }
    }

    void realKeyboardsReachEveryKey_data()
    {
        QTest::addColumn<bool>("azerty");
        QTest::newRow("us") << false;
        QTest::newRow("fr") << true;
    }
    void realKeyboardsReachEveryKey()
    {
        if (qEnvironmentVariableIsEmpty("ROAMSCOPE_TEST_DISPLAY")) {
            QSKIP("it changes the keyboard, so ctest runs it on an X server of its own");
        }
        QFETCH(const bool, azerty);
        Driver user;
        QString last;
        listen(user, last);
        // The server gives its test keyboard a layout of its own when that is first used.
        QCOMPARE(QProcess::execute("xdotool", {"key", "50"}), 0);
        QCOMPARE(QProcess::execute("setxkbmap", {QTest::currentDataTag()}), 0);
        user.settle();
        for (const ManualKey& each : manualKeys()) {
            for (const QString& codes : azerty ? each.onAzerty : QStringList{each.onQwerty}) {
                last.clear();
                QCOMPARE(QProcess::execute("xdotool", {"key", codes == "9" ? "Escape" : codes}), 0);
                QTRY_COMPARE_WITH_TIMEOUT(codes + ' ' + last, codes + ' ' + each.action, 120'000);
            }
        }
    }

    void noKeyBelongsToTwoCommands()
    {
        Driver user;
        const desktop::Keymap keymap(*user.window().menuBar());
        QVERIFY(keymap.commands().size() > manualKeys().size());
        std::vector<desktop::MenuCommand> commands =
            desktop::menuCommands(*user.window().menuBar());
        // The recent files, which have no keys, are deleted when the menus are next listed.
        std::erase_if(commands,
                      [](const auto& each) { return each.action->shortcuts().isEmpty(); });
        for (const auto& [path, action] : commands) {
            for (const QKeySequence& key : action->shortcuts()) {
                QVERIFY2(!action->objectName().isEmpty(), qPrintable(path + " cannot be rebound"));
                QCOMPARE(keymap.conflictFor(key, *action) + keymap.reservedFor(key, *action), "");
            }
        }
    }

    void aNewKeyWorksShowsInTheTipAndIsRemembered()
    {
        {
            Driver user;
            inKeysDialog(user, [](QWidget& dialog) { offerKey(dialog, "step forw", Qt::Key_N); });
            user.press(Qt::Key_N);
            user.press(Qt::Key_Period);
            QCOMPARE(user.tick(), zeus::ticksPerFrame);
        }
        Driver user;
        user.press(Qt::Key_N);
        QCOMPARE(user.tick(), zeus::ticksPerFrame);
        ROAM_CONTAINS(user.item("time.stepForward")->property("tip").toString(), "(N)");

        inKeysDialog(user, [](QWidget& dialog) { clickIn(dialog, "keys.resetAll"); });
        user.press(Qt::Key_N);
        user.press(Qt::Key_Period);
        QCOMPARE(user.tick(), 2 * zeus::ticksPerFrame);
        QVERIFY(QSettings().allKeys().isEmpty());
    }

    void aConflictIsNamedAndTheKeyMovesOnlyIfAsked()
    {
        {
            Driver user;
            inKeysDialog(user, [&](QWidget& dialog) {
                QCOMPARE(offerKey(dialog, "eraser", Qt::Key_Space),
                         "Space is needed for dragging the map.");
                QCOMPARE(offerKey(dialog, "eraser", Qt::ALT | Qt::Key_F),
                         "Alt+F is needed for opening the File menu.");
                QCOMPARE(offerKey(dialog, "eraser", Qt::Key_F5),
                         "F5 is already the key of Time › Play.");
                QCOMPARE(actionOf(user, "tool.eraser").shortcut(), QKeySequence(Qt::Key_E));
                clickIn(dialog, "keys.take");
            });
        }
        Driver user;
        user.press(Qt::Key_F5);
        QVERIFY(user.session().toolbox().choice() == editor::Toolbox::Choice::Eraser);
        QVERIFY(actionOf(user, "time.play").shortcuts().isEmpty());
    }

    void thePaletteRunsCommandsBrushesAndOverlays()
    {
        Driver user;
        findAndRun(user, "forw step");
        QCOMPARE(user.tick(), zeus::ticksPerFrame);
        findAndRun(user, "ROAD");
        QCOMPARE(user.session().toolbox().brushId(), "city.road");
        findAndRun(user, "chunk grids");
        ROAM_CONTAINS(user.legends(), "Chunk grids");
        findAndRun(user, "no such thing");
        QCOMPARE(user.tick(), zeus::ticksPerFrame);

        // What does not apply is not offered: this would open a file dialog.
        user.newMap("city");
        findAndRun(user, "tracks gpx");
    }
};

ROAM_TEST(TestKeys)
#include "test_keys.moc"
