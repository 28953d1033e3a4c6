#include "app/desktop/files/examples.h"
#include "app/editor/document/document.h"
#include "app/editor/session.h"
#include "app/editor/time/playback.h"
#include "app/editor/time/selection.h"
#include "app/editor/time/snapshot.h"
#include "app/editor/time/view_state.h"
#include "app/editor/tools/toolbox.h"
#include "app/editor/view/camera.h"
#include "app/editor/view/navigator.h"
#include "core/document/open.h"
#include "core/io/files.h"
#include "core/modules/city/zeus/calendar.h"
#include "tests/app/desktop/driver.h"
#include "tests/support/run_cli.h"

#include <QMessageBox>
#include <QQuickItem>
#include <QTableView>

using namespace roam;
using namespace roam::test;

class TestFirstSteps : public QObject {
    Q_OBJECT

    Scratch m_scratch;

private Q_SLOTS:
    void drawPlayStepUndoSaveAndReopen()
    {
        Driver user;
        user.newMap("city");
        user.build("road", {50, 64}, Tile{70, 64});
        user.build("fountain", {50, 62});
        user.build("house", {54, 62}, Tile{61, 63});
        const World& world = user.snapshot().scene().world;
        QCOMPARE(world.building.at({70, 64}).id, structure::road);
        QCOMPARE(user.summary("City: houses"), "4");

        user.press(Qt::Key_BracketLeft, 12);
        QCOMPARE(user.text("speedLabel"), "10 %");
        user.press(Qt::Key_F5);
        QVERIFY(Driver::waitUntil([&] { return user.tick() >= 2 * zeus::ticksPerFrame; }));
        user.press(Qt::Key_F5);

        user.press(Qt::Key_Period);
        const Tick frame = user.tick() / zeus::ticksPerFrame;
        QCOMPARE(user.tick(), frame * zeus::ticksPerFrame);
        user.click("time.stepForward");
        QCOMPARE(user.tick(), (frame + 1) * zeus::ticksPerFrame);
        user.press(Qt::Key_Period, static_cast<int>(400 - frame - 1));
        ROAM_CONTAINS(user.text("otherClocks"), "Frame 400 ");
        QCOMPARE(user.summary("City: walkers out"), "1");

        const QString hash = user.hash();
        user.build("house", {54, 65});
        QVERIFY(user.hash() != hash);
        user.press(Qt::CTRL | Qt::Key_Z);
        QCOMPARE(user.tick(), 1200);
        QCOMPARE(user.hash(), hash);

        const std::string path = m_scratch.path("first.roam");
        user.whenAskedForFile(path);
        user.press(Qt::CTRL | Qt::Key_S);
        QVERIFY(!user.session().document().isModified());
        QCOMPARE(asQString(runCli({"run", path, "--for", "400f", "--json"}).json()["hash"].text()),
                 hash);

        user.newMap("world");
        user.whenAskedForFile(path);
        user.press(Qt::CTRL | Qt::Key_O);
        QCOMPARE(user.tick(), 0);
        user.press(Qt::Key_Period, 400);
        QCOMPARE(user.hash(), hash);
    }

    void theIslandShowsAllFourSystemsOnTheMapAndInPlots()
    {
        Driver user;
        user.press(Qt::Key_Period, 400);
        const DrawList drawn = user.drawn();
        for (const Figure figure :
             {Figure::Building, Figure::Walker, Figure::Boat, Figure::Animal, Figure::Player}) {
            QVERIFY(std::ranges::count(drawn.sprites, figure, &Sprite::figure) > 0);
        }
        for (const char* id : {"occupancy", "reach", "tracks", "pages"}) {
            QVERIFY2(user.widget(QString("plot.") + id)->isVisible(), id);
            QVERIFY2(!user.plot(id).series.empty() && !user.plot(id).title.empty(), id);
        }

        QVERIFY(!user.legends().contains("Chunk grids"));
        const auto row =
            static_cast<int>(user.rows("overlays.list").indexOf("Streaming · Chunk grids"));
        user.clickRow("overlays.list", row);
        ROAM_CONTAINS(user.legends(), "Chunk grids");
        QVERIFY(user.drawn().batches.size() > drawn.batches.size());
    }

    void anotherMapStartsWithItsWholePalette()
    {
        Driver user;
        user.chooseBrush("player.teleport", "teleport");
        user.newMap("city");
        QCOMPARE(user.text("search"), "");
        QVERIFY(user.session().toolbox().library().entries().size() > 1);
    }

    void aBrushKeepsOnlyItsOwnModulesLegends()
    {
        Driver user;
        user.newMap("world");
        user.chooseBrush("city.fountain", "fountain");
        ROAM_CONTAINS(user.legends(), "Selected patrol");
        QVERIFY(!user.legends().contains("Wakes"));
        user.chooseBrush("player.teleport", "teleport");
        QVERIFY(!user.legends().contains("Selected patrol"));
    }

