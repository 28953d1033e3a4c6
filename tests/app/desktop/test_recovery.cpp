#include "app/desktop/files/document_controller.h"
#include "app/desktop/main_window.h"
#include "app/editor/document/document.h"
#include "app/editor/time/edit_dispatcher.h"
#include "app/editor/time/snapshot.h"
#include "core/document/open.h"
#include "core/sim/terrain.h"
#include "tests/app/desktop/answers.h"
#include "tests/support/built_in.h"
#include "tests/support/full_disk.h"
#include "tests/support/run_cli.h"

using namespace roam;
using namespace roam::test;
using editor::RecoveryCopy;

namespace {

constexpr auto doomedFileVariable = "ROAMSCOPE_TEST_DOOMED_FILE";

void waitForAutosave(Driver& user)
{
    QVERIFY(Driver::waitUntil([&] { return user.window().controller().autosave().isCurrent(); }));
}

/// What the program does once its window is up.
bool offerRecovery(Driver& user)
{
    const bool offered = user.window().controller().offerRecovery();
    user.settle();
    return offered;
}

QStringList leftBehind()
{
    return QDir(RecoveryCopy::home()).entryList(QDir::AllEntries | QDir::NoDotAndDotDot);
}

/// Leaves an unsaved city behind, and returns its hash. A window that goes without being closed is
/// as good as dead.
QString abandonCity(int fountainX)
{
    Driver user;
    user.newMap("city");
    user.build("fountain", {fountainX, 62});
    waitForAutosave(user);
    return user.hash();
}

} // namespace

