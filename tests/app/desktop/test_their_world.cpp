#include "app/desktop/main_window.h"
#include "app/desktop/panels/parameter_editor.h"
#include "app/editor/document/document.h"
#include "app/editor/quick/map_item.h"
#include "app/editor/view/camera.h"
#include "tests/app/desktop/answers.h"
#include "tests/support/herds.h"
#include "tests/support/tiled_maps.h"

#include <QColorDialog>
#include <QListView>

using namespace roam;
using namespace roam::test;

/// The first and last steps of the journey "Debug my game", on a world of two maps of 12 x 12.
class TestTheirWorld : public QObject {
    Q_OBJECT

    static constexpr QRgb grass = 0xff4f9a45;
    static constexpr QRgb sand = 0xffd0b878;
    static constexpr QRgb moss = 0xff207040;

    Scratch m_scratch;
    std::optional<Driver> m_user;

    const Scene& scene() { return m_user->session().document().revision().scene(); }
    QUndoStack& undoStack() { return m_user->session().document().undoStack(); }

    QRgb colourAt(Tile tile)
    {
        m_user->settle();
        const QPointF place = m_user->session().camera().projection().toScreen(tile.centre());
        return m_user->window().map().toImage(1).pixel(place.toPoint());
    }

    void drawSheet(QRgb first) const
    {
        QImage sheet(32, 32, QImage::Format_RGB32);
        for (const Tile pixel : TileRect{0, 0, 32, 32}) {
            sheet.setPixel(pixel.x, pixel.y, pixel.x < 8 ? first : sand);
        }
        QVERIFY(sheet.save(asQString(m_scratch.path("tiles.png"))));
    }

    static QByteArray eastMap(int hedgeColumn)
    {
        return tmx(12, 12,
                   tilesetWith() + filledLayer("Ground", 12, 12, 1) +
                       objectLayer("Things",
                                   "<object id='1' type='hedge' y='16' width='8' height='64' x='" +
                                       QByteArray::number(hedgeColumn * 8) + "'/>"));
    }

    void giveRole(const QString& group, const QString& role)
    {
        m_user->clickRow("tiled.objects",
                         static_cast<int>(m_user->rows("tiled.objects").indexOf(group)));
        m_user->click("tiled.objectRole." + role);
    }

    QString roleOf(const QString& group)
    {
        return m_user->rows("tiled.objects", 1).value(m_user->rows("tiled.objects").indexOf(group));
    }

private Q_SLOTS:
    void initTestCase()
    {
        drawSheet(grass);
        m_scratch.write(
            "west.tmx",
            tmx(12, 12,
                tilesetWith() + filledLayer("Ground", 12, 12, 1) +
                    objectLayer("Collisions",
                                "<object id='1' x='0' y='0' width='96' height='8'/>") +
                    objectLayer("Things",
                                "<object id='2' type='burrow' name='&lt;b&gt;Warren' x='16' y='24' "
                                "width='40' height='40'><properties>"
                                "<property name='species' value='rabbit'/><property name='count' "
                                "type='int' value='4'/></properties></object>"
                                "<object id='3' type='link' x='76' y='84'><point/></object>")));
        m_scratch.write("east.tmx", eastMap(2));
        m_scratch.write(
            "game.world",
            QByteArray("{'maps': [{'fileName': 'west.tmx'}, {'fileName': 'east.tmx', 'x': 96}]}")
                .replace('\'', '"'));
        m_user.emplace();
    }
    void cleanupTestCase() { m_user.reset(); }

    void iSayOnceWhichObjectsAreWallsSpawnsAndThePlayer()
    {
        Driver& user = *m_user;
        user.dropFile(m_scratch.path("game.world"));
        QVERIFY(user.widget("tiled.objects")->isVisible());
        QCOMPARE(user.text("tiled.link"), "Follows game.world");
        QCOMPARE(roleOf("Layer Collisions"), "Wall?");
        QCOMPARE(scene().world.land.at({5, 0}), Land::Rock);

        giveRole("Class hedge", "wall");
        giveRole("Class burrow", "spawn");
        giveRole("Class link", "player");
        user.takeScreenshot("tiled-objects");
        QCOMPARE(roleOf("Class hedge"), "Wall");
        QCOMPARE(user.text("tiled.objectTotals"), "2 walls, 4 animals, a player");
        QCOMPARE(scene().world.land.at({14, 5}), Land::Rock);
        QCOMPARE(herdLines(scene()), QStringList{"4 rabbit at 4, 5"});
        QCOMPARE(playerPlace(scene()), "9, 10");

        user.click("tiled.guess");
        QCOMPARE(scene().world.land.at({5, 0}), Land::Grass);
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(roleOf("Layer Collisions"), "Wall?");
    }

    void aClickedObjectShowsItsProperties()
    {
        Driver& user = *m_user;
        user.clickMap({6.8, 3.2});
        user.takeScreenshot("tiled-object");
        QCOMPARE(user.text("inspector.title"), "<b>Warren");
        ROAM_CONTAINS(user.explanation(), "A spawn of 4 × rabbit.");
        QCOMPARE(user.field("species"), "rabbit");
        user.press(Qt::Key_Escape);
    }

