#include "app/desktop/main_window.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/snapshot.h"
#include "app/editor/tools/toolbox.h"
#include "app/editor/view/camera.h"
#include "core/world/block_source.h"
#include "tests/app/desktop/driver.h"
#include "tests/support/run_cli.h"

#include <QApplication>
#include <QtTest/qtest_gui.h>

using namespace roam;
using namespace roam::test;

/// The open-world programmer's journey. Each test is a step, and goes on from the one before.
class TestOpenWorld : public QObject {
    Q_OBJECT

    std::optional<Driver> m_user;
    Scratch m_scratch;
    Tile m_page; ///< The corner of the page in which the player starts.

    const Scene& scene() { return m_user->snapshot().scene(); }
    Tile player() { return scene().player->positionAt(m_user->tick()).tile(); }
    double zoom() { return m_user->session().camera().projection().pixelsPerUnit; }

    void wheel(QPoint at, int notches)
    {
        QWindow* window = m_user->window().windowHandle();
        QWheelEvent event(at, window->mapToGlobal(at), {}, {0, 120 * notches}, {}, {},
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(window, &event);
        m_user->settle();
    }

    /// Walks the player to an offset from the first page's corner, then runs for `seconds`.
    void walkTo(Tile offset, int seconds)
    {
        if (m_user->session().toolbox().brushId() != "player.walk") {
            m_user->chooseBrush("player.walk", "walk");
        }
        m_user->clickMap((m_page + offset).centre());
        m_user->press(Qt::Key_Period, seconds);
    }

    void teleportTo(Tile tile)
    {
        m_user->session().camera().centreOn(tile.centre());
        m_user->chooseBrush("player.teleport", "teleport");
        m_user->clickMap(tile.centre());
    }

    QString labels()
    {
        QStringList texts;
        for (const Label& label : m_user->drawn().labels) {
            texts << asQString(label.text);
        }
        return texts.join('|');
    }

    void selectPlayersPage()
    {
        const Tile corner{player().x / 10 * 10, player().y / 10 * 10};
        m_user->click("tool.inspect");
        // Animals wander over it, and are picked first.
        for (const Tile offset : {Tile{8, 1}, Tile{1, 8}, Tile{8, 8}, Tile{5, 8}}) {

            m_user->clickMap((corner + offset).centre());
            if (m_user->text("inspector.title").startsWith("Page")) {
                return;
            }
        }
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_user.emplace("example:open-world");
        m_page = {player().x / 10 * 10, player().y / 10 * 10};
    }
    void cleanupTestCase() { m_user.reset(); }

    void opensOnTheWholeWorldAndZoomsToTiles()
    {
        Driver& user = *m_user;
        const QRect map(user.positionIn("MapView", {0, 0}), user.positionIn("MapView", {1, 1}));
        QCOMPARE(scene().world.width / 1000, 714);
        for (const Point corner : scene().world.bounds().box().corners()) {
            QVERIFY(map.contains(user.positionOf(corner)));
        }
        QCOMPARE(labels(), "Player");
        user.takeScreenshot("world-overview");

        m_user->toggleOverlay("Streaming · Chunk grids");
        while (zoom() < 0.4) {
            wheel(user.positionOf(player().centre()), 3);
        }
        QCOMPARE(std::ranges::count_if(user.drawn().batches,
                                       [](const ShapeBatch& batch) {
                                           return batch.shapes.size() > 2 &&
                                                  !batch.shapes[0].closed;
                                       }),
                 4);
        for (const char* size : {"64: ", "128: ", "256: ", "512: "}) {
            ROAM_CONTAINS(user.legends(), size);
        }
        user.takeScreenshot("world-grids");
        m_user->toggleOverlay("Streaming · Chunk grids");
        user.press(Qt::Key_J);
        QCOMPARE(zoom(), 16);
        QCOMPARE(user.text("inspector.title"), "Player");
        user.press(Qt::Key_C);
    }

    void walksAmong49PagesWithTheSleepersDimmed()
    {
        Driver& user = *m_user;
        walkTo({5, 5}, 4);
        QVERIFY((player() == m_page + Tile{5, 5}));
        QCOMPARE(user.summary("Fauna: pages awake"), "49");

        wheel(user.positionIn("map"), -4);
        const auto dimmed = [&] {
            return std::ranges::count_if(user.drawn().sprites,
                                         [](const Sprite& sprite) { return sprite.opacity < 0.7; });
        };
        QCOMPARE(dimmed(), 0);
        m_user->toggleOverlay("Fauna · Sleeping animals");
        QVERIFY(dimmed() > 0);
        user.takeScreenshot("world-sleepers");
        user.press(Qt::CTRL | Qt::Key_0);
    }

    void thePlayersPageHasAncestorsAndEightLinks()
    {
        selectPlayersPage();
        const QString links = m_user->text("inspector.links");
        QCOMPARE(links.count(" link: page "), 8);
        // 10 m x 2^17 is the least that covers 714 km.
        QCOMPARE(links.count("Ancestor: "), 17);
        QCOMPARE(m_user->field("Has player"), "yes");
        const int animals = m_user->field("Animals").toInt();
        QCOMPARE(links.count("<a "), 8 + 17 + animals);
    }

    void anEdgeSwapsSevenPagesAndATeleportDescends()
    {
        Driver& user = *m_user;
        m_user->toggleOverlay("Fauna · Links and comparisons");
        walkTo({10, 5}, 2);
        QCOMPARE(labels().count(": yes"), 3);
        ROAM_CONTAINS(labels(), QString("< right %1: no").arg(m_page.x + 10));
        selectPlayersPage();
        ROAM_CONTAINS(user.explanation(), "7 pages came in and 7 went out");
        user.takeScreenshot("world-crossing");

        Tile far = player() + Tile{0, -100};
        while (!scene().world.isWalkable(far)) {
            ++far.x;
        }
        m_user->toggleOverlay("Fauna · Last descent");
        teleportTo(far);
        selectPlayersPage();
        ROAM_CONTAINS(user.explanation(), "so there was a descent of 17 levels");
        ROAM_CONTAINS(labels(), "Not in this neighbour");
        ROAM_CONTAINS(labels(), "Depth 17");
        user.takeScreenshot("world-descent");
        m_user->toggleOverlay("Fauna · Last descent");
    }

    void pacingOverABorderWarnsAndBringsUpThePlot()
    {
        Driver& user = *m_user;
        user.click("plot.paging.close");
        teleportTo(m_page + Tile{9, 5});
        walkTo({9, 6}, 11); // This lets the earlier tests' pages be forgotten.
        for (int turn = 0; turn < 4; ++turn) {
            QVERIFY(!labels().contains("Thrashing"));
            walkTo({turn % 2 == 0 ? 10 : 9, 5}, 1);
        }
        ROAM_CONTAINS(labels(), "Thrashing: 7 pages in and out");
        ROAM_CONTAINS(user.text("notice"), "Pages in and out");
        QVERIFY(user.widget("plot.paging")->isVisible());
        ROAM_CONTAINS(user.plot("paging").title, "Thrashing");
        user.takeScreenshot("world-thrashing");
    }

    void aLowerBudgetEvictsAllButLand()
    {
        Driver& user = *m_user;
        user.press(Qt::Key_Period, 12);
        QCOMPARE(user.summary("Streaming: evictions"), "0");
        user.press(Qt::Key_L);
        user.showTab("Settings");
        // The land within 1,024 tiles is 5 x 5 chunks of 512 KiB.
        user.enter("dock.settings/streaming.budget.budget_kib", "13500");
        user.showTab("Inspector");
        user.press(Qt::Key_L);
        QVERIFY(user.summary("Streaming: evictions").toInt() > 0);

        const Plot& memory = user.plot("memory");
        QCOMPARE(memory.series.at(0).points.at(0).y, 25 * 512);
        double total = 0;
        for (std::size_t layer = 0; layer < allLayers.size(); ++layer) {
            total += memory.series[0].points[layer].y;
            QVERIFY(memory.series[0].points[layer].y <= memory.series[1].points[layer].y);
        }
        QVERIFY(total <= 13'500);
        user.takeScreenshot("world-budget");
    }

    void loadSlowsTheTickRateAndChangesNoHash()
    {
        Driver& user = *m_user;
        const auto& readings = user.session().playback().meter().readings();

        user.chooseFromMenu({"Plots", "Tick rate and load"});
        user.enter("load.ms", "60");
        user.click("time.play");
        // A tick now takes at least 60 ms on any machine, which leaves room for only 15 a second.
        // How soon the rate recovers depends on the machine, so TestTickRateLimiter covers that.
        QVERIFY(Driver::waitUntil(
            [&] { return !readings.empty() && readings.back().limitedRate == 15; }));
        ROAM_CONTAINS(user.text("speedDetail"), "slowed");
        user.enter("load.ms", "0");
        QCOMPARE(user.session().playback().loadMs(), 0);
        user.click("time.play");
        QCOMPARE(std::ranges::min(user.plot("tick-rate").series.at(0).points, {}, &Point::y).y, 15);
        user.takeScreenshot("world-load");

        const std::string path = m_scratch.path("world.roamdb");
        user.whenAskedForFile(path);
        user.press(Qt::CTRL | Qt::Key_S);
        const Outcome replay =
            runCli({"run", path, "--for", std::to_string(user.tick()) + "t", "--json"});
        QCOMPARE(asQString(replay.json()["hash"].text()), user.hash());
    }

    void anEditSurvivesEvictionAndIsThenUndone()
    {
        Driver& user = *m_user;
        const Tile tile = m_page + Tile{2, 2};
        const Land before = scene().world.land.at(tile);
        const BlockSource& blockSource = *scene().world.blockSource();
        user.chooseBrush("land.rock", "rock");
        user.clickMap(tile.centre());
        user.chooseFromMenu({"Plots", "Real cache"});
        user.enter("cache.mib", "1");

        user.click("tool.inspect");
        for (int drag = 0; drag < 3; ++drag) {
            wheel(user.positionIn("map"), -6);
            user.dragAt(user.positionIn("map", {0.8, 0.5}), user.positionIn("map", {0.2, 0.5}));
            user.window().screenshot();
        }
        QVERIFY(blockSource.isMissing(LayerId::Land, blockCorner(tile)));
        QVERIFY(blockSource.cache().usage().totalBytes() <= 1 << 20);

        user.press(Qt::Key_J);
        QCOMPARE(scene().world.land.at(tile), Land::Rock);
        user.takeScreenshot("world-edit");
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(scene().world.land.at(tile), before);
    }

    void aNewGeneratedWorldHasAPlayerAmongWildlife()
    {
        Driver& user = *m_user;
        user.newMap("generated");
        QCOMPARE(scene().world.width, 714'143);
        QVERIFY(scene().world.isWalkable(player()));
        QVERIFY(user.summary("Fauna: animals").toInt() > 0);
    }
};

ROAM_TEST(TestOpenWorld)
#include "test_open_world.moc"
