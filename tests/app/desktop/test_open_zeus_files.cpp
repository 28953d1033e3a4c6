#include "app/desktop/main_window.h"
#include "app/editor/document/document.h"
#include "app/editor/session.h"
#include "app/editor/view/overlay_model.h"
#include "core/io/files.h"
#include "tests/app/desktop/answers.h"
#include "tests/support/zeus_file.h"

#include <QListWidget>
#include <QQuickItem>
#include <QSettings>

using namespace roam;
using namespace roam::test;

/// The journeys of a player who opens a city, and an adventure's land, from the game's own files.
class TestOpenZeusFiles : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static QByteArray madeUp(const std::string& suffix)
    {
        return QByteArray::fromStdString(
            must(readFile(dataFile("zeus/made_up." + suffix), mebibyte)));
    }

    static const World& worldOf(Driver& user)
    {
        return user.session().document().revision().scene().world;
    }

private Q_SLOTS:
    void init() { QSettings().clear(); }

    void aSaveOpensTellsItsCheckAndIsSavedUnderANewName()
    {
        Driver user("example:linear-city", desktop::Workspace::Design);
        QVERIFY(!user.session().overlays().setShown("save_check", true));
        QString said;
        willAnswer(user, "OK", &said);
        user.dropFile(m_scratch.write("Thebes.sav", madeUp("sav")));
        QVERIFY(Driver::waitUntil([&] { return !said.isEmpty(); }));
        user.settle();
        ROAM_CONTAINS(said, "Appeal matches the save on 100 %");
        ROAM_CONTAINS(said, "25 of 25");
        QCOMPARE(user.session().document().title(), "Thebes");
        ROAM_CONTAINS(user.wordsIn("summary.0"), "Save's appeal: 100 % match");
        user.takeScreenshot("zeus-save");

        user.whenAskedForFile(m_scratch.path("Thebes.roam"));
        user.press(Qt::CTRL | Qt::Key_S);
        QCOMPARE(m_scratch.read("Thebes.sav"), madeUp("sav"));
        must(user.session().document().open(asQString(m_scratch.path("Thebes.roam"))));
        user.settle();
        ROAM_CONTAINS(user.wordsIn("summary.0"), "Save's levels: 100 % match");
        must(user.session().overlays().setShown("save_check", true));
    }

    void theDifferencesHaveALegend()
    {
        ZeusFile file;
        file.addRecord(8, {30, 30, 2, 2});
        file.setAppeal({28, 28, 2, 2}, 9);
        Driver user(asQString(m_scratch.write("odd.sav", QByteArray::fromStdString(file.bytes()))),
                    desktop::Workspace::Design);
        must(user.session().overlays().setShown("save_check", true));
        user.settle();
        ROAM_CONTAINS(user.legends(), "The save had more appeal");
        ROAM_CONTAINS(user.legends(), "House above what its appeal allows");
    }

    void anAdventureAsksWhichMap()
    {
        const std::string path = m_scratch.write(
            "Odyssey.pak",
            QByteArray::fromStdString(adventureOf(
                {madeUp("map").toStdString(), ZeusFile(ZeusFile::Kind::Map, 44).bytes()})));
        Driver user("example:linear-city", desktop::Workspace::Design);
        const TileRect before = worldOf(user).bounds();
        user.whenAskedForFile(path);
        user.whenAsked([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
        user.press(Qt::CTRL | Qt::Key_O);
        QVERIFY(worldOf(user).bounds() == before);

        QString chosen;
        user.whenAskedForFile(path);
        user.whenAsked([&](QWidget& dialog) {
            auto* list = dialog.findChild<QListWidget*>("parts");
            QTest::keyClick(list, Qt::Key_Down);
            chosen = list->currentItem()->text();
            QTest::keyClick(list, Qt::Key_Return);
        });
        user.press(Qt::CTRL | Qt::Key_O);
        QCOMPARE(chosen, "Colony 1, 44 × 44 tiles");
        QCOMPARE(worldOf(user).width, 44);
        QCOMPARE(user.session().document().source().path(), asQString(path));
        QVERIFY(user.session().document().path().isEmpty());
    }
};

ROAM_TEST(TestOpenZeusFiles)
#include "test_open_zeus_files.moc"
