#include "app/desktop/main_window.h"
#include "app/desktop/panels/advisor_panel.h"
#include "app/editor/document/document.h"
#include "app/editor/session.h"
#include "app/editor/time/edit_dispatcher.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/snapshot.h"
#include "app/editor/view/camera.h"
#include "core/modules/sail/fleet/fleet.h"
#include "core/modules/sail/formats/gpx_reader.h"
#include "core/modules/sail/race/clock.h"
#include "core/modules/sail/race/edits.h"
#include "tests/app/desktop/driver.h"
#include "tests/support/built_in.h"

#include <QSettings>

using namespace roam;
using namespace roam::test;

/// The journey of a sailor who wants the fastest way out of a harbour and round a cape.
class TestRouteABoat : public QObject {
    Q_OBJECT

    using State = editor::Advisor::State;

    Scratch m_scratch;
    std::optional<Driver> m_user;

    const editor::Advisor& advisor()
    {
        return m_user->window().findChild<desktop::AdvisorPanel*>()->advisor();
    }
    Point at(double lat, double lon) { return m_user->snapshot().scene().frame.toMap({lat, lon}); }
    const sail::Fleet& fleet()
    {
        return static_cast<const sail::Fleet&>(*m_user->snapshot().run.simulation.system("sail"));
    }

    void lookAt(Point centre, double degreesAcross)
    {
        editor::Camera& camera = m_user->session().camera();
        camera.centreOn(centre);
        while (camera.projection().viewport().visible.width() > degreesAcross) {
            m_user->press(Qt::CTRL | Qt::Key_Equal);
        }
        m_user->settle();
    }

    void ask(const QString& solver)
    {
        m_user->click("advisor." + solver);
        if (!Driver::waitUntil([this] { return advisor().state() == State::Done; })) {
            abortTest("the search did not end");
        }
        m_user->settle();
    }

    QString labels()
    {
        QStringList texts;
        for (const Label& label : m_user->drawn().labels) {
            texts << asQString(label.text);
        }
        return texts.join('\n');
    }

    QByteArray exportedRoute()
    {
        QFile::remove(asQString(m_scratch.path("calvi.gpx")));
        m_user->whenAskedForFile(m_scratch.path("calvi.gpx"));
        m_user->chooseFromMenu({"File", "Export", "Route for a plotter, as GPX…"});
        return m_scratch.read("calvi.gpx");
    }

    void runFor(Tick hours)
    {
        m_user->session().playback().goTo(hours * 3600 * ticksPerSecond);
        m_user->settle();
    }

    /// Runs the race to its end, and checks the boat against what the advisor has promised.
    void arrivesAsPromised(const QString& promise, std::size_t boat = 0)
    {
        runFor(72);
        const sail::Boat& sailed = fleet().boats()[boat];
        QCOMPARE(sailed.status, sail::Boat::Status::Finished);
        ROAM_CONTAINS(promise, sail::clockText(std::llround(sailed.finishS * ticksPerSecond)));
    }

private Q_SLOTS:
    void init()
    {
        QSettings().clear();
        m_user.emplace("example:speed-lab", desktop::Workspace::Design);
        m_user->window().resize(1366, 768);
        m_user->settle();
    }
    void cleanup() { m_user.reset(); }

    void fromARealForecastToAPlotter()
    {
        ROAM_SHARED_FILE(grib, "sailing/real/grib/zygrib_20130311.grb");
        Driver& user = *m_user;
        user.newMap("chart");
        user.dropFile(grib);
        user.dropFile(sharedFile("sailing/real/polars/opencpn_Bavaria_38.pol"));
        lookAt(at(42.8, 9.1), 2.9);
        user.hover(at(42.9, 8.9));
        ROAM_CONTAINS(user.text("status.place"), "Wind ");

        // From the roads of Bastia, round Cap Corse, to Calvi.
        user.chooseBrush("sail.start", "start");
        user.clickMap(at(42.695, 9.47));
        user.chooseBrush("sail.gate", "finish");
        user.clickMap(at(42.585, 8.775));
        user.press(Qt::Key_Escape);
        int isochroneViews = 0;
        const QMetaObject::Connection counting =
            connect(&advisor(), &editor::Advisor::changed, this, [&] {
                isochroneViews +=
                    advisor().state() == State::Searching && advisor().result().overlay ? 1 : 0;
            });
        ask("route");
        disconnect(counting);
        QVERIFY(isochroneViews >= 3);
        const QString promise = user.text("advisor.status");
        ROAM_CONTAINS(promise, "Boat 1 arrives at 2013-03-11");
        ROAM_CONTAINS(user.text("advisor.effect1"), "Polar: opencpn_Bavaria_38");
        ROAM_CONTAINS(user.legends(), "Within 1 % of the best");
        QVERIFY(user.plot("advice").table->rows.size() >= 3);

        user.hover(at(42.95, 9.0));
        ROAM_CONTAINS(labels(), "Here in about");
        user.takeScreenshot("route");
        user.hover(at(42.4, 9.1));
        QVERIFY(!labels().contains("Here in about"));

        user.click("advisor.apply1");
        QVERIFY(advisor().isApplied(0));
        ROAM_CONTAINS(user.legends(), "Reached every");
        user.press(Qt::Key_F5);
        QVERIFY(Driver::waitUntil([&] { return user.tick() > 0; }));
        user.press(Qt::Key_F5);
        arrivesAsPromised(promise);
        QCOMPARE(fleet().boats().front().groundings, 0);

        user.press(Qt::Key_Home);
        ask("departures");
        const std::vector<Point> passages = user.plot("advice").series.front().points;
        QCOMPARE(passages.size(), 17U);
        QCOMPARE(passages.back().x, 48);
        ROAM_NEAR(passages.front().y * 3600 / fleet().voyage(0)->boat.finishS, 1, 0.01);
        user.takeScreenshot("route-departures");
        const QByteArray offered = exportedRoute();
        user.click("advisor.apply2");
        QVERIFY(exportedRoute() != offered);
        user.click("advisor.apply1");
        QCOMPARE(fleet().voyage(0)->boat.finishS / 3600,
                 std::ranges::min(passages, {}, &Point::y).y);

        QCOMPARE(exportedRoute(), offered);
        const sail::NamedRoute exported = must(readGpx(m_scratch.path("calvi.gpx")));
        QVERIFY(std::ranges::any_of(
            exported.stops, [](const sail::NamedRoute::Stop& stop) { return stop.at.lat > 43; }));
        ROAM_NEAR(exported.stops.back().at.lon, 8.775, 0.05);
    }

