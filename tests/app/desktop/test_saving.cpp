#include "app/desktop/main_window.h"
#include "app/desktop/widgets/progress.h"
#include "app/editor/document/document.h"
#include "app/editor/time/snapshot.h"
#include "core/document/open.h"
#include "core/modules/city/model/commands.h"
#include "core/sim/terrain.h"
#include "tests/app/desktop/answers.h"
#include "tests/support/built_in.h"
#include "tests/support/full_disk.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QSettings>

#include <unistd.h>

#include <latch>

using namespace roam;
using namespace roam::test;

class TestSaving : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    std::optional<Driver> m_user;
    std::string m_path;

    /// A city with a row of houses, as another program would write it.
    std::string writeCity(const QString& name, int houses, int size = 128)
    {
        Scenario city = must(newTileWorld(size, size, {"city"}));
        for (int house = 0; house < houses; ++house) {
            Command(city::PlaceBuildings{{{{60 + 2 * house, 60}, "house"}}}).applyTo(city.scene);
        }
        Command(city::BuildRoad{{{60, 68, 8, 1}}}).applyTo(city.scene);
        must(saveScenario(city, m_scratch->path(name)));
        return m_scratch->path(name);
    }

    static std::size_t housesIn(const std::string& path)
    {
        return must(openScenario(path)).scene.design<city::Design>().buildings.size();
    }

    QString housesShown() { return m_user->summary("City: houses"); }
    bool isModified() { return m_user->window().isWindowModified(); }

    QString waitForBanner()
    {
        Driver::waitUntil([this] { return m_user->widget("disk")->isVisible(); });
        m_user->settle();
        return m_user->text("disk.message");
    }

