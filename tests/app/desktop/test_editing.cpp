#include "app/desktop/main_window.h"
#include "app/editor/document/document.h"
#include "app/editor/time/snapshot.h"
#include "app/editor/tools/toolbox.h"
#include "app/editor/view/camera.h"
#include "core/modules/city/model/design.h"
#include "tests/app/desktop/answers.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QtTest/qtest_gui.h>

using namespace roam;
using namespace roam::test;

namespace {

/// "fountain 50,62; house 54,62"
QString buildingsOf(Driver& user)
{
    QStringList names;
    for (const city::Building& building :
         user.snapshot().scene().design<city::Design>().buildings) {
        names << QString("%1 %2,%3")
                     .arg(asQString(building.type))
                     .arg(building.at.x)
                     .arg(building.at.y);
    }
    return names.join("; ");
}

} // namespace

class TestEditing : public QObject {
    Q_OBJECT

    std::optional<Driver> m_user;

    const World& world() { return m_user->snapshot().scene().world; }

    void buildStreet()
    {
        m_user->build("road", {60, 64}, Tile{65, 64});
        m_user->build("fountain", {60, 62});
        m_user->build("house", {62, 62});
    }

private Q_SLOTS:
    void init() { m_user.emplace().newMap("world"); }
    void cleanup() { m_user.reset(); }

    void aWholeStrokeIsOneUndoStep()
    {
        Driver& user = *m_user;
        user.chooseBrush("land.water", "water");
        user.dragMap({60.5, 60.5}, {70.5, 60.5});
        user.clickMap({70.5, 66.5}, Qt::ShiftModifier);
        QVERIFY(world().land.at({65, 60}) == Land::Water &&
                world().land.at({70, 63}) == Land::Water);
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(world().land.at({65, 60}) == Land::Water &&
                world().land.at({70, 63}) == Land::Grass);
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(world().land.runs().empty());
        user.press(Qt::CTRL | Qt::Key_Y);
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_Z);