    void fromADockToAPlaceThatIsClickedFromAfar()
    {
        ROAM_SHARED_FILE(grib, "sailing/real/grib/zygrib_20130311.grb");
        Driver& user = *m_user;
        user.whenAskedForFile(grib);
        user.press(Qt::CTRL | Qt::Key_O);
        QVERIFY(user.snapshot().scene().isChart());

        // Off Stintino, whose peninsula is a few miles wide; and Toulon's inner dock.
        QVERIFY(user.session().editDispatcher().apply(
            sail::edit(sail::SetCourse{.start = sail::Place{43.119948, 5.908838}}),
            EditMode::Design));
        lookAt(at(42, 7), 12);
        user.chooseBrush("sail.gate", "finish");
        user.clickMap(at(40.944, 8.27));
        user.press(Qt::Key_Escape);
        ask("route");
        const QString promise = user.text("advisor.status");
        ROAM_CONTAINS(user.text("advisor.effect1"), "update becomes 60 s");
        ROAM_CONTAINS(user.text("advisor.effect1"), "built-in racer");
        user.takeScreenshot("route-dock");
        user.click("advisor.apply1");
        arrivesAsPromised(promise);
        QVERIFY(sail::distanceNm(fleet().boats().front().at, {40.944, 8.27}) < 1.5);
    }

    void aNewcomersFleetFinishesItsCourse()
    {
        Driver& user = *m_user;
        user.newMap("chart");
        lookAt(at(48.2, -4.5), 1.2);
        user.chooseBrush("sail.start", "start");
        user.clickMap(at(48.32, -4.48));
        user.chooseBrush("sail.gate", "gate");
        user.clickMap(at(48.14, -4.4));
        user.chooseBrush("sail.fleet", "fleet");
        user.clickMap(at(48.32, -4.48));
        runFor(12);
        QCOMPARE(fleet().boats().size(), 6U);
        QCOMPARE(fleet().boats()[5].status, sail::Boat::Status::Finished);
        QCOMPARE(fleet().boats()[4].groundings, 1);

        // The VBVMG boat lies where it ran aground, and is routed on from there.
        user.select("boat:5");
        user.enter("advisor.from", "From the cursor");
        ask("route");
        const QString promise = user.text("advisor.status");
        user.click("advisor.apply1");
        arrivesAsPromised(promise, 4);
        user.takeScreenshot("route-fleet");
    }

    void theExampleShowsItsSpreadAndWhyThereIsNoRoute()
    {
        Driver& user = *m_user;
        must(user.session().document().open("example:round-the-cape"));
        user.settle();
        user.select("boat:1");
        ROAM_CONTAINS(user.explanation(), "Chough arrives at 2026-06-20");
        user.click("advisor.route");
        user.click("advisor.stop");
        QVERIFY(advisor().state() != State::Searching);

        ask("spread");
        const std::vector<Point> passages = user.plot("advice").series.front().points;
        QCOMPARE(passages.size(), 7U);
        QVERIFY(std::ranges::is_sorted(passages, std::greater(), &Point::y));
        user.takeScreenshot("route-spread");

        user.showTab("Settings");
        user.enter("sail.routing.max_upwind_kn", "5");
        user.enter("sail.routing.max_downwind_kn", "5");
        QVERIFY(advisor().state() == State::Idle);
        ask("route");
        ROAM_CONTAINS(user.text("advisor.status"),
                      "No route. Every way to St Ives meets more wind than the limits allow");
        QVERIFY(advisor().result().solutions.empty());
        user.takeScreenshot("route-none");
    }
};

ROAM_TEST(TestRouteABoat)
#include "test_route_a_boat.moc"
