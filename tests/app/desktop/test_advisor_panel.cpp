#include "app/desktop/main_window.h"
#include "app/desktop/panels/advisor_panel.h"
#include "app/editor/document/document.h"
#include "app/editor/time/snapshot.h"
#include "app/editor/view/camera.h"
#include "core/document/open.h"
#include "core/modules/city/advisor/advice.h"
#include "core/modules/city/analysis/coverage.h"
#include "tests/app/desktop/driver.h"
#include "tests/support/built_in.h"

#include <QApplication>
#include <QProgressBar>
#include <QTimer>

using namespace roam;
using namespace roam::test;

/// In one window, on a town of closed blocks without its fountains, infirmaries and maintenance
/// offices.
class TestAdvisorPanel : public QObject {
    Q_OBJECT

    using State = editor::Advisor::State;

    Scratch m_scratch;
    std::optional<Driver> m_user;

    const editor::Advisor& advisor()
    {
        return m_user->window().findChild<desktop::AdvisorPanel*>()->advisor();
    }

    bool waitForAnswer()
    {
        const bool done = Driver::waitUntil([this] { return advisor().state() == State::Done; });
        m_user->settle();
        return done;
    }

    std::ptrdiff_t buildings(const std::string& type)
    {
        return std::ranges::count(m_user->snapshot().scene().design<city::Design>().buildings, type,
                                  &city::Building::type);
    }

    std::ptrdiff_t markers(Glyph glyph)
    {
        return std::ranges::count(m_user->drawn().markers, glyph, &Marker::glyph);
    }

    /// In Qt 6.4 a button's menu has an event loop of its own, which the click does not return
    /// from.
    void toggleService(const QString& title)
    {
        QTimer timer;
        connect(&timer, &QTimer::timeout, this, [&] {
            if (QApplication::activePopupWidget() != nullptr) {
                timer.stop();
                m_user->chooseFromPopup({title});
            }
        });
        timer.start(10);
        m_user->click("advisor.with");
        Driver::waitUntil([&] { return !timer.isActive(); });
    }

    /// Counts the houses that have water for a tenth of the time or more, by a plain coverage run.
    std::ptrdiff_t housesWithWater(city::Seeds seeds)
    {
        const auto graph = city::CityGraph::of(m_user->snapshot().scene());
        const int water = must(graph->catalogue().walkerIndex("water_carrier"));
        const auto coverage = city::Coverage::measure(graph, {seeds.first, seeds.count}).value();
        return std::ranges::count_if(
            graph->houses(), [&](int house) { return coverage.shareOf(house, water) >= 0.1; });
    }

private Q_SLOTS:
    void initTestCase()
    {
        Scenario town = must(openScenario(dataFile("walkers/closed_blocks.roam")));
        std::vector<Tile> corners;
        for (const city::Building& each : town.scene.design<city::Design>().buildings) {
            if (each.type == "fountain" || each.type == "infirmary" ||
                each.type == "maintenance_office") {
                corners.push_back(each.at);
            }
        }
        city::removeBuildings(town.scene, corners);
        must(saveScenario(town, m_scratch.path("town.roam")));
        m_user.emplace(asQString(m_scratch.path("town.roam")));
        m_user->showTab("Advisor");
    }

    void cleanupTestCase() { m_user.reset(); }

    void theHeatMapRanksPlaces()
    {
        Driver& user = *m_user;
        user.click("advisor.places");
        QVERIFY(waitForAnswer());
        ROAM_CONTAINS(user.text("advisor.status"), "seeds that the search did not use");
        ROAM_CONTAINS(user.text("advisor.effect1"), ", lost 0");
        QVERIFY(user.widget("advisor.apply5")->isVisible());
        // The largest blocks have 32 houses.
        ROAM_CONTAINS(user.legends(), "Gain of 30 to 40 houses");
        user.takeScreenshot("advisor-heat");
    }

