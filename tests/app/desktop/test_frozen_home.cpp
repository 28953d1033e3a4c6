#include "app/desktop/files/block_dialog.h"
#include "app/desktop/files/document_controller.h"
#include "app/desktop/files/recent_files.h"
#include "app/desktop/keys/keymap.h"
#include "app/desktop/main_window.h"
#include "app/desktop/widgets/language.h"
#include "app/desktop/widgets/theme.h"
#include "app/desktop/workspaces.h"
#include "app/editor/document/autosave.h"
#include "app/editor/session.h"
#include "app/editor/tools/toolbox.h"
#include "core/document/open.h"
#include "tests/app/desktop/driver.h"
#include "tests/support/built_in.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QSettings>

#include <filesystem>

using namespace roam;
using namespace roam::test;

/// The samples stand for what each release has left in users' homes.
class TestFrozenHome : public QObject {
    Q_OBJECT

    static void putInHome(const std::string& sample, const QString& place)
    {
        using enum std::filesystem::copy_options;
        const std::filesystem::path path =
            qEnvironmentVariable("ROAMSCOPE_TEST_HOME").append(place).toStdString();
        std::filesystem::create_directories(path.parent_path());
        std::filesystem::copy(frozenFile(sample), path, overwrite_existing | recursive);
    }

private Q_SLOTS:
    void cleanup()
    {
        QSettings().clear();
        QDir(editor::RecoveryCopy::home()).removeRecursively();
    }

    void theSettingsStillHold()
    {
        Driver().settle(); // The first window names the application, and so its settings.
        QSettings().sync();
        putInHome("settings.conf", "/config/Roamscope/Roamscope.conf");
        QVERIFY(desktop::chosenTheme() == desktop::Theme::Light);
        QCOMPARE(desktop::chosenLanguage(), QLocale::French);

        desktop::RecentFilesMenu recent(nullptr);
        Q_EMIT recent.aboutToShow();
        ROAM_CONTAINS(recent.actions().at(1)->text(), "old, north.roamdb");

        Driver user;
        QMap<QString, QString> keys;
        for (const auto& [path, action] : desktop::menuCommands(*user.window().menuBar())) {
            keys[action->objectName()] = QKeySequence::listToString(action->shortcuts());
        }
        QCOMPARE(keys.value("edit.undo"), "Ctrl+Alt+U; F12");
        QCOMPARE(keys.value("file.save", "no such action"), "");
    }

    /// The sample has the palette open, which Debug has not by default.
    void theDocksBecomeThoseOfDebug()
    {
        Driver().settle();
        QSettings().sync();
        putInHome("docks.conf", "/config/Roamscope/Roamscope.conf");

        Driver user("example:polis");
        user.window().workspaces().useSettings();
        user.window().controller().open("example:island");
        user.settle();
        QVERIFY(user.window().workspaces().current() == desktop::Workspace::Debug);
        const auto* palette = user.window().findChild<QDockWidget*>("dock.tools");
        QVERIFY(palette->isVisible());
        user.window().workspaces().reset();
        QVERIFY(!palette->isVisible());
    }

    void unsavedWorkIsStillFound()
    {
        QDir(editor::RecoveryCopy::home()).removeRecursively();
        putInHome("recovery", "/data/roamscope/recovery/left-behind");
        const auto copies = editor::RecoveryCopy::abandoned();
        QCOMPARE(copies.size(), 1U);
        const editor::RecoveryCopy::Note note = copies[0]->note();
        QCOMPARE(note.title, "harbour.roam");
        QCOMPARE(note.file.path, "/maps/harbour.roam");
        QCOMPARE(note.file.bytes, 3605);
        QCOMPARE(note.file.modifiedMs, 1'767'268'800'000);
        QCOMPARE(must(openScenario(copies[0]->mapPath().toStdString())).scene.name, "Exported");
    }

    void myBlocksAndMyAnswersAreStillThere()
    {
        Driver().settle();
        QSettings().sync();
        putInHome("choices.conf", "/config/Roamscope/Roamscope.conf");
        putInHome("blocks", "/data/roamscope/blocks");
        const auto tidy = qScopeGuard([] {
            QDir(qEnvironmentVariable("ROAMSCOPE_TEST_HOME") + "/data/roamscope/blocks")
                .removeRecursively();
        });
        QVERIFY((desktop::rememberedAnswers() == SignAnswers{{"q", "type:large_statue"}}));

        Driver user("example:polis", desktop::Workspace::Design);
        user.session().toolbox().blocks().refresh();
        QVERIFY(user.session().toolbox().blocks().findOwn("improved") != nullptr);
        user.window().workspaces().useSettings();
        user.window().controller().open(asQString(frozenFile("world.roam")));
        QVERIFY(user.window().workspaces().current() == desktop::Workspace::Debug);
    }
};

ROAM_TEST(TestFrozenHome)
#include "test_frozen_home.moc"
