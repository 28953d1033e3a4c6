#include "app/desktop/main_window.h"
#include "app/desktop/panels/advisor_panel.h"
#include "app/editor/document/document.h"
#include "app/editor/time/snapshot.h"
#include "app/editor/view/camera.h"
#include "app/editor/view/overlay_model.h"
#include "core/modules/city/model/design.h"
#include "tests/app/desktop/driver.h"
#include "tests/app/desktop/found.h"
#include "tests/support/built_in.h"
#include "tests/support/caesar_file.h"
#include "tests/support/files.h"

#include <QSettings>

using namespace roam;
using namespace roam::test;

/// The journey of a player who brings a saved city, and of one who starts from bare land.
class TestOpenMyCity : public QObject {
    Q_OBJECT

    Scratch m_scratch;
    std::optional<Driver> m_user;

    const Scene& scene() { return m_user->session().document().revision().scene(); }

    void lookAt(Tile tile, double notches)
    {
        editor::Camera& camera = m_user->session().camera();
        camera.fit(scene());
        camera.zoomBy(notches);
        camera.centreOn(tile.centre());
        m_user->settle();
    }

    /// The labels that are drawn on the map.
    QString labels()
    {
        QStringList texts;
        for (const Label& label : m_user->drawn().labels) {
            texts << asQString(label.text);
        }
        return texts.join('\n');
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

    void aRealSaveTellsItsReasonsAndItsWalks()
    {
        ROAM_SHARED_FILE(path, "../games/caesar3/open/brugle-massilia-start.sav");
        const std::string results = path.substr(0, path.size() - 4) + '/';
        Driver& user = *m_user;
        user.dropFile(path);
        QVERIFY(Driver::waitUntil([&] { return scene().name == "brugle-massilia-start"; }));
        user.settle();
        ROAM_CONTAINS(user.wordsIn("summary.0"), "10,549");
        ROAM_CONTAINS(user.wordsIn("summary.0"), "Held still as saved: staffing, stocks");
        const QList<CsvRow> walks = csvFileRows(results + "walks.csv");
        const auto wasOut = [](const CsvRow& walk) { return walk["saved"] == "yes"; };
        lookAt({60, 60}, 0);
        QCOMPARE(std::ranges::count(user.drawn().sprites, Figure::Walker, &Sprite::figure),
                 std::ranges::count_if(walks, wasOut));

        // The game's panel says that this small casa is held for want of baths.
        lookAt({39, 71}, 8);
        user.clickEntity("house:39,71");
        ROAM_CONTAINS(user.explanation(), "Held back: the next level, large casa, needs baths.");
        user.takeScreenshot("city-house");

        lookAt({45, 53}, 7);
        user.clickEntity("building:45,53");
        QCOMPARE(user.text("inspector.title"), "Prefecture");
        ROAM_CONTAINS(user.explanation(), "Its prefect takes four walks in turn");
        for (const char* walk : {"Walk 1", "Walk 2", "Walk 3", "Walk 4"}) {
            ROAM_CONTAINS(labels(), walk);
        }
        user.takeScreenshot("city-walks");

        // At 10 %, the prefect takes the steps that the game's own would.
        user.clickAt(user.positionIn("speed", {0.02, 0.5}));
        QCOMPARE(user.text("speedLabel"), "10 %");
        user.select("walker:45,53,1");
        const int progress = user.field("Progress").toInt();
        user.press(Qt::Key_Period, 4);
        QCOMPARE(user.field("Progress").toInt(), (progress + 4) % 15);
        const QString place =
            "113,prefect," + user.field("X") + ',' + user.field("Y") + ',' + user.field("Progress");
        ROAM_CONTAINS(must(readTextFile(results + "positions-4.csv", mebibyte)), place);
        user.press(Qt::Key_Period, 15);
        ROAM_CONTAINS(user.explanation(), "At ");
        user.takeScreenshot("city-walker");

        lookAt({97, 39}, 7);
        user.chooseBrush("city.road", "road");
        user.hover(Tile{97, 39}.centre());
        QVERIFY2(Driver::waitUntil([&] { return user.pointerTip().contains("walks change"); }),
                 qPrintable(user.pointerTip()));
        ROAM_CONTAINS(user.pointerTip(), "falling, for lack of entertainment");
        user.takeScreenshot("city-road");
        user.clickMap(Tile{97, 39}.centre());

        const QString hash = user.hash();
        user.whenAskedForFile(m_scratch.path("Massilia.roam"));
        user.press(Qt::CTRL | Qt::Key_S);
        must(user.session().document().open(asQString(m_scratch.path("Massilia.roam"))));
        user.settle();
        user.press(Qt::Key_Period, 19);
        QCOMPARE(user.hash(), hash);
    }

    void theExampleShowsATemplesWalks()
    {
        Driver& user = *m_user;
        QVERIFY(user.window().findChild<QWidget*>("plot.occupancy") != nullptr);
        user.chooseFromMenu({"File", "Open example", "Roman town"});
        user.session().playback().goTo(600);
        lookAt({42, 17}, 6);
        user.clickEntity("building:35,10");
        ROAM_CONTAINS(user.explanation(),
                      "Its priest takes four walks in turn, which pass 14 houses.");
        ROAM_CONTAINS(user.legends(), "Walk 4");
        user.takeScreenshot("roman-town");

        user.press(Qt::Key_W);
        user.session().playback().goTo(9600);
        user.chooseFromMenu({"Plots", "Coverage by house"});
        QVERIFY(!user.plot("coverage").series.empty());
        QVERIFY(user.window().findChild<QWidget*>("plot.occupancy") == nullptr); // Zeus's own.
        user.takeScreenshot("roman-plots");
    }

    void theWelcomeCardAsksForASave()
    {
        Driver& user = *m_user;
        user.whenAskedForFile(
            m_scratch.write("Lake.sav", QByteArray::fromStdString(lakeStreet().saveBytes())));
        user.chooseFromMenu({"File", "Start a job", "Open a saved city"});
        QVERIFY(Driver::waitUntil([&] { return scene().name == "Lake"; }));
        user.settle();
        user.clickEntity("house:14,11");
        ROAM_CONTAINS(user.explanation(),
                      "Rising: it has all that the next level, large tent, needs.");
        for (const auto& [overlay, legend] : {std::pair("water", "Fountain water"),
                                              {"desirability", "10 or more"},
                                              {"service_clinic", "Their walks"}}) {
            must(user.session().overlays().setShown(overlay, true));
            user.settle();
            ROAM_CONTAINS(user.legends(), legend);
        }
    }

    void aTownGrowsFromBareLandWithTheAdvisor()
    {
        Driver& user = *m_user;
        user.newMap("caesar3");
        lookAt({64, 64}, 8);
        user.build("plaza", {58, 64}, Tile{70, 64});
        user.build("large_tent", {60, 63}, Tile{63, 63});
        user.chooseBrush("city.well", "well");
        user.hover(Tile{61, 62}.centre());
        QVERIFY(
            Driver::waitUntil([&] { return user.pointerTip().contains("4 houses gain water"); }));
        user.clickMap(Tile{61, 62}.centre());

        user.showTab("Advisor");
        user.click("advisor.district");
        const auto* panel = user.window().findChild<desktop::AdvisorPanel*>();
        QVERIFY(Driver::waitUntil(
            [&] { return panel->advisor().state() != editor::Advisor::State::Searching; }));
        user.settle();
        user.takeScreenshot("city-advisor");
        user.click("advisor.apply1");
        const std::vector<city::Building>& buildings = scene().design<city::Design>().buildings;
        QCOMPARE(std::ranges::count(buildings, "prefecture", &city::Building::type), 1);
    }
};

ROAM_TEST(TestOpenMyCity)
#include "test_open_my_city.moc"
