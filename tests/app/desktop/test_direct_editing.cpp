#include "app/desktop/main_window.h"
#include "app/editor/document/document.h"
#include "app/editor/quick/map_item.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/selection.h"
#include "app/editor/time/snapshot.h"
#include "app/editor/tools/toolbox.h"
#include "app/editor/view/camera.h"
#include "app/editor/view/overlay_model.h"
#include "core/engine/breakpoints/condition.h"
#include "core/engine/modules.h"
#include "core/modules/city/model/design.h"
#include "core/modules/fauna/design.h"
#include "core/modules/sail/race/design.h"
#include "tests/app/desktop/driver.h"
#include "tests/support/built_in.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QQuickItem>

using namespace roam;
using namespace roam::test;
using desktop::Workspace;

class TestDirectEditing : public QObject {
    Q_OBJECT

    template <class Design>
    static const Design& designOf(Driver& user)
    {
        return user.session().document().revision().scene().design<Design>();
    }

    static QStringList paletteAfterTyping(Driver& user, const QString& words)
    {
        user.press(Qt::CTRL | Qt::Key_F);
        user.type(words);
        QStringList labels;
        for (const QVariant& entry : user.session().toolbox().library().entries()) {
            labels << entry.toMap()["label"].toString();
        }
        user.press(Qt::Key_Escape);
        return labels;
    }

    /// Drags a place of the race by some pixels, and returns where it should then be.
    static Point dragPlace(Driver& user, const sail::Place& place, QPoint byPx)
    {
        const Point from = place.point(user.snapshot().scene().frame);
        user.dragAt(user.positionOf(from), user.positionOf(from) + byPx);
        return from + user.session().camera().projection().toUnits(byPx);
    }

    static bool isAt(Driver& user, const sail::Place& place, Point expected)
    {
        return (user.positionOf(place.point(user.snapshot().scene().frame)) -
                user.positionOf(expected))
                   .manhattanLength() <= 2;
    }

private Q_SLOTS:
    void aSelectedBuildingIsDraggedWithItsSettings()
    {
        Driver user("example:speed-lab", Workspace::Design);
        user.newMap("city");
        user.build("road", {50, 64}, Tile{70, 64});
        user.build("house", {60, 62});
        user.build("fountain", {52, 62});
        user.enter("city.building.speed_value", "9");
        user.press(Qt::Key_S);
        const Point centre = user.session().camera().projection().centre;

        user.dragMap({52.5, 62.5}, {53.5, 62.5}); // Onto part of its own old place.
        QCOMPARE(designOf<city::Design>(user).at({53, 62})->tuning.speedValue, 9);
        QCOMPARE(user.session().selection().entity().text(), "building:53,62");
        QCOMPARE(user.session().camera().projection().centre, centre);

        user.startDrag({53.5, 62.5}, {60.5, 62.5});
        ROAM_CONTAINS(user.pointerTip(), "in the way");
        user.endDrag();
        user.startDrag({53.5, 62.5}, {56.5, 62.5});
        user.press(Qt::Key_Escape);
        user.endDrag();
        QCOMPARE(user.session().document().undoStack().undoText(), "Move building");
        user.press(Qt::CTRL | Qt::Key_Z);
        QVERIFY(designOf<city::Design>(user).at({52, 62}) != nullptr);
        QCOMPARE(designOf<city::Design>(user).buildings.size(), 2U);

        user.dragMap({60.5, 62.5}, {66.5, 60.5}); // The house is not selected, so this pans.
        QVERIFY(designOf<city::Design>(user).at({60, 62}) != nullptr);
        QVERIFY(user.session().camera().projection().centre != centre);
    }

    void aHerdIsDraggedButNotOntoAnother()
    {
        Driver user("example:speed-lab", Workspace::Design);
        user.newMap("world");
        user.chooseBrush("fauna.deer", "deer");
        user.clickMap({70.5, 60.5});
        user.clickMap({60.5, 60.5});
        user.press(Qt::Key_S);
        const std::vector<fauna::Herd> before = *designOf<fauna::Design>(user).herds;
        user.dragMap({60.5, 60.5}, {70.5, 60.5});
        QCOMPARE(*designOf<fauna::Design>(user).herds, before);
        user.dragMap({60.5, 60.5}, {62.5, 66.5});
        QCOMPARE(*designOf<fauna::Design>(user).herds,
                 (std::vector<fauna::Herd>{before[1], {{62, 66}, "deer", before[0].count}}));
    }

    void buoysCornersAndWaypointsAreDragged()
    {
        Driver user("example:ocean-race", Workspace::Design);
        const sail::RaceDesign before = designOf<sail::RaceDesign>(user);
        user.select("zone:1");
        Point expected = dragPlace(user, before.zones[0].corners[0], {-30, -12});
        QVERIFY(isAt(user, designOf<sail::RaceDesign>(user).zones[0].corners[0], expected));
        QCOMPARE(designOf<sail::RaceDesign>(user).zones[0].corners[1], before.zones[0].corners[1]);

        const auto buoy =
            std::ranges::find(before.gates, sail::Gate::Kind::OneBuoy, &sail::Gate::kind) -
            before.gates.begin();
        user.select(QString("gate:%1").arg(buoy + 1));
        expected = dragPlace(user, before.gates[buoy].from, {25, 15});
        QVERIFY(isAt(user, designOf<sail::RaceDesign>(user).gates[buoy].from, expected));

        user.select("boat:2");
        expected = dragPlace(user, before.boat(2)->pilot.route[0].at, {-20, -30});
        QVERIFY(isAt(user, designOf<sail::RaceDesign>(user).boat(2)->pilot.route[0].at, expected));
        QCOMPARE(user.session().document().undoStack().count(), 3);
    }