private Q_SLOTS:
    /// One house in the file, and a second that is not saved.
    void init()
    {
        QSettings().clear();
        m_scratch.emplace();
        m_path = writeCity("town.roam", 1);
        m_user.emplace(asQString(m_path)).build("house", {60, 66});
    }
    void cleanup() { m_user.reset(); }

    void everyWayOutAsksFirst()
    {
        Driver& user = *m_user;
        const std::string other = writeCity("other.roam", 5);
        user.press(Qt::CTRL | Qt::Key_S); // Saving makes it a recent file.
        user.build("house", {64, 66});
        QString question;
        const auto cancel = [&] { willAnswer(user, "Cancel", &question); };
        const std::vector<std::function<void()>> ways{
            [&] { cancel(), user.press(Qt::CTRL | Qt::Key_Q); },
            [&] { cancel(), user.window().close(); },
            [&] { cancel(), user.dropFile(other); },
            [&] { cancel(), user.chooseFromMenu({"File", "Open example", "Polis"}); },
            [&] {
                cancel();
                user.chooseFromMenu(
                    {"File", "Open recent", "town.roam – " + QFileInfo(asQString(m_path)).path()});
            },
            [&] {
                user.whenAskedForFile(other);
                cancel();
                user.press(Qt::CTRL | Qt::Key_O);
            },
            [&] {
                user.whenAsked([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
                cancel();
                user.press(Qt::CTRL | Qt::Key_N);
            }};
        for (const auto& leave : ways) {
            question.clear();
            leave();
            QCOMPARE(question, "Save the changes to town.roam?");
            QVERIFY(user.window().isVisible() && isModified());
            QCOMPARE(housesShown(), "3");
        }

        willAnswer(user, "Save");
        user.dropFile(other);
        QCOMPARE(housesIn(m_path), 3U);
        QCOMPARE(housesShown(), "5");
    }

    void reopeningTheFileJustSavedShowsWhatWasSaved()
    {
        willAnswer(*m_user, "Save");
        m_user->dropFile(m_path);
        QCOMPARE(housesShown(), "2");
        QVERIFY(!m_user->widget("disk")->isVisible());
    }

    void textStillBeingTypedIsSaved()
    {
        m_user->showTab("Settings");
        m_user->click("map.name");
        m_user->type("Harbour");
        m_user->press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(must(openScenario(m_path)).scene.name, "Harbour");
    }

    void ourOwnSaveIsNoChangeOnDisk()
    {
        m_user->press(Qt::CTRL | Qt::Key_S);
        m_user->session().document().file().check();
        QVERIFY(!m_user->widget("disk")->isVisible() && !isModified());
    }

    void aChangedFileIsReloadedAndUndoComesBack()
    {
        writeCity("town.roam", 4);
        QCOMPARE(waitForBanner(), "Another program has changed town.roam.");
        m_user->takeScreenshot("changed-on-disk");
        m_user->click("disk.reload");
        QCOMPARE(housesShown(), "4");
        QVERIFY(!m_user->widget("disk")->isVisible() && !isModified());
        m_user->press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(housesShown(), "2");
        QVERIFY(isModified());
    }

    void aFileThatBecameAnotherMapIsOpenedAfterAsking()
    {
        writeCity("town.roam", 4, 200);
        waitForBanner();
        willAnswer(*m_user, "Discard");
        m_user->click("disk.reload");
        QCOMPARE(m_user->snapshot().scene().world.width, 200);
    }

    void aChangedFileIsOverwrittenOnlyByChoice()
    {
        writeCity("town.roam", 4);
        willAnswer(*m_user, "Cancel");
        m_user->press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(housesIn(m_path), 4U);
        m_user->click("disk.keep");
        m_user->press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(housesIn(m_path), 2U);

        writeCity("town.roam", 5);
        willAnswer(*m_user, "Overwrite");
        m_user->press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(housesIn(m_path), 2U);
    }

    void aRemovedFileCountsAsUnsaved()
    {
        m_user->press(Qt::CTRL | Qt::Key_S);
        QVERIFY(QFile::remove(asQString(m_path)));
        QCOMPARE(waitForBanner(), "town.roam is no longer on the disk.");
        QVERIFY(isModified());
        m_user->click("disk.save");
        QCOMPARE(housesIn(m_path), 2U);
        QVERIFY(!m_user->widget("disk")->isVisible() && !isModified());
    }

    void aFullDiskKeepsTheFileAndTheEdits_data()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("text") << "full.roam";
        QTest::newRow("database") << "full.roamdb";
    }
    void aFullDiskKeepsTheFileAndTheEdits()
    {
        QFETCH(const QString, name);
        m_user.emplace(asQString(writeCity(name, 1))).build("house", {60, 66});
        const QByteArray before = m_scratch->read(name);
        QString message;
        willAnswer(*m_user, "Save");
        willAnswer(*m_user, "Cancel", &message);
        {
            const FullDisk full;
            m_user->press(Qt::CTRL | Qt::Key_Q);
        }
        ROAM_CONTAINS(message, name + ": cannot be written: ");
        QCOMPARE(m_scratch->read(name), before);
        QCOMPARE(QDir(asQString(m_scratch->path(""))).entryList(QDir::Files),
                 (QStringList{name, "town.roam"}));
        QVERIFY(m_user->window().isVisible() && isModified());
        QCOMPARE(housesShown(), "2");
    }

    void aReadOnlyFolderOffersAnotherPlace()
    {
        const Scratch elsewhere;
        const QString folder = asQString(m_scratch->path(""));
        const QFile::Permissions before = QFile::permissions(folder);
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner | QFile::ExeGroup |
                                          QFile::ExeOther);
        // Permissions do not stop root.
        const uid_t self = geteuid();
        constexpr uid_t nobody = 65'534;
        QVERIFY(self != 0 || seteuid(nobody) == 0);
        m_user->whenAsked([&](QWidget& dialog) {
            QVERIFY(seteuid(self) == 0);
            QFile::setPermissions(folder, before);
            ROAM_CONTAINS(dialog.property("text").toString(), "town.roam: cannot be written");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        m_user->whenAskedForFile(elsewhere.path("copy.roam"));
        m_user->press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(housesIn(m_path), 1U);
        QCOMPARE(housesIn(elsewhere.path("copy.roam")), 2U);
    }

    void aNewerVersionIsRefusedUntouched()
    {
        const QByteArray newer =
            m_scratch->read("town.roam").replace("\"version\": 1", "\"version\": 2");
        QString message;
        willAnswer(*m_user, "OK", &message);
        m_user->dropFile(m_scratch->write("newer.roam", newer));
        ROAM_CONTAINS(message, "saved by a newer Roamscope");
        QCOMPARE(m_scratch->read("newer.roam"), newer);
        QCOMPARE(m_user->session().document().path(), asQString(m_path));
        QCOMPARE(housesShown(), "2");
    }

    void saveAsOffersBothContainers()
    {
        m_user->whenAskedForFile(m_scratch->path("town v1.2"));
        m_user->press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        QCOMPARE(housesIn(m_scratch->path("town v1.2.roam")), 2U);

        m_user->whenAsked([](QWidget& dialog) {
            QTest::keyClick(dialog.findChild<QComboBox*>("fileTypeCombo"), Qt::Key_Down);
        });
        m_user->whenAskedForFile(m_scratch->path("large"));
        m_user->press(Qt::CTRL | Qt::SHIFT | Qt::Key_S);
        QCOMPARE(housesIn(m_scratch->path("large.roamdb")), 2U);
        QCOMPARE(m_user->session().document().title(), "large.roamdb");
    }

    void aDamagedDatabaseOpensWithItsWarning()
    {
        Scenario lake = must(newTileWorld(128, 128, {"city"}));
        Command(PaintLand{Land::Water, {{0, 0, 9, 9}}}).applyTo(lake.scene);
        must(saveScenario(lake, m_scratch->path("lake.roamdb")));
        const QByteArray zstdMark = QByteArray::fromHex("28b52ffd");
        QString warning;
        willAnswer(*m_user, "Discard");
        willAnswer(*m_user, "OK", &warning);
        m_user->dropFile(m_scratch->write(
            "damaged.roamdb", m_scratch->read("lake.roamdb").replace(zstdMark, "oops")));
        ROAM_CONTAINS(warning, "is damaged, and opens empty");
        QCOMPARE(m_user->session().document().title(), "damaged.roamdb");
    }

    void recentFilesAreListedLatestFirst()
    {
        m_user->press(Qt::CTRL | Qt::Key_S);
        m_user->dropFile(writeCity("R&D.roam", 3));
        m_user.emplace().chooseFromMenu(
            {"File", "Open recent", "R&D.roam – " + QFileInfo(asQString(m_path)).path()});
        QCOMPARE(housesShown(), "3");
        QCOMPARE(QSettings().value("recentFiles").toStringList(),
                 (QStringList{asQString(m_scratch->path("R&D.roam")), asQString(m_path)}));
    }

    void slowWorkShowsProgressWhileTheWindowLives()
    {
        std::latch seen(1);
        QString shown;
        QTimer look;
        connect(&look, &QTimer::timeout, [&] {
            if (QWidget* dialog = QApplication::activeModalWidget()) {
                QTest::keyClick(dialog, Qt::Key_Escape);
                shown = dialog->isVisible() ? dialog->findChild<QLabel*>()->text() : "";
                look.stop();
                seen.count_down();
            }
        });
        look.start(10);
        must(desktop::waitWithProgress(&m_user->window(), "Saving…", [&] {
            seen.wait();
            return Status();
        }));
        QCOMPARE(shown, "Saving…");
        QCOMPARE(QApplication::activeModalWidget(), nullptr);
    }
};

ROAM_TEST(TestSaving)
#include "test_saving.moc"
