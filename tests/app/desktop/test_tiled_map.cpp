#include "app/desktop/main_window.h"
#include "app/editor/document/document.h"
#include "app/editor/quick/map_item.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/snapshot.h"
#include "app/editor/view/camera.h"
#include "core/modules/tiled/formats/map_reader.h"
#include "tests/app/desktop/answers.h"
#include "tests/support/tiled_maps.h"

using namespace roam;
using namespace roam::test;

namespace {

constexpr TileRect level{0, 0, 40, 24};
constexpr std::array<QRgb, 4> paints{0xff4f9a45, 0xffb08850, 0xff3060c0, 0xff505058};

/// Grass, a road along row 8, a lake from row 14 on, and a wall above the road at column 30.
int gidAt(Tile cell)
{
    if (cell.y == 8 || cell.y >= 14) {
        return cell.y == 8 ? 2 : 3;
    }
    return cell.x == 30 && cell.y < 8 ? 4 : 1;
}

} // namespace

/// A game's map is opened, given roles, brought to life and exported, in one window.
class TestTiledMap : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::optional<Driver> m_user;

    const World& world() { return m_user->snapshot().scene().world; }

    QRgb colourAt(Tile tile)
    {
        const QPointF place = m_user->session().camera().projection().toScreen(tile.centre());
        return m_user->window().map().toImage(1).pixel(place.toPoint());
    }