class TestRecovery : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void init()
    {
        if (qEnvironmentVariableIsEmpty(doomedFileVariable)) {
            QVERIFY(QDir(RecoveryCopy::home()).removeRecursively());
        }
    }

    /// The first half of the next test, which runs it as a program of its own.
    void saveEditAndBeKilled()
    {
        if (qEnvironmentVariableIsEmpty(doomedFileVariable)) {
            QSKIP("thePlannerRecoversFromAKilledProgram() runs this");
        }
        Driver user;
        user.newMap("city");
        user.build("road", {50, 64}, Tile{70, 64});
        user.build("fountain", {50, 62});
        user.whenAskedForFile(qEnvironmentVariable(doomedFileVariable).toStdString());
        user.press(Qt::CTRL | Qt::Key_S);
        user.build("house", {54, 62});
        waitForAutosave(user);
        std::raise(SIGKILL);
    }

    /// The city planner's journey, step 7.
    void thePlannerRecoversFromAKilledProgram()
    {
        const std::string path = m_scratch.path("town.roam");
        qputenv(doomedFileVariable, path.c_str());
        const Outcome doomed = runProgram("test_desktop", {"TestRecovery", "saveEditAndBeKilled"});
        qunsetenv(doomedFileVariable);
        QCOMPARE(doomed.status, -1);
        const QByteArray saved = m_scratch.read("town.roam");
        QVERIFY(saved.contains("fountain") && !saved.contains("house"));

        Driver user(asQString(path));
        QString question;
        willAnswer(user, "Recover", &question);
        QVERIFY(offerRecovery(user));
        ROAM_CONTAINS(question, path);
        QCOMPARE(user.summary("City: houses"), "1");
        QVERIFY(user.window().isWindowModified());
        QCOMPARE(m_scratch.read("town.roam"), saved);

        user.press(Qt::CTRL | Qt::Key_S);
        QByteArrayList lines = m_scratch.read("town.roam").split('\n');
        QVERIFY(lines.removeOne(R"(        {"at": [54, 62], "type": "house"},)"));
        QCOMPARE(lines, saved.split('\n'));
        QVERIFY(Driver::waitUntil([] { return leftBehind().isEmpty(); }));
    }

    void anUntitledMapIsOfferedUntilItIsSavedOrDiscarded()
    {
        const QString hash = abandonCity(60);
        for (const char* answer : {"Later", "Recover", "Recover"}) {
            Driver user;
            QString question;
            willAnswer(user, answer, &question);
            QVERIFY(offerRecovery(user));
            ROAM_CONTAINS(question, "Untitled");
            QCOMPARE(user.hash() == hash, answer == std::string("Recover"));
            QVERIFY(user.session().document().path().isEmpty());
        }
        Driver user;
        willAnswer(user, "Discard");
        user.chooseFromMenu({"File", "Recover unsaved work…"});
        QCOMPARE(leftBehind(), QStringList());
    }

    void theMapAfterARecoveredOneIsUnmodified()
    {
        abandonCity(60);
        Driver user;
        willAnswer(user, "Recover");
        QVERIFY(offerRecovery(user));
        willAnswer(user, "Discard");
        user.chooseFromMenu({"File", "Open example", "Speed lab"});
        QVERIFY(!user.window().isWindowModified());
        QCOMPARE(leftBehind(), QStringList());
    }

    void aRunningProgramsCopyIsNeverOffered()
    {
        const QString abandoned = abandonCity(60);
        Driver first;
        willAnswer(first, "Recover");
        QVERIFY(offerRecovery(first));
        Driver second;
        second.build("road", {76, 66}, Tile{79, 66});
        waitForAutosave(second);
        QVERIFY(!offerRecovery(first));
        QVERIFY(!offerRecovery(second));

        willAnswer(first, "Discard"); // Whichever driver sees the question first.
        willAnswer(second, "Discard");
        QVERIFY(second.window().close());
        QCOMPARE(leftBehind().size(), 2); // The first one's folder and its lock.
        QCOMPARE(first.hash(), abandoned);
    }

    void eachOfSeveralCopiesIsKeptUntilItsTurn()
    {
        const QString older = abandonCity(60);
        const QString newer = abandonCity(66);
        Driver user;
        willAnswer(user, "Recover");
        QVERIFY(offerRecovery(user));
        QCOMPARE(user.hash(), newer);
        willAnswer(user, "Recover");
        willAnswer(user, "Discard"); // The unsaved changes to the first.
        QVERIFY(offerRecovery(user));
        QCOMPARE(user.hash(), older);
    }

    void undoingEverythingLeavesNothingToRecover()
    {
        Driver user;
        user.build("road", {76, 66}, Tile{79, 66});
        waitForAutosave(user);
        QCOMPARE(leftBehind().size(), 2);
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(Driver::waitUntil([] { return leftBehind().isEmpty(); }));
    }

    void aFileThatChangedMeanwhileIsPointedOut()
    {
        const std::string path = m_scratch.path("shared.roam");
        must(saveScenario(must(newTileWorld(128, 128, {"city"})), path));
        {
            Driver user(asQString(path));
            user.build("fountain", {60, 62});
            waitForAutosave(user);
        }
        must(saveScenario(must(newTileWorld(64, 64, {"city"})), path));
        Driver user;
        willAnswer(user, "Recover");
        QVERIFY(offerRecovery(user));
        QVERIFY(Driver::waitUntil([&] { return user.widget("disk")->isVisible(); }));
    }

    /// Such a world reads its chunks from its file as it goes, and here that is the copy.
    void aDatabaseIsRecoveredWholeAfterItsFileHasGone()
    {
        const std::string path = m_scratch.path("large.roamdb");
        const Tile farLake{3000, 3000};
        Scenario world = must(newTileWorld(4096, 4096, {"city"}));
        QVERIFY(Command(PaintLand{Land::Water, {TileRect::of(farLake)}}).applyTo(world.scene));
        must(saveScenario(world, path));
        QString hash;
        {
            Driver user(asQString(path));
            user.session().editDispatcher().apply(PaintLand{Land::Rock, {{5, 5, 1, 1}}},
                                                  EditMode::Design);
            waitForAutosave(user);
            user.settle();
            hash = user.hash();
        }
        QVERIFY(QFile::remove(asQString(path)));

        Driver user;
        willAnswer(user, "Recover");
        QVERIFY(offerRecovery(user));
        QCOMPARE(user.hash(), hash);
        user.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(Driver::waitUntil([] { return leftBehind().isEmpty(); }));
        for (const Scene& scene : {must(openScenario(path)).scene, user.snapshot().scene()}) {
            QVERIFY(scene.world.land.at(farLake) == Land::Water);
            QVERIFY(scene.world.land.at({5, 5}) == Land::Rock);
        }
    }

    void aCopyThatCannotBeReadIsReportedAndKept()
    {
        abandonCity(60);
        const QString map = RecoveryCopy::abandoned().at(0)->mapPath();
        QVERIFY(QFile::resize(map, 40));
        Driver user;
        QString message;
        willAnswer(user, "Recover");
        willAnswer(user, "OK", &message);
        QVERIFY(offerRecovery(user));
        ROAM_CONTAINS(message, map);
        QVERIFY(QFile::exists(map));
    }

    void aCopyThatCannotBeWrittenIsAnnounced()
    {
        Driver user;
        {
            const FullDisk full;
            user.build("road", {76, 66}, Tile{79, 66});
            Driver::waitUntil([&] { return !user.text("notice").isEmpty(); });
        }
        ROAM_CONTAINS(user.text("notice"), "no recovery copy");
    }
};

ROAM_TEST(TestRecovery)
#include "test_recovery.moc"