        user.chooseBrush("land.sand", "sand");
        user.press(Qt::Key_F);
        user.clickMap({62.5, 60.5});
        QVERIFY(world().land.at({70, 66}) == Land::Sand &&
                world().land.at({69, 66}) == Land::Grass);
    }

    void escapeAbandonsAStroke()
    {
        Driver& user = *m_user;
        user.chooseBrush("city.road", "road");
        user.startDrag({60.5, 60.5}, {70.5, 60.5});
        user.press(Qt::Key_Escape);
        user.endDrag();
        QVERIFY(!user.session().document().isModified());
    }

    void theEraserTakesFromEveryModuleAtOnce()
    {
        Driver& user = *m_user;
        buildStreet();
        user.chooseBrush("fauna.sheep", "sheep");
        user.clickMap({66.5, 62.5});
        QVERIFY(user.summary("Fauna: animals") != "0");
        const QString hash = user.hash();

        user.press(Qt::Key_E);
        user.dragMap({63.5, 62.5}, {67.5, 62.5});
        QCOMPARE(buildingsOf(user), "fountain 60,62");
        QCOMPARE(user.summary("Fauna: animals"), "0");
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.hash(), hash);

        user.clickEntity("building:60,62");
        user.press(Qt::Key_Delete);
        QCOMPARE(buildingsOf(user), "house 62,62");
    }

    void aRightClickPicksAndZRotates()
    {
        Driver& user = *m_user;
        user.build("sanctuary_dionysus", {60, 60});
        user.click("tool.inspect");
        user.clickAt(user.positionOf({60.5, 60.5}), Qt::RightButton);
        QCOMPARE(user.session().toolbox().brushId(), "city.sanctuary_dionysus");
        user.press(Qt::Key_Z);
        user.clickMap({75.5, 70.5});
        const auto& design = user.snapshot().scene().design<city::Design>();
        QCOMPARE(design.footprintOf(design.buildings.at(0)).tiles.width, 6);
        QCOMPARE(design.footprintOf(design.buildings.at(1)).tiles.width, 10);
    }

    void aRectangleIsMovedFlippedCopiedAndPasted()
    {
        Driver& user = *m_user;
        buildStreet();
        user.press(Qt::Key_R);
        user.dragMap({60.5, 62.5}, {65.5, 64.5});
        user.dragMap({61.5, 63.5}, {64.5, 68.5});
        QCOMPARE(buildingsOf(user), "fountain 63,67; house 65,67");
        QCOMPARE(world().building.at({60, 64}).id, structure::none);
        QCOMPARE(world().building.at({68, 69}).id, structure::road);

        user.press(Qt::Key_X);
        QCOMPARE(buildingsOf(user), "house 65,67; fountain 67,67");
        user.press(Qt::CTRL | Qt::Key_C);
        QCOMPARE(QGuiApplication::clipboard()->text(), "..HHFF\n..HHFF\n======\n");

        user.press(Qt::CTRL | Qt::Key_V);
        user.hover({52.5, 51.5});
        QCOMPARE(user.session().toolbox().tool().preview().ghost.sprites.size(), 2U);
        user.press(Qt::Key_Y);
        user.clickMap({52.5, 51.5});
        QCOMPARE(buildingsOf(user), "house 52,51; fountain 54,51; house 65,67; fountain 67,67");

        user.press(Qt::CTRL | Qt::Key_A);
        user.press(Qt::CTRL | Qt::Key_X);
        QVERIFY(world().building.runs().empty());
    }

    void textFromASpreadsheetIsPastedOrItsFaultNamed()
    {
        Driver& user = *m_user;
        QGuiApplication::clipboard()->setText("f\tf\t\r\nf\tf\t\r\n=\t=\t=\r\n");
        user.press(Qt::CTRL | Qt::Key_V);
        user.clickMap({61.5, 61.5});
        QCOMPARE(buildingsOf(user), "fountain 60,60");

        QGuiApplication::clipboard()->setText("FF\nF=\n");
        QString notes;
        user.whenAsked([&](QWidget& dialog) {
            notes = dialog.findChild<QWidget*>("block.notes")->property("plainText").toString();
            dialog.close();
        });
        user.press(Qt::CTRL | Qt::Key_V);
        ROAM_CONTAINS(notes, "row 1, column 1");
    }

    void aStampIsLaidFromThePalette()
    {
        Driver& user = *m_user;
        user.chooseBrush("city.stamp.small_block", "small block");
        user.clickMap({64.5, 64.5});
        QVERIFY(user.summary("City: houses").toInt() >= 8);
        QCOMPARE(user.session().document().undoStack().count(), 1);
    }

    void theSettingsAddATypeAndImportSpeeds()
    {
        Driver& user = *m_user;
        const Scratch scratch;
        buildStreet();
        user.showTab("Settings");
        user.enter("city.new_type", "Well");
        user.enter("city.type.well.sends", "Water carrier");

        QByteArray model = "ALL FIGURES\r\n";
        for (int figure = 0; figure <= 60; ++figure) {
            model += QByteArray::number(figure) + ",Figure,{,0,0,0,0,0,0,0,0," +
                     (figure == 60 ? "11" : "6") + ",0,0,0,0,0,}\r\n";
        }
        user.whenAskedForFile(scratch.write("Figure_model_normal.txt", model + "ALL ENEMIES\r\n"));
        user.click("city.figure_model");

        user.build("well", {60, 65});
        user.clickEntity("building:60,65");
        QCOMPARE(user.text("inspector.title"), "Well");
        QCOMPARE(user.text("city.building.speed_value"), "11");

        user.whenAskedForFile(scratch.path("town.txt"));
        willAnswer(user, "OK"); // Layout text cannot hold the new type.
        user.chooseFromMenu({"File", "Export", "City as layout text…"});
        ROAM_CONTAINS(QString(scratch.read("town.txt")), "FFHH");
    }

    void theWheelZoomsAtThePointerAndDragsPan()
    {
        Driver& user = *m_user;
        user.showTab("Palette");
        const render::Projection& view = user.session().camera().projection();
        const Point spot{75, 60};
        const QPoint at = user.positionOf(spot);
        const double zoom = view.pixelsPerUnit;
        QWheelEvent wheel(at, user.window().mapToGlobal(at), {}, {0, 360}, {}, {},
                          Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(user.window().windowHandle(), &wheel);
        user.settle();
        QVERIFY(view.pixelsPerUnit > 1.5 * zoom);
        QVERIFY((user.positionOf(spot) - at).manhattanLength() <= 2);

        user.chooseBrush("city.road", "road");
        user.dragAt(at, at + QPoint(-80, 30), Qt::MiddleButton);
        QTest::keyPress(user.window().windowHandle(), Qt::Key_Space);
        user.dragAt(at, at + QPoint(-20, 10));
        QTest::keyRelease(user.window().windowHandle(), Qt::Key_Space);
        QVERIFY((user.positionOf(spot) - at - QPoint(-100, 40)).manhattanLength() <= 2);
        QVERIFY(!user.session().document().isModified());
    }

    void thePlayerWalksByClickAndByKeyAndItAllReplays()
    {
        Driver& user = *m_user;
        const auto playerTile = [&] {
            return user.snapshot().scene().player->positionAt(user.tick()).tile();
        };
        user.chooseBrush("player.teleport", "teleport");
        user.clickMap({60.5, 60.5});
        user.chooseBrush("player.walk", "walk");
        user.clickMap({62.5, 60.5});
        user.press(Qt::Key_Period, 20);
        QVERIFY((playerTile() == Tile{62, 60}));

        user.press(Qt::Key_F5);
        QTest::keyPress(user.window().windowHandle(), Qt::Key_Down);
        QVERIFY(Driver::waitUntil([&] { return playerTile().y > 60; }));
        QTest::keyRelease(user.window().windowHandle(), Qt::Key_Down);
        user.press(Qt::Key_F5);
        QCOMPARE(playerTile().x - playerTile().y, 2);
        QVERIFY(!user.snapshot().scene().player->isMovingAt(user.tick()));

        const QString hash = user.hash();
        const Tick tick = user.tick();
        user.press(Qt::Key_Home);
        QVERIFY((playerTile() == Tile{60, 60}));
        user.click("stepUnit.Tick");
        user.press(Qt::Key_Period, static_cast<int>(tick));
        QCOMPARE(user.hash(), hash);
    }
};

ROAM_TEST(TestEditing)
#include "test_editing.moc"
