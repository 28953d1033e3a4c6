#include "app/desktop/experiments/experiment_window.h"
#include "app/desktop/main_window.h"
#include "app/editor/document/document.h"
#include "app/editor/support/latest_job_worker.h"
#include "app/editor/support/notices.h"
#include "core/document/linked_files.h"
#include "core/document/open.h"
#include "core/experiments/experiment_file.h"
#include "tests/app/desktop/answers.h"
#include "tests/support/built_in.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QSettings>
#include <QSignalSpy>

#include <filesystem>

using namespace roam;
using namespace roam::test;

/// No work is lost in the files besides the document: imports, exports and experiments.
class TestOtherFiles : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;

    QString fileAt(const QString& name) const { return asQString(m_scratch->path(name)); }

    void editInTiled()
    {
        m_scratch->write("props.tmx",
                         m_scratch->read("props.tmx").replace("\n1,1,1,1,", "\n2,2,1,1,") + '\n');
    }

    /// Chooses the file, and agrees to the dialog's own question about replacing it.
    void willReplace(Driver& user, const QString& name) const
    {
        user.whenAskedForFile(m_scratch->path(name));
        user.whenAsked([](QWidget& box) {
            dynamic_cast<QMessageBox&>(box).button(QMessageBox::Yes)->click();
        });
    }

    static void openExperiments(Driver& user)
    {
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_E);
        user.turnTo(user.window().experiments());
    }

private Q_SLOTS:
    void init()
    {
        QSettings().clear();
        m_scratch.emplace();
        std::filesystem::copy(dataFile("cases/tiled"), m_scratch->path(""));
    }

    void anImportedMapIsWatched()
    {
        // A map with Roamscope's own layers is not linked.
        Driver user(fileAt("building_template.tmx"));
        const QByteArray edited =
            m_scratch->read("building_template.tmx").replace("x=\"128\"", "x=\"192\" ");
        m_scratch->write("building_template.tmx", edited);
        QVERIFY(Driver::waitUntil([&] { return user.widget("source")->isVisible(); }));
        QCOMPARE(user.text("source.message"), "Another program has changed building_template.tmx.");
        user.takeScreenshot("source-changed");

        QString question;
        willReplace(user, "building_template.tmx");
        willAnswer(user, "Cancel", &question);
        user.chooseFromMenu({"File", "Export", "Tiled map…"});
        ROAM_CONTAINS(question, "Overwriting it loses those changes");
        QCOMPARE(m_scratch->read("building_template.tmx"), edited);

        user.click("source.reload");
        QVERIFY(!user.widget("source")->isVisible());
        willReplace(user, "building_template.tmx");
        user.chooseFromMenu({"File", "Export", "Tiled map…"});
        ROAM_CONTAINS(QString(m_scratch->read("building_template.tmx")),
                      "type=\"fountain\" x=\"192\"");
        QVERIFY(user.session().document().source().check() ==
                editor::WatchedFile::State::Untouched);
    }

    void aMapThatWasImportedLongAgoIsNotOverwrittenUnasked()
    {
        must(saveScenario(withoutLinks(must(openScenario(m_scratch->path("props.tmx")))),
                          m_scratch->path("town.roam")));
        editInTiled();
        Driver user(fileAt("town.roam"));
        QString question;
        willReplace(user, "props.tmx");
        willAnswer(user, "Cancel", &question);
        user.chooseFromMenu({"File", "Export", "Tiled map…"});
        ROAM_CONTAINS(question, "Another program has changed props.tmx");
    }

    void aPictureDoesNotReplaceTheMapsTileset()
    {
        Driver user(fileAt("props.tmx"));
        const QByteArray art = m_scratch->read("four.png");
        QString refusal;
        willReplace(user, "four.png");
        willAnswer(user, "OK", &refusal);
        user.chooseFromMenu({"File", "Export", "Map as PNG…"});
        ROAM_CONTAINS(refusal, "which is an input");
        QCOMPARE(m_scratch->read("four.png"), art);
    }

    void aLayoutExportNamesAllThatItLoses()
    {
        const std::string world = frozenFile("world.roam");
        QStringList losses;
        must(saveScenario(must(openScenario(world)), m_scratch->path("converted.txt"),
                          [&](const Message& loss) { losses << asQString(loss); }));
        Driver user(asQString(world));
        QString said;
        user.whenAskedForFile(m_scratch->path("exported.txt"));
        user.whenAsked([&](QWidget& dialog) {
            const auto& box = dynamic_cast<QMessageBox&>(dialog);
            said = box.text() + box.detailedText();
            dialog.close();
        });
        user.chooseFromMenu({"File", "Export", "City as layout text…"});
        QVERIFY(losses.size() > 5);
        for (const QString& loss : losses) {
            ROAM_CONTAINS(said, loss);
        }
    }

    void copyingTooMuchLeavesTheClipboard()
    {
        must(saveScenario(must(newTileWorld(2100, 2100, {"city"})), m_scratch->path("wide.roam")));
        Driver user(fileAt("wide.roam"));
        const QSignalSpy notices(&user.session().notices(), &editor::Notices::posted);
        QGuiApplication::clipboard()->setText("HH\nHH");
        user.press(Qt::CTRL | Qt::Key_A);
        user.press(Qt::CTRL | Qt::Key_X);
        QCOMPARE(QGuiApplication::clipboard()->text(), "HH\nHH");
        ROAM_CONTAINS(notices.last().first().toString(), "Nothing was copied");
    }

    void anExperimentIsWatched()
    {
        const auto writeWith = [&](const std::string& duration) {
            must(writeExperiment({.map = "example:polis", .duration = duration}, {},
                                 m_scratch->path("a.experiment")));
        };
        writeWith("1mo");
        Driver user("example:polis");
        user.dropFile(m_scratch->path("a.experiment"));
        user.turnTo(user.window().experiments());
        writeWith("10mo");
        QVERIFY(Driver::waitUntil([&] { return user.widget("experiment.disk")->isVisible(); }));
        user.takeScreenshot("experiment-changed");
        willAnswer(user, "Cancel");
        user.press(Qt::CTRL | Qt::Key_S);
        user.click("experiment.disk.reload");
        QCOMPARE(user.text("experiment.for"), "10mo");
    }

    void quittingAsksAboutResults()
    {
        Driver user("example:polis");
        openExperiments(user);
        user.press(Qt::Key_F5);
        QVERIFY(
            Driver::waitUntil([&] { return !user.window().experiments().runner().isRunning(); }));
        user.turnTo(user.window());
        willAnswer(user, "Cancel");
        QVERIFY(!user.window().close());
        willAnswer(user, "Export…");
        user.whenAskedForFile(m_scratch->path("runs.csv"));
        QVERIFY(user.window().close());
        QCOMPARE(csvFileRows(m_scratch->path("runs.csv")).size(), 5);
    }

    void anExceptionInTheBackgroundIsANotice()
    {
        Driver user("example:polis");
        const QSignalSpy notices(&user.session().notices(), &editor::Notices::posted);
        editor::LatestJobWorker worker;
        worker.start([](const editor::LatestJobWorker::Task&) { throw std::bad_alloc(); });
        QVERIFY(Driver::waitUntil([&] { return !worker.isBusy(); }));
        ROAM_CONTAINS(notices.last().first().toString(), "memory");
    }
};

ROAM_TEST(TestOtherFiles)
#include "test_other_files.moc"