private Q_SLOTS:
    void initTestCase()
    {
        QImage sheet(32, 32, QImage::Format_RGB32);
        for (const Tile pixel : TileRect{0, 0, 32, 32}) {
            sheet.setPixel(pixel.x, pixel.y, paints[pixel.x / 8]);
        }
        QVERIFY(sheet.save(asQString(m_scratch.path("tiles.png"))));
        QByteArrayList cells;
        for (const Tile cell : level) {
            cells << QByteArray::number(gidAt(cell));
        }
        m_scratch.write("level.tmx", tmx(level.width, level.height,
                                         tilesetWith(R"(<tile id="3" type="wall"/>)") +
                                             csvLayer("&lt;b&gt;x&lt;/b&gt;", level.width,
                                                      level.height, cells.join(','))));
        m_user.emplace();
    }
    void cleanupTestCase() { m_user.reset(); }

    void aDroppedMapShowsItsOwnArt()
    {
        Driver& user = *m_user;
        QVERIFY(!user.widget("dock.tiled")->isVisible());
        user.dropFile(m_scratch.path("level.tmx"));
        QVERIFY(user.widget("tiled.tiles")->isVisible());
        QVERIFY(!user.session().camera().projection().isIsometric());
        for (const Tile tile : {Tile{3, 3}, Tile{3, 8}, Tile{3, 16}, Tile{30, 2}}) {
            QCOMPARE(colourAt(tile), paints[gidAt(tile) - 1]);
        }
        QCOMPARE(user.rows("tiled.tiles").size(), 4);
        QCOMPARE(user.text("clock"), "0:00.0");
        QCOMPARE(world().land.at({30, 2}), Land::Rock);
    }

    void thePanelGivesTilesRolesInOneStepOfUndo()
    {
        Driver& user = *m_user;
        QVERIFY(!user.widget("tiled.role.road")->isEnabled());
        user.clickRow("tiled.tiles", 1);
        user.click("tiled.role.road");
        QCOMPARE(user.text("tiled.hint"), "Tile 1 of set: Road");
        QCOMPARE(world().building.at({39, 8}).id, structure::road);
        QCOMPARE(colourAt({3, 8}), paints[1]);

        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(world().building.at({39, 8}).id, structure::none);
        QCOMPARE(user.text("tiled.hint"), "Tile 1 of set: No role");
        user.press(Qt::CTRL | Qt::Key_Y);
        QCOMPARE(world().building.at({0, 8}).id, structure::road);
    }

    void aClickOnTheMapMarksEveryTileLikeIt()
    {
        Driver& user = *m_user;
        user.chooseBrush("tiled.water", "mark");
        user.hover({5.5, 16.5});
        ROAM_CONTAINS(user.pointerTip(), "Tile 2 of set");
        user.takeScreenshot("tiled-marking");
        user.clickMap({5.5, 16.5});
        for (const Tile tile : level) {
            QCOMPARE(isWater(world().land.at(tile)), gidAt(tile) == 3);
        }
    }

    void walkersBoatsAndAnimalsRunOnIt()
    {
        Driver& user = *m_user;
        user.showTab("Settings");
        user.click("modules.Add city");
        user.click("modules.Add sailing");
        user.build("watchpost", {2, 6});
        user.chooseBrush("sail.boat", "boat");
        user.dragMap({8.5, 19.5}, {12.5, 19.5});
        user.chooseBrush("fauna.deer", "deer");
        user.clickMap({22.5, 11.5});
        user.press(Qt::Key_Escape);

        std::map<Figure, std::set<Tile>> visited;
        for (Tick tick = 0; tick <= 900; tick += 60) {
            user.session().playback().goTo(tick);
            user.settle();
            for (const Sprite& sprite : user.drawn().sprites) {
                visited[sprite.figure].insert(Tile::containing(sprite.at));
            }
        }
        user.takeScreenshot("tiled-running");
        for (const auto& [figure, gids] :
             {std::pair(Figure::Walker, QList{2}), std::pair(Figure::Boat, QList{3}),
              std::pair(Figure::Animal, QList{1, 2})}) {
            QVERIFY(visited[figure].size() > 2);
            for (const Tile tile : visited[figure]) {
                QVERIFY2(gids.contains(gidAt(tile)), tile.text().c_str());
            }
        }
    }

    void aLayerIsHiddenAndGivenARole()
    {
        Driver& user = *m_user;
        user.toggleOverlay("Fauna · Game's view"); // It tints the tiles.
        user.showTab("Tiled");
        user.showTab("Layers");
        QCOMPARE(user.rows("tiled.layers"), QStringList{"<b>x</b>"});
        user.clickRow("tiled.layers", 0);
        QVERIFY(colourAt({36, 3}) != paints[0]);
        user.enter("tiled.layerRole", "Blocked");
        user.takeScreenshot("tiled-layers");
        QCOMPARE(world().land.at({36, 3}), Land::Rock);
        QCOMPARE(world().land.at({3, 16}), Land::Water);
        user.press(Qt::CTRL | Qt::Key_Z, 2);
        QCOMPARE(colourAt({36, 3}), paints[0]);
    }

    void theExportSaysWhatItLeavesOut()
    {
        Driver& user = *m_user;
        QString warnings;
        user.whenAskedForFile(m_scratch.path("out.tmj"));
        willAnswer(user, "OK", &warnings);
        user.chooseFromMenu({"File", "Export", "Tiled map…"});
        ROAM_CONTAINS(warnings, "cannot hold the design of the sail module");
        const auto map = must(tiled::readMap(m_scratch.path("out.tmj")));
        for (const Tile cell : level) {
            QCOMPARE(map->layers().at(0).cells->at(cell), gidAt(cell));
        }
        QCOMPARE(map->layers().at(1).objects.at(0).name, "Watchpost");
    }

    void aHexagonalMapSaysWhyItCannotOpen()
    {
        QString reason;
        willAnswer(*m_user, "OK", &reason);
        m_user->dropFile(m_scratch.write("hex.tmx", tmx(1, 1, {}, "hexagonal")));
        ROAM_CONTAINS(reason, "six neighbours");
        QCOMPARE(world().bounds(), level);
    }

    void aPolarInJsonIsNotTakenForAMap()
    {
        m_user->dropFile(
            m_scratch.write("orc.json", R"({"vpp": {"speeds": [6], "angles": [90], "90": [5]}})"));
        ROAM_CONTAINS(m_user->session().document().undoStack().undoText().toLower(), "polar");
    }

    void theNextDocumentHasNoTraceOfIt()
    {
        Driver& user = *m_user;
        willAnswer(user, "Discard");
        user.dropFile(m_scratch.write("town.txt", "HH\nHH\n==\n"));
        QVERIFY(!user.widget("dock.tiled")->isVisible());
        QVERIFY(user.session().camera().projection().isIsometric());
    }
};

ROAM_TEST(TestTiledMap)
#include "test_tiled_map.moc"