    void oneClickPreviewsAndOneBuilds()
    {
        Driver& user = *m_user;
        const QString hash = user.hash();
        const Solution second = advisor().result().solutions.at(1);
        const city::Seeds seeds{user.snapshot().scene().seed,
                                user.text("advisor.status").split(' ').at(2).toInt()};
        const QString promise = user.text("advisor.effect2");
        QCOMPARE(markers(Glyph::Check), 0);
        user.clickAt(user.positionIn("advisor.preview2", {0.2, 0.5}));
        const std::ptrdiff_t ticked = markers(Glyph::Check);
        QVERIFY(ticked >= 32);
        ROAM_CONTAINS(promise, QString("houses gained %1,").arg(ticked));
        QCOMPARE(user.hash(), hash);
        ROAM_CONTAINS(user.legends(), "Turn-around");
        user.takeScreenshot("advisor");

        user.click("advisor.apply2");
        QVERIFY(user.snapshot().scene().design<city::Design>().at(
                    Tile::containing(*second.where)) != nullptr);
        QCOMPARE(housesWithWater(seeds), ticked);
        // The question is asked again, of the city as it now is.
        QVERIFY(waitForAnswer());
        QCOMPARE(advisor().result().solutions.size(), 5U);
        QCOMPARE(std::ranges::count(advisor().result().solutions, second.key, &Solution::key), 0);
        user.click("advisor.stop");
        QVERIFY(!user.legends().contains("Advice"));
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.hash(), hash);
    }

    void aSearchShowsItsBestSoFarAndCanBeCancelled()
    {
        Driver& user = *m_user;
        user.enter("advisor.type", "Maintenance office");
        user.click("advisor.places");
        // Cancel is clicked before another result can be delivered, however quick the search is.
        QString status;
        const auto hook = connect(&advisor(), &editor::Advisor::changed, this, [&] {
            if (status.isEmpty() && !advisor().result().solutions.empty()) {
                status = user.text("advisor.status") + user.text("advisor.stop");
                QTest::mouseClick(user.widget("advisor.stop"), Qt::LeftButton);
            }
        });
        QVERIFY(Driver::waitUntil([this] { return advisor().state() != State::Searching; }));
        disconnect(hook);
        QCOMPARE(status, "The best so far:Cancel");
        QVERIFY(qobject_cast<QProgressBar*>(user.widget("advisor.progress"))->value() > 0);
        ROAM_CONTAINS(user.text("advisor.status"), "not confirmed");
        ROAM_CONTAINS(user.text("advisor.effect1"), "Gain of about ");
        user.click("advisor.stop");
    }

    void aSelectedDistrictIsServed()
    {
        Driver& user = *m_user;
        user.session().camera().centreOn({20, 17});
        user.click("tool.region");
        user.dragMap({10.5, 10.5}, {30.5, 23.5});
        QCOMPARE(user.text("advisor.district"), "Serve this district");
        toggleService("Infirmary");
        user.click("advisor.district");
        QVERIFY(waitForAnswer());
        ROAM_CONTAINS(user.text("advisor.effect1"), "1 fountain, 1 maintenance office\n");
        QCOMPARE(markers(Glyph::Flag), 2);
        user.takeScreenshot("advisor-district");

        toggleService("Infirmary");
        user.clickMap({8.5, 8.5});
        user.press(Qt::Key_Escape, 2);
    }

    void theWholeCityIsServedInOneUndoStep()
    {
        Driver& user = *m_user;
        const QString hash = user.hash();
        QCOMPARE(user.text("advisor.district"), "Serve the whole city");
        user.click("advisor.district");
        QVERIFY(waitForAnswer());
        ROAM_CONTAINS(user.text("advisor.effect1"), "No house is left unserved");
        user.window().resize(1280, 720);
        user.takeScreenshot("advisor-city");

        user.click("advisor.apply1");
        QCOMPARE(buildings("fountain") + buildings("infirmary") + buildings("maintenance_office"),
                 3 * 10 + 2); // The two elite blocks need only an office each.
        QVERIFY(!user.widget("advisor.apply1")->isVisible());
        user.click("advisor.district");
        QVERIFY(waitForAnswer());
        QCOMPARE(user.text("advisor.status"), "Every house is served already.");

        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.hash(), hash);
        QVERIFY(!user.session().document().undoStack().canUndo());
    }

    void anotherDocumentEndsTheSearch()
    {
        Driver& user = *m_user;
        user.enter("advisor.type", "Roadblock");
        user.click("advisor.places");
        must(user.session().document().open("example:brest-race"));
        user.settle();
        QVERIFY(advisor().state() == State::Idle);
        QVERIFY(user.widget("dock.advisor")->isHidden());

        must(user.session().document().open("example:linear-city"));
        user.settle();
        user.showTab("Advisor");
        user.enter("advisor.type", "Fountain");
        user.click("advisor.places");
        QVERIFY(waitForAnswer());
        QCOMPARE(user.text("advisor.status"), "No place brings a gain.");
    }
};

ROAM_TEST(TestAdvisorPanel)
#include "test_advisor_panel.moc"
