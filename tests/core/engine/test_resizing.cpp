#include "core/engine/modules.h"
#include "core/engine/resizing.h"
#include "core/engine/simulation.h"
#include "core/io/json.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::test;

class TestResizing : public QObject {
    Q_OBJECT

    static Scenario withEditsMade(const Scenario& scenario)
    {
        Simulation run(scenario);
        run.runTo(scenario.inputs.back().tick + 1);
        return {run.scene()};
    }

    static Scenario grown(Scenario scenario)
    {
        const World& world = scenario.scene.world;
        must(resizeWorld(scenario, {-40, -24, world.width + 40, world.height + 24}));
        return scenario;
    }

private Q_SLOTS:
    /// The samples use every command, so one whose places are not shifted would show.
    void editsDoTheSameOnAMapThatHasGrown_data()
    {
        QTest::addColumn<QString>("file");
        for (const char* name : {"edits.roam", "planned.roam", "game.roam"}) {
            QTest::newRow(name) << name;
        }
    }
    void editsDoTheSameOnAMapThatHasGrown()
    {
        QFETCH(const QString, file);
        const Scenario sample = must(openScenario(frozenFile(file.toStdString())));
        QCOMPARE(
            asQString(jsonText(scenarioToValue(withEditsMade(grown(sample)), "/"))).split('\n'),
            asQString(jsonText(scenarioToValue(grown(withEditsMade(sample)), "/"))).split('\n'));
    }

    void breakpointsNameTheSamePlaces()
    {
        Scenario scenario = must(openScenario("example:island"));
        scenario.breakpoints = {
            {"Player ENTERS 1, 2 3,4 and (walker:5,6,7.x > 8 or page:1,2,0.animals > 3)"}};
        QCOMPARE(grown(scenario).breakpoints.at(0).condition,
                 "Player ENTERS 41, 26 43,28 and (walker:45,30,7.x > 8 or page:1,2,0.animals > 3)");
    }
};

ROAM_TEST(TestResizing)
#include "test_resizing.moc"