    void anAgoraOrGatehouseTurnsItselfToTheRoad()
    {
        Driver user("example:speed-lab", Workspace::Design);
        user.newMap("city");
        user.build("road", {64, 48}, Tile{64, 80});
        const auto place = [&](const QString& type, Tile pointer) {
            user.build(type, pointer);
            const auto& design = designOf<city::Design>(user);
            return design.footprintOf(design.buildings.back());
        };
        const city::Footprint west = place("common_agora", {63, 52});
        QCOMPARE(west.road, (TileRect{64, 50, 1, 6}));
        QCOMPARE(west.tiles.x, 62);
        QCOMPARE(place("common_agora", {65, 60}).tiles, (TileRect{64, 58, 3, 6}));
        QCOMPARE(place("common_agora", {64, 68}).road, (TileRect{64, 66, 1, 6}));

        user.build("road", {56, 78}, Tile{63, 78});
        QCOMPARE(place("gatehouse", {59, 78}).road, (TileRect{59, 78, 2, 1}));
    }

    void thePaletteKnowsOtherWords()
    {
        Driver user("example:island", Workspace::Design);
        QCOMPARE(paletteAfterTyping(user, "theater"), QStringList{"Theatre"});
        QCOMPARE(paletteAfterTyping(user, "Hospital"), QStringList{"Infirmary"});
        QCOMPARE(paletteAfterTyping(user, "markets"), (QStringList{"Common agora", "Grand agora"}));
        QCOMPARE(paletteAfterTyping(user, "zeus temple"), QStringList{"Sanctuary of Zeus"});
        QCOMPARE(paletteAfterTyping(user, "water").front(), "Water");
    }

    void aKeyLowersTheBuildingsThatHideTheRoad()
    {
        Driver user("example:speed-lab", Workspace::Design);
        user.newMap("city");
        must(user.session().overlays().setShown("warnings", false));
        user.build("road", {60, 64}, Tile{70, 64});
        user.press(Qt::Key_S);
        const QPoint road = user.session().camera().projection().toScreen({64.5, 64.4}).toPoint();
        const auto colour = [&] { return user.window().map().toImage(1).pixelColor(road).rgb(); };
        const QRgb bare = colour();
        user.build("wall", {64, 65}, Tile{65, 65});
        user.build("wall", {64, 66}, Tile{65, 66});
        user.build("tower", {64, 65});
        user.press(Qt::Key_S);
        QVERIFY(colour() != bare);
        user.press(Qt::Key_H, 2);
        QCOMPARE(colour(), bare);
        user.press(Qt::Key_H);
        QVERIFY(colour() != bare);
    }

    void aFootprintDoesNotHideAnAgorasRoad()
    {
        Driver user("example:speed-lab", Workspace::Design);
        user.newMap("city");
        user.build("road", {58, 64}, Tile{70, 64});
        user.build("grand_agora", {64, 64});
        user.press(Qt::Key_S);
        const QPoint road = user.session().camera().projection().toScreen({64.5, 64.5}).toPoint();
        const auto colour = [&] { return user.window().map().toImage(1).pixelColor(road).rgb(); };
        user.press(Qt::Key_H);
        const QRgb whileLow = colour();
        user.press(Qt::Key_H);
        QCOMPARE(colour(), whileLow);
    }

    void theMapIsResizedAndAModuleRemoved()
    {
        Driver user("example:island", Workspace::Design);
        user.showTab("Settings");
        user.enter("map.width", "300");
        QCOMPARE(user.snapshot().scene().world.width, 300);
        user.enter("map.width", "10");
        ROAM_CONTAINS(user.text("notice"), "would be cut off");
        QCOMPARE(user.snapshot().scene().world.width, 300);

        user.click("modules.Remove city");
        QVERIFY(!user.snapshot().scene().hasModule("city"));
        user.showTab("Advisor");
        QVERIFY(user.window().findChild<QWidget*>("advisor.places") == nullptr);
        QVERIFY(!user.text("clock").contains("Year"));
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.summary("City: houses"), "31");
    }

    void aGoodPasteTakesAwayTheLastComplaint()
    {
        Driver user("example:speed-lab", Workspace::Design);
        QGuiApplication::clipboard()->setText("what?");
        user.press(Qt::CTRL | Qt::Key_V);
        QVERIFY(user.item("notice")->isVisible());
        QGuiApplication::clipboard()->setText("HH\nHH\n");
        user.press(Qt::CTRL | Qt::Key_V);
        QVERIFY(!user.item("notice")->isVisible());
    }
};

ROAM_TEST(TestDirectEditing)
#include "test_direct_editing.moc"
