#include "app/desktop/main_window.h"
#include "app/desktop/widgets/theme.h"
#include "app/desktop/workspaces.h"
#include "app/editor/document/document.h"
#include "core/modules/city/model/design.h"
#include "tests/app/desktop/answers.h"
#include "tests/app/desktop/block_preview.h"
#include "tests/app/desktop/found.h"

#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QSettings>

using namespace roam;
using namespace roam::test;
using desktop::Workspace;

namespace {

const Scene& documentScene(Driver& user)
{
    return user.session().document().revision().scene();
}

QString buildingsInDocument(Driver& user)
{
    QStringList all;
    for (const city::Building& building : documentScene(user).design<city::Design>().buildings) {
        all << asQString(building.type + " " + building.at.text());
    }
    return all.join("; ");
}

constexpr auto forumPost =
    "Here is my <b>best</b> block:\n[code]\nH.H.QQ\n....QQ\n=====X\n[/code]\n"
    "H = house\n";

} // namespace

class TestPasteBlock : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void cleanup()
    {
        QSettings().remove("signs");
        desktop::applyTheme(desktop::chosenTheme());
    }

    void theWelcomeCardPastesABlockAndRemembersItsSigns()
    {
        Driver user("example:brest-race");
        user.window().resize(1366, 768);
        user.chooseFromMenu({"File", "Welcome card"});
        user.takeScreenshot("block-welcome");
        QGuiApplication::clipboard()->setText(forumPost);
        willPreview(user, [](const BlockPreview& preview) {
            preview.takeScreenshot("block-unknown");
            QVERIFY(preview.dialog.width() <= 1366 && preview.dialog.height() <= 700);
            QCOMPARE(preview.label("summary"), "6 × 3 tiles, 2 buildings");
            QCOMPARE(preview.label("status.q"), "What is this?");
            ROAM_CONTAINS(preview.notes(), "<b>best</b>");
            preview.answer("q", "fount");
            QVERIFY(preview.dialog.isVisible());
            QCOMPARE(preview.label("summary"), "6 × 3 tiles, 3 buildings");
            preview.accept();
        });
        user.click("welcome.Paste a block…");
        user.takeScreenshot("block-opened");
        QCOMPARE(buildingsInDocument(user), "house 45, 46; house 47, 46; fountain 49, 46");
        QCOMPARE(documentScene(user).world.width, 96);
        QVERIFY(documentScene(user).design<city::Design>().isSupplied());
        QVERIFY(user.window().workspaces().current() == Workspace::Design);
        QVERIFY((user.positionOf({48, 47.5}) - user.positionIn("map")).manhattanLength() < 80);
        QVERIFY((user.positionOf({51, 46}) - user.positionOf({45, 46})).x() > 100);

        willPreview(user, [](const BlockPreview& preview) {
            QCOMPARE(preview.label("status.q"), "Remembered");
            preview.answer("q", "podium");
            preview.accept();
        });
        willAnswer(user, "Discard");
        user.chooseFromMenu({"File", "Paste a block…"});
        QCOMPARE(buildingsInDocument(user), "house 45, 46; house 47, 46; podium 49, 46");
    }

    void aBlockCanBeTypedAndCancellingChangesNothing()
    {
        Driver user("example:speed-lab", Workspace::Design);
        const QString before = buildingsInDocument(user);
        QGuiApplication::clipboard()->clear();
        willPreview(user, [](const BlockPreview& preview) {
            preview.takeScreenshot("block-empty");
            QVERIFY(!preview.part("accept").isEnabled());
            QTest::keyClicks(&preview.part("source"), "H.Q.");
            preview.answer("q", "fountain");
            QCOMPARE(preview.label("summary"), "4 × 2 tiles, 2 buildings");
            QTest::keyClick(&preview.dialog, Qt::Key_Escape);
        });
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_V);
        QCOMPARE(buildingsInDocument(user), before);
        QVERIFY(!QSettings().contains("signs"));
    }

    void pastingAsksOnlyAboutGuesses()
    {
        Driver user("example:speed-lab", Workspace::Design);
        user.newMap("city");
        QGuiApplication::clipboard()->setText("# supplied\nFountain\t\n\t\nRoad\tRoad\n");
        willPreview(user, [](const BlockPreview& preview) { preview.accept(); });
        user.press(Qt::CTRL | Qt::Key_V);
        user.clickMap({60.5, 61.5});
        QCOMPARE(buildingsInDocument(user), "fountain 60, 60");
        QVERIFY(!documentScene(user).design<city::Design>().isSupplied());

        QGuiApplication::clipboard()->setText(
            "# type = {\"name\": \"well\", \"width\": 1, \"height\": 1}\n# 1 = well (1 x 1)\n1\n");
        user.press(Qt::CTRL | Qt::Key_V);
        ROAM_CONTAINS(user.text("notice"), "adds 1 type to the map: Well");
        user.clickMap({65.5, 65.5});
        QCOMPARE(buildingsInDocument(user), "fountain 60, 60; well 65, 65");
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(buildingsInDocument(user), "fountain 60, 60");
        QVERIFY(documentScene(user).design<city::Design>().catalogue->ownTypes().empty());
    }

    void aWorkbookOffersItsOtherSheets()
    {
        Driver user("example:speed-lab", Workspace::Design);
        desktop::applyTheme(desktop::Theme::Light);
        user.whenAskedForFile(dataFile("workbooks/block.xlsx"));
        willPreview(user, [](const BlockPreview& preview) {
            preview.takeScreenshot("block-workbook");
            QCOMPARE(preview.label("summary"), "10 × 5 tiles, 7 buildings");
            QTest::keyClick(&preview.part("sheet"), Qt::Key_Down);
            preview.accept();
        });
        user.press(Qt::CTRL | Qt::Key_O);
        QCOMPARE(buildingsInDocument(user), "elite_house 46, 45"); // In the middle of 96 x 96.

        const Scratch scratch;
        QString error;
        willAnswer(user, "OK", &error);
        user.dropFile(scratch.write("bad.ods", "PK, but no more"));
        QVERIFY(Driver::waitUntil([&] { return !error.isEmpty(); }));
        ROAM_CONTAINS(error, "not a whole .xlsx or .ods workbook");
        QCOMPARE(buildingsInDocument(user), "elite_house 46, 45");
    }

    void aDroppedFileIsPreviewed()
    {
        Driver user("example:speed-lab", Workspace::Design);
        const Scratch scratch;
        willPreview(user, [](const BlockPreview& preview) {
            preview.answer("q", "water");
            preview.accept();
        });
        user.dropFile(scratch.write("post.txt", forumPost));
        QVERIFY(Driver::waitUntil([&] { return documentScene(user).name == "post"; }));
        QVERIFY(!documentScene(user).world.land.runs().empty());
        QVERIFY(documentScene(user).world.land.runs().front().cell == Land::Water);

        willPreview(user, [](const BlockPreview& preview) {
            preview.takeScreenshot("block-words");
            ROAM_CONTAINS(preview.notes(), "its place is a guess");
            preview.accept();
        });
        user.dropFile(dataFile("cases/layouts/forum-words.tsv"));
        QVERIFY(Driver::waitUntil([&] { return documentScene(user).name == "forum-words"; }));
        ROAM_CONTAINS(buildingsInDocument(user), "theatre 48, 44");
    }
};

ROAM_TEST(TestPasteBlock)
#include "test_paste_block.moc"
