#include "app/desktop/files/document_controller.h"
#include "app/desktop/main_window.h"
#include "core/document/open.h"
#include "tests/app/desktop/answers.h"
#include "tests/support/built_in.h"

using namespace roam;
using namespace roam::test;

/// A race whose forecast and polar are renamed after it was saved.
class TestMovedFiles : public QObject {
    Q_OBJECT

    std::optional<Scratch> m_scratch;
    std::optional<Driver> m_user;

    QString path(const QString& name) const { return asQString(m_scratch->path(name)); }

    void save(const QString& name)
    {
        m_user->whenAskedForFile(m_scratch->path(name));
        m_user->press(Qt::CTRL | Qt::Key_S);
    }

    void willFind(const QString& name, QString* question = nullptr)
    {
        willAnswer(*m_user, "Find the file…", question);
        m_user->whenAskedForFile(m_scratch->path(name));
    }

    QString setting(const QString& name)
    {
        m_user->showTab("Settings");
        return m_user->text(name);
    }

private Q_SLOTS:
    void init()
    {
        QVERIFY(QDir(editor::RecoveryCopy::home()).removeRecursively());
        m_scratch.emplace();
        QVERIFY(QFile::copy(asQString(dataFile("sailing/wind_smooth.grb2")), path("old.grb2")));
        QVERIFY(QFile::copy(asQString(dataFile("sailing/six_knots.pol")), path("old.pol")));
        m_user.emplace().newMap("chart");
        m_user->dropFile(m_scratch->path("old.grb2"));
        m_user->dropFile(m_scratch->path("old.pol"));
    }
    void cleanup() { m_user.reset(); }

    void eachIsAskedForAndSavingKeepsTheNewPaths_data()
    {
        QTest::addColumn<QString>("race");
        QTest::newRow("text") << "race.roam";
        QTest::newRow("database") << "race.roamdb";
    }
    void eachIsAskedForAndSavingKeepsTheNewPaths()
    {
        QFETCH(const QString, race);
        save(race);
        const QByteArray saved = m_scratch->read(race);
        QVERIFY(QFile::rename(path("old.pol"), path("new.pol")));
        QVERIFY(QFile::rename(path("old.grb2"), path("new.grb2")));

        Driver& user = m_user.emplace();
        QString first;
        QString second;
        willFind("new.grb2", &first);
        willFind("new.pol", &second);
        user.dropFile(m_scratch->path(race));
        ROAM_CONTAINS(first, "needs old.grb2");
        ROAM_CONTAINS(second, "needs old.pol");
        QCOMPARE(setting("sail.race.polar_file"), "new.pol");
        QCOMPARE(setting("sail.weather.file"), "new.grb2");
        QVERIFY(user.window().isWindowModified());
        QCOMPARE(m_scratch->read(race), saved);

        user.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(failureOf(openScenario(m_scratch->path(race))), "(no error)");
    }

    void givingUpOrAWrongFileKeepsTheOpenMap()
    {
        save("race.roam");
        QVERIFY(QFile::remove(path("old.grb2")));
        m_scratch->write("notes.grb2", "no forecast");

        Driver& user = m_user.emplace();
        const QString title = user.window().windowTitle();
        willAnswer(user, "Cancel");
        user.dropFile(m_scratch->path("race.roam"));
        QCOMPARE(user.window().windowTitle(), title);

        QString complaint;
        willFind("notes.grb2");
        willAnswer(user, "OK", &complaint);
        user.dropFile(m_scratch->path("race.roam"));
        ROAM_CONTAINS(complaint, "notes.grb2");
        QCOMPARE(user.window().windowTitle(), title);
    }

    void unsavedWorkIsRecoveredToo()
    {
        QVERIFY(Driver::waitUntil(
            [this] { return m_user->window().controller().autosave().isCurrent(); }));
        QVERIFY(QFile::rename(path("old.grb2"), path("new.grb2")));

        Driver& user = m_user.emplace();
        willAnswer(user, "Recover");
        willFind("new.grb2");
        QVERIFY(user.window().controller().offerRecovery());
        user.settle();
        QCOMPARE(setting("sail.weather.file"), "new.grb2");
    }
};

ROAM_TEST(TestMovedFiles)
#include "test_moved_files.moc"
