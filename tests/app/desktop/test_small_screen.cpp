#include "app/desktop/main_window.h"
#include "app/editor/document/document.h"
#include "app/editor/time/selection.h"
#include "app/editor/time/snapshot.h"
#include "app/editor/tools/toolbox.h"
#include "app/editor/view/camera.h"
#include "app/editor/view/overlay_model.h"
#include "core/document/open.h"
#include "core/engine/breakpoints/condition.h"
#include "core/engine/entities.h"
#include "tests/app/desktop/driver.h"
#include "tests/support/built_in.h"

#include <QQuickItem>

using namespace roam;
using namespace roam::test;

/// These tests use the room that a 1280 x 720 screen leaves under a title bar.
class TestSmallScreen : public QObject {
    Q_OBJECT

    std::optional<Driver> m_user;

    void open(const QString& example)
    {
        must(m_user->session().document().open("example:" + example));
        m_user->settle();
        m_user->window().screenshot();
    }

    /// Returns whether a place is on the map and not under the legend.
    bool isInSight(Point point)
    {
        const QQuickItem& map = *m_user->item("map");
        const QRectF clear(0, 0, map.width(), map.height() - map.property("coveredPx").toDouble());
        return clear.contains(m_user->session().camera().projection().toScreen(point));
    }

private Q_SLOTS:
    void initTestCase()
    {
        m_user.emplace().window().resize(1280, 690);
        m_user->settle();
    }
    void cleanupTestCase() { m_user.reset(); }

    void anExampleOpensWithItsLabelsAndBoatsInSight_data()
    {
        QTest::addColumn<QString>("example");
        for (const char* name : {"brest-race", "island", "ocean-race", "speed-lab"}) {
            QTest::newRow(name) << name;
        }
    }
    void anExampleOpensWithItsLabelsAndBoatsInSight()
    {
        QFETCH(const QString, example);
        open(example);
        m_user->takeScreenshot("small-" + example);
        QVERIFY(m_user->item("map")->property("coveredPx").toDouble() < 60);
        const DrawList drawn = m_user->drawn();
        QVERIFY(!drawn.labels.empty() || !drawn.sprites.empty());
        for (const Label& label : drawn.labels) {
            QVERIFY2(isInSight(label.at), label.text.english().c_str());
        }
        for (const Sprite& sprite : drawn.sprites) {
            QVERIFY(sprite.figure != Figure::Boat || isInSight(sprite.at));
        }
    }

    void aMapThatNearlyFitsOpensWhole()
    {
        open("speed-lab");
        must(m_user->session().overlays().setShown("warnings", false));
        m_user->window().screenshot();
        const Box map = m_user->snapshot().scene().world.bounds().box();
        for (const Point corner :
             {map.min, map.max, Point{map.min.x, map.max.y}, Point{map.max.x, map.min.y}}) {
            QVERIFY(isInSight(corner));
        }
    }

    void theLegendFolds()
    {
        open("brest-race");
        QVERIFY(m_user->item("map")->property("coveredPx").toDouble() > 0);
        m_user->click("legend");
        QCOMPARE(m_user->item("map")->property("coveredPx").toDouble(), 0);
        m_user->click("legend");
    }

    void aScheduledOrderComesIntoSight()
    {
        open("brest-race");
        m_user->session().selection().select(
            must(parseEntity("boat:1", m_user->snapshot().scene())));
        m_user->settle();
        m_user->click("sail.helm.Schedule an order");
        QVERIFY(Driver::waitUntil(
            [this] { return !m_user->widget("sail.order.1.time_s")->visibleRegion().isEmpty(); }));
    }

    void aNewCityOpensCloseWithItsRoadsAtHand()
    {
        open("polis");
        m_user->newMap("city");
        QVERIFY(m_user->session().camera().projection().pixelsPerUnit > 9);
        QVERIFY(isInSight({64 - 22, 64}) && isInSight({64 + 22, 64})); // A watchman's reach.
        QCOMPARE(m_user->session().toolbox().library().brushes().front().id, "city.road");
    }

    void aTownInACornerOpensInSight()
    {
        Scenario town = must(newTileWorld(400, 400, {"city"}));
        town.scene.world.building.set({390, 10}, {structure::road});
        m_user->session().document().replace(std::move(town));
        m_user->settle();
        QVERIFY(isInSight({390, 10}));
    }
};

ROAM_TEST(TestSmallScreen)
#include "test_small_screen.moc"