    void iPaintWithTheMapsOwnTiles()
    {
        Driver& user = *m_user;
        user.toggleOverlay("Fauna · Game's view"); // It tints the tiles.
        user.showTab("Tiled");
        user.showTab("Paint");
        user.clickRow("tiled.paint.tiles", 1);
        user.dragMap({18.5, 2.5}, {21.5, 2.5});
        user.clickMap({18.5, 4.5});
        user.hover({20.5, 6.5});
        user.takeScreenshot("tiled-painting");
        user.click("tiled.paint.erase");
        user.clickMap({21.5, 2.5});
        user.press(Qt::Key_Escape);
        QVERIFY(colourAt({21, 2}) != sand && colourAt({21, 2}) != grass);
        user.press(Qt::CTRL | Qt::Key_Z, 2);
        QCOMPARE(colourAt({21, 2}), sand);
        QCOMPARE(colourAt({18, 4}), grass);
    }

    void iEditTheLevelAndMyHerdsStay()
    {
        Driver& user = *m_user;
        user.chooseBrush("fauna.deer", "deer");
        user.clickMap({20.5, 9.5});
        user.press(Qt::Key_Escape);
        user.whenAskedForFile(m_scratch.path("game.roam"));
        user.press(Qt::CTRL | Qt::Key_S);
        const QStringList herds = herdLines(scene());
        QCOMPARE(herds.size(), 2);

        m_scratch.write("east.tmx", eastMap(4).left(200));
        QVERIFY(
            Driver::waitUntil([&] { return user.text("tiled.link") == "Cannot read game.world"; }));
        QCOMPARE(scene().world.land.at({14, 5}), Land::Rock);

        m_scratch.write("east.tmx", eastMap(4));
        QVERIFY(Driver::waitUntil([&] { return scene().world.land.at({16, 5}) == Land::Rock; }));
        QCOMPARE(scene().world.land.at({14, 5}), Land::Grass);
        QCOMPARE(herdLines(scene()), herds);
        QCOMPARE(colourAt({21, 2}), sand);
        QCOMPARE(undoStack().undoText(), "Follow game.world");
        QVERIFY(undoStack().isClean());
        user.takeScreenshot("tiled-followed");

        drawSheet(moss);
        QVERIFY(Driver::waitUntil([&] { return colourAt({18, 4}) == moss; }));
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(scene().world.land.at({14, 5}), Land::Rock);
        user.press(Qt::CTRL | Qt::Key_Y);
    }

    void theLinkCanBeEndedAndMadeAgain()
    {
        Driver& user = *m_user;
        user.click("tiled.unlink");
        QCOMPARE(user.text("tiled.link"), "Follows no file");
        m_scratch.write("east.tmx", eastMap(1));
        user.whenAskedForFile(m_scratch.path("game.world"));
        user.click("tiled.relink");
        QCOMPARE(user.text("tiled.link"), "Follows game.world");
        QCOMPARE(scene().world.land.at({13, 5}), Land::Rock);
    }

    void aTileAndAColourAreChosenInDialogs()
    {
        Driver& user = *m_user;
        QStringList entered;
        const auto clickEditor = [&](Parameter::Kind kind, const char* value) {
            const std::unique_ptr<QWidget> button(desktop::makeParameterEditor(
                {.label = verbatim("Look"), .kind = kind},
                [&](const Value& now) { entered << asQString(now.text()); }, &user.window(),
                [&]() -> const Scene& { return scene(); }));
            desktop::showParameterValue(button.get(), value);
            QTest::mouseClick(button.get(), Qt::LeftButton);
        };
        user.whenAsked([](QWidget& dialog) {
            const auto* tiles = dialog.findChild<QListView*>("tilePicker.tiles");
            QCOMPARE(tiles->currentIndex().row(), 2);
            QTest::mouseClick(tiles->viewport(), Qt::LeftButton, {},
                              tiles->visualRect(tiles->model()->index(5, 0)).center());
            dynamic_cast<QDialog&>(dialog).accept();
        });
        clickEditor(Parameter::Kind::Tile, "set:2");
        user.whenAsked([](QWidget& dialog) {
            QTest::mouseClick(dialog.findChild<QWidget*>("tilePicker.none"), Qt::LeftButton);
        });
        clickEditor(Parameter::Kind::Tile, "set:2");
        user.whenAsked([](QWidget& dialog) {
            auto& colours = dynamic_cast<QColorDialog&>(dialog);
            QCOMPARE(colours.currentColor().name(), "#a08060");
            colours.setCurrentColor(Qt::red);
            colours.accept();
        });
        clickEditor(Parameter::Kind::Colour, "#a08060");
        QCOMPARE(entered, QStringList({"set:5", "", "#ff0000"}));
    }
};

ROAM_TEST(TestTheirWorld)
#include "test_their_world.moc"
