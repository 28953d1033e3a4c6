#include "app/editor/session.h"
#include "app/editor/time/snapshot.h"
#include "app/editor/tools/toolbox.h"
#include "app/editor/view/camera.h"
#include "app/editor/view/overlay_model.h"
#include "tests/app/desktop/driver.h"

using namespace roam;
using namespace roam::test;

namespace {

/// Returns the road tiles that can be walked to from `start` by their edges.
std::vector<Tile> roadFrom(const World& world, Tile start)
{
    std::vector<Tile> road{start};
    for (std::size_t i = 0; i < road.size(); ++i) {
        for (const Tile step : edgeSteps) {
            const Tile next = road[i] + step;
            if (structure::isRoad(world.building.at(next).id) &&
                std::ranges::count(road, next) == 0) {
                road.push_back(next);
            }
        }
    }
    return road;
}

std::size_t shapeCount(const DrawList& list)
{
    std::size_t count = list.markers.size();
    for (const ShapeBatch& batch : list.batches) {
        count += batch.shapes.size();
    }
    return count;
}

} // namespace

/// The city planner's journey, in one window: each step builds on the one before.
class TestCityPlanner : public QObject {
    Q_OBJECT

    std::optional<Driver> m_user;

    const editor::Preview& preview() { return m_user->session().toolbox().tool().preview(); }

    QString serviceOf(const QString& house)
    {
        m_user->clickEntity(house);
        return m_user->field("Water");
    }

private Q_SLOTS:
    void initTestCase() { m_user.emplace(); }
    void cleanupTestCase() { m_user.reset(); }

    void aRoadIsDraggedRoundAnObstacle()
    {
        Driver& user = *m_user;
        user.newMap("city");
        user.chooseBrush("land.rock", "rock");
        user.press(Qt::Key_P);
        user.dragMap({58.5, 44.5}, {60.5, 54.5});

        user.chooseBrush("city.road", "road");
        user.startDrag({54.5, 46.5}, {64.5, 52.5});
        // 10 across and 6 down, the start, and 3 tiles each way to pass the rocks.
        ROAM_CONTAINS(user.pointerTip(), "23 tiles");
        QCOMPARE(roadFrom(preview().ground->world, {54, 46}).size(), 23U);
        QCOMPARE(user.snapshot().scene().world.building.runs().size(), 0U);
        user.takeScreenshot("planner-road");
        user.endDrag();
        const std::vector<Tile> road = roadFrom(user.snapshot().scene().world, {54, 46});
        QCOMPARE(road.size(), 23U);
        QVERIFY((road.back() == Tile{64, 52}));
    }

    void aBuildingOverWaterIsRefusedWithTheReason()
    {
        Driver& user = *m_user;
        user.chooseBrush("land.water", "water");
        user.press(Qt::Key_P);
        user.dragMap({70.5, 50.5}, {75.5, 55.5});
        const QString hash = user.hash();

        user.chooseBrush("city.fountain", "fountain");
        user.hover({72.5, 52.5});
        ROAM_CONTAINS(user.pointerTip(), "water");
        QCOMPARE(preview().ghost.sprites.size(), 1U);
        QVERIFY(preview().marks.batches.front().style.hatched);
        QVERIFY(!preview().marks.batches.front().shapes.empty());
        user.takeScreenshot("planner-refused");
        user.clickMap({72.5, 52.5});
        QCOMPARE(user.hash(), hash);
    }

    void reachAppearsBeforeTheClick()
    {
        Driver& user = *m_user;
        user.build("road", {40, 70}, Tile{95, 70});
        const QString hash = user.hash();
        for (const auto& [type, reach] :
             {std::pair{"watchpost", 44}, {"tax_office", 35}, {"fountain", 27}}) {
            user.chooseBrush(QString("city.") + type, QString(type).replace('_', ' '));
            user.hover({39.5, 68.5});
            ROAM_CONTAINS(user.pointerTip(), QString("Reach %1 tiles").arg(reach));
            ROAM_CONTAINS(user.pointerTip(), "Exit 40, 70; entry 40, 70");
            QVERIFY(shapeCount(preview().ghost) > 2);
        }
        user.takeScreenshot("planner-reach");
        QCOMPARE(user.hash(), hash);
        user.clickMap({39.5, 68.5});
    }

    void eachHouseShowsHowItIsServed()
    {
        Driver& user = *m_user;
        user.build("house", {43, 68});
        user.build("house", {55, 68}, Tile{72, 69});
        // The patrol ends on x = 66, and serves 2 tiles further.
        ROAM_CONTAINS(serviceOf("house:67,68"), "always; waits up to ");
        QCOMPARE(serviceOf("house:69,68"), "never");

        // Crossroads give the walker so many ways to choose from that far houses go short.
        for (const int x : {42, 48}) {
            user.build("road", {x, 58}, Tile{x, 84});
        }
        ROAM_CONTAINS(serviceOf("house:43,68"), "always");
        ROAM_CONTAINS(serviceOf("house:67,68"), "sometimes");
        ROAM_CONTAINS(user.field("Water"), "waits up to ");
        QCOMPARE(serviceOf("house:69,68"), "never");

        // The map says the same of all ten, by shape as well as by colour.
        user.press(Qt::Key_Escape);
        must(user.session().overlays().setShown("warnings", false));
        must(user.session().overlays().setShown("coverage", true));
        user.press(Qt::CTRL | Qt::Key_Equal, 3);
        user.session().camera().centreOn({58, 69});
        const std::vector<Marker> signs = user.drawn().markers;
        QCOMPARE(signs.size(), 10U);
        QCOMPARE(std::ranges::count(signs, Glyph::Cross, &Marker::glyph), 2);
        QVERIFY(std::ranges::count(signs, Glyph::Triangle, &Marker::glyph) > 0);
        QCOMPARE(user.drawn().labels.size(), 8U);
        user.takeScreenshot("planner-coverage");
        user.press(Qt::CTRL | Qt::Key_0);
        user.press(Qt::CTRL | Qt::Key_Z, 2);
    }

    void anUnservedHouseSaysWhy()
    {
        Driver& user = *m_user;
        user.clickEntity("house:71,68");
        ROAM_CONTAINS(user.explanation(), "3 tiles beyond the water carrier's reach");
        const std::size_t lit = shapeCount(user.drawn());
        user.takeScreenshot("planner-why");
        user.press(Qt::Key_Escape);
        QVERIFY(shapeCount(user.drawn()) < lit);

        user.showTab("Problems");
        ROAM_CONTAINS(user.rows("problems.list").join('\n'), "water");
        user.clickRow("problems.list", 0);
        QCOMPARE(user.text("inspector.title"), "House");
    }

    void aRoadblockShowsItsCostAndUndoRestoresTheCoverage()
    {
        Driver& user = *m_user;
        const QString before = serviceOf("house:63,68");
        const QString hash = user.hash();
        user.chooseBrush("city.roadblock", "roadblock");
        user.hover({56.5, 70.5});
        // The patrol would end on x = 55: the houses at 59, 61, 63, 65 and 67 lose it.
        ROAM_CONTAINS(user.pointerTip(), "5 houses lose water");
        user.takeScreenshot("planner-roadblock");

        user.clickMap({56.5, 70.5});
        QCOMPARE(serviceOf("house:63,68"), "never");
        ROAM_CONTAINS(user.explanation(), "cut off by the roadblock at 56, 70");
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.field("Water"), before);
        QCOMPARE(user.hash(), hash);
    }
};

ROAM_TEST(TestCityPlanner)
#include "test_city_planner.moc"