    void anAnimalShowsNoneOfTheEnginesCodes()
    {
        Driver user;
        user.press(Qt::Key_Period);
        const DrawList drawn = user.drawn();
        const auto animal = std::ranges::find(drawn.sprites, Figure::Animal, &Sprite::figure);
        QVERIFY(animal != drawn.sprites.end());
        user.session().navigator().reveal(animal->entity);
        user.settle();
        const QString labels = user.rows("inspector.fields").join('|');
        ROAM_CONTAINS(labels, "Activity");
        for (const char* code : {"Spot", "Random", "Cause"}) {
            QVERIFY2(!labels.contains(code), code);
        }
    }

    void everyExampleSaysWhatItShows()
    {
        for (const std::string& name : exampleNames()) {
            QVERIFY2(!desktop::exampleNote("example:" + asQString(name)).isEmpty(), name.c_str());
        }
        Driver user("example:linear-city");
        ROAM_CONTAINS(user.explanation(), "why the far houses may burn");
        user.newMap("city");
        QVERIFY(!user.explanation().contains("far houses"));
    }

    void theCameraStaysWithThePlayerWhateverIsSelected()
    {
        Driver user;
        const render::Projection& view = user.session().camera().projection();
        user.press(Qt::Key_J);
        const DrawList drawn = user.drawn();
        const auto animal = std::ranges::find(drawn.sprites, Figure::Animal, &Sprite::figure);
        QVERIFY(animal != drawn.sprites.end());
        user.session().selection().select(animal->entity);
        user.press(Qt::Key_Period, 30);
        QCOMPARE(view.centre, user.snapshot().scene().player->positionAt(user.tick()).point());
        user.press(Qt::Key_C);
        QCOMPARE(view.centre, user.session().viewState().selectedDescription()->where.centre());
    }

    void returnInAFieldGivesTheKeysBackToTheMap()
    {
        Driver user;
        user.showTab("Settings");
        user.enter("map.name", "Delos");
        user.press(Qt::Key_Period);
        QCOMPARE(user.tick(), zeus::ticksPerFrame);
        user.press(Qt::Key_F9);
        user.enter("breakpoints.entry", "turn_around of walker");
        user.press(Qt::Key_Period);
        QCOMPARE(user.tick(), 2 * zeus::ticksPerFrame);
    }

    void thePaletteFollowsARenamedType()
    {
        Driver user("example:speed-lab");
        user.showTab("Settings");
        user.enter("city.new_type", "Well");
        user.chooseBrush("city.well", "own");
        user.enter("city.type.well.label", "Cistern");
        QCOMPARE(user.item("city.well")->property("label"), "Cistern");
    }

    void aPolarLeavesTheViewWhereItIs()
    {
        Driver user("example:brest-race");
        user.press(Qt::CTRL | Qt::Key_Equal);
        const render::Projection before = user.session().camera().projection();
        user.dropFile(dataFile("sailing/six_knots.pol"));
        ROAM_CONTAINS(user.text("notice"), "Imported");
        QVERIFY(user.session().camera().projection() == before);
    }

    void theLogOpensAtTheCursor()
    {
        Driver user;
        user.session().playback().goTo(20 * ticksPerSecond);
        user.settle();
        user.showTab("Events");
        const auto* log = qobject_cast<QTableView*>(user.widget("events.table"));
        const QModelIndex latest = log->model()->index(log->model()->rowCount() - 1, 0);
        QVERIFY(latest.row() > 50);
        QVERIFY(log->viewport()->rect().intersects(log->visualRect(latest)));
    }

    void aBadFileLeavesTheDocumentUntouched()
    {
        Driver user;
        user.build("road", {76, 66}, Tile{79, 66});
        const QString hash = user.hash();
        const std::string whole = must(readFile(":/examples/island.roam", mebibyte));
        const std::string path = m_scratch.write("<b>cut.roam", QByteArray(whole.data(), 3000));

        QString message;
        user.whenAskedForFile(path);
        user.whenAsked([&](QWidget& dialog) {
            const auto& box = dynamic_cast<QMessageBox&>(dialog);
            message = box.textFormat() == Qt::PlainText ? box.text() : QString();
            dialog.close();
        });
        user.press(Qt::CTRL | Qt::Key_O);
        ROAM_CONTAINS(message, "<b>cut.roam: line ");
        ROAM_CONTAINS(message, "cut off");
        QCOMPARE(user.hash(), hash);
        QVERIFY(user.session().document().isModified());
        QVERIFY(user.session().document().undoStack().canUndo());
    }

    void unsavedChangesAreNotDroppedUnasked()
    {
        Driver user;
        user.build("road", {76, 66}, Tile{79, 66});
        user.whenAsked([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Escape); });
        user.chooseFromMenu({"File", "Open example", "Brest race"});
        QVERIFY(!user.snapshot().scene().isChart());
    }
};

ROAM_TEST(TestFirstSteps)
#include "test_first_steps.moc"
