#include "core/engine/simulation.h"
#include "core/modules/city/zeus/calendar.h"
#include "tests/core/modules/city/fixtures.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::city;
using namespace roam::zeus;
using namespace roam::test;

namespace {

std::int64_t frameOf(const Event& event)
{
    return event.tick / ticksPerFrame;
}

} // namespace

class TestSending : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void staffingSetsTheDelay()
    {
        for (const auto& [staffing, delay] :
             {std::pair(100, 1), {99, 3}, {75, 3}, {50, 7}, {25, 15}, {24, 29}, {1, 29}}) {
            Scene scene = straightRoad("fountain", 40, {.staffingPercent = staffing});
            place(scene, "monument", {0, 2}); // With less appeal its staff would count for half.
            SteppedCity run(scene);
            QCOMPARE(frameOf(run.runTo(walkerSent)), 31 + 51 * delay);
            const std::int64_t home = frameOf(run.runTo(walkerHome));
            const std::int64_t next = frameOf(run.runTo(walkerSent));
            QCOMPARE(next % 51, 31);
            QCOMPARE((next - home - 1) / 51, delay);
        }
        SteppedCity closed(straightRoad("fountain", 40, {.staffingPercent = 0}));
        closed.run(framesPerYear);
        QVERIFY(closed.recorder.events.empty());
    }

    void aBuildingsSettingsWinOverItsWalkers()
    {
        Scene scene = straightRoad("fountain", 80, {.patrol = PatrolClass::Long});
        edit(scene, TuneWalkers{{{"water_carrier", {11, PatrolClass::Medium}}}});
        QCOMPARE(SteppedCity(scene).runTo(turnAround).value, 351);
    }

    void aGymnasiumSendsAnAthleteEvery255Frames()
    {
        SteppedCity run(straightRoad("gymnasium", 60, {.speedValue = 1}));
        int maxOut = 0;
        for (int frame = 0; frame < framesPerYear; ++frame) {
            run.run(1);
            maxOut = std::max(maxOut, run.city.walkersOutNow());
        }
        QCOMPARE(maxOut, 25);
        const std::vector<Event> sent = run.eventsOf(walkerSent);
        QCOMPARE(sent.size(), 38);
        for (std::size_t i = 1; i < sent.size(); ++i) {
            QCOMPARE(frameOf(sent[i]) - frameOf(sent[i - 1]), 255);
        }
    }

    void serviceReachesTwoTilesEachWay()
    {
        Scene scene = straightRoad("fountain", 40);
        // The last tile of the patrol is 28, 0.
        for (const Tile house : {Tile{10, 2}, {14, 3}, {30, 2}, {31, 4}}) {
            place(scene, "house", house);
        }
        place(scene, "house", {6, 1});
        SteppedCity run(scene);
        run.runTo(walkerHome);
        QVERIFY(run.cyclesLeft({10, 2}, "water_carrier") > 0);
        QVERIFY(run.cyclesLeft({30, 2}, "water_carrier") > 0);
        QCOMPARE(run.cyclesLeft({14, 3}, "water_carrier"), 0);
        QCOMPARE(run.cyclesLeft({31, 4}, "water_carrier"), 0);
        QCOMPARE(run.cyclesLeft({6, 1}, "healer"), 0);
    }

    void serviceLapsesAfterItsCycles()
    {
        for (const auto& [type, cycles, label] : {std::tuple("fountain", 96, "loses its water"),
                                                  {"tax_office", 50, "loses its tax collection"}}) {
            Scene scene = straightRoad(type, 1);
            place(scene, "house", {3, 1});
            SteppedCity run(scene);
            const std::int64_t served = frameOf(run.runTo(walkerHome));
            edit(scene, Demolish{{{0, 0, 1, 1}}});
            run.city.moveTo(CityGraph::of(scene), 0, run.recorder);
            const Event lapse = run.runTo(serviceLapsed);
            QVERIFY(lapse.entity == houseAt(3, 1));
            QCOMPARE(lapse.kind->label, label);
            QCOMPARE(frameOf(lapse), (served / 51 + cycles) * 51);
        }
    }

    void aVenuePatrolsOnlyWithShowDays()
    {
        Scene scene = straightRoad("college", 40);
        place(scene, "podium", {23, 1});
        place(scene, "house", {12, 1});
        edit(scene, SetRoadblock{{18, 0}});
        SteppedCity run(scene);
        const Event arrival = run.runTo(traineeArrived);
        QCOMPARE(frameOf(run.eventsOf(walkerSent).front()), 31 + 8 * 51);
        QCOMPARE(run.eventsOf(walkerSent).size(), 1);
        QCOMPARE(arrival.value, 20 * 15);
        QCOMPARE(run.city.buildingState(*run.city.graph().buildingAt({23, 1})).showDays, 32);
        QVERIFY(run.cyclesLeft({12, 1}, "philosopher") > 0);

        edit(scene, Demolish{{{0, 0, 1, 1}}});
        run.city.moveTo(CityGraph::of(scene), 0, run.recorder);
        run.run(framesPerYear);
        const std::vector<Event> sent = run.eventsOf(walkerSent);
        QVERIFY(sent.back().entity.tile() == Tile(23, 1));
        QVERIFY(frameOf(sent.back()) / 51 < frameOf(arrival) / 51 + 32);
    }

    void traineesWeighDistanceAgainstShowDays()
    {
        // The near podium is 2 tiles off. When the next trainee leaves it has 24 days, and
        // costs 50.
        for (const auto& [distance, secondGoesFar] : {std::pair(49, true), {51, false}}) {
            Scene scene = straightRoad("college", 70);
            place(scene, "podium", {5, 1});
            place(scene, "podium", {3 + distance, 1});
            SteppedCity run(scene);
            QCOMPARE(run.runTo(traineeArrived).where.x, 5.5);
            QCOMPARE(run.runTo(traineeArrived).where.x, secondGoesFar ? 3.5 + distance : 5.5);
        }
    }

    void aUniversitySuppliesBothItsVenues()
    {
        Scene scene = straightRoad("university", 40);
        place(scene, "observatory", {10, 1});
        place(scene, "museum", {20, 1});
        SteppedCity run(scene);
        QCOMPARE(run.runTo(traineeArrived).where.x, 10.5);
        QCOMPARE(run.runTo(traineeArrived).where.x, 20.5);
    }

    void aLiveEditElsewhereLeavesWalkersAsTheyWere()
    {
        Scenario quiet{cityOf("..........\n=========.\n=FF.=.WW=.\n=FF.=.WW=.\n=========.")};
        Scenario edited = quiet;
        edited.addInput(900, BuildRoad{{{20, 0, 5, 1}}});
        edited.addInput(901, PlaceBuildings{{{{30, 0}, "tax_office"}}});
        const auto eventsOf = [](const Scenario& scenario) {
            Recorder recorder;
            Simulation(scenario).runTo(30'000, recorder);
            return recorder.events;
        };
        QVERIFY(eventsOf(quiet).size() > 30);
        QVERIFY(eventsOf(quiet) == eventsOf(edited));
    }

    void walkersMeetLiveEditsOfTheirRoad()
    {
        const auto after = [](const Command& command) {
            Scene scene = straightRoad("watchpost", 60);
            SteppedCity run(scene);
            run.run(30 + 155); // Five subdivisions past the centre of 12, 0.
            edit(scene, command);
            run.city.moveTo(CityGraph::of(scene), 0, run.recorder);
            return run;
        };
        QCOMPARE(after(Demolish{{{12, 0, 1, 1}}}).eventsOf(walkerLost).size(), 1);
        QCOMPARE(after(Demolish{{{0, 0, 1, 1}}}).city.walkersOutNow(), 0);
        QCOMPARE(after(Demolish{{{13, 0, 1, 1}}}).firstWalker().heading, 3);
        QCOMPARE(after(Demolish{{{5, 0, 1, 1}}}).runTo(walkerLost).value, 642);
        QVERIFY(after(SetRoadblock{{20, 0}}).runTo(turnAround).where.x < 20);
        // The budget that is left, 3840 - 155 * 6, now goes at 12 a frame.
        QCOMPARE(after(TuneBuilding{{}, {.speedValue = 12}}).runTo(turnAround).value,
                 155 + 243 + 1);
    }

    void anyLiveEditsKeepWalkersOnRoadsAndReplayAlike()
    {
        RandomStream random{5};
        Scenario scenario{blankCity(20, 20)};
        for (int line = 0; line < 20; line += 6) {
            edit(scenario.scene, BuildRoad{{{0, line, 20, 1}, {line, 0, 1, 20}}});
        }
        Simulation live(scenario);
        Recorder nobody(Recorder::Mode::Discard);
        int walkersSeen = 0;
        for (int step = 0; step < 1500; ++step) {
            live.runTo(live.tick() + random.below(120));
            scenario.addInput(live.tick(), randomEdit(random, live.scene()));
            live.setInputs(InputLog(scenario.inputs), nobody);
            const ZeusRun& city =
                asZeusRun(static_cast<const CitySystem*>(live.system("city"))->run());
            for (const Walker& walker : city.walkers()) {
                QVERIFY(structure::isRoad(
                    live.scene().world.building.at(Tile::containing(city.positionOf(walker))).id));
                QCOMPARE(city.findWalker(city.idOf(walker)).value().spawner, walker.spawner);
                ++walkersSeen;
            }
        }
        QVERIFY(walkersSeen > 1000);
        Simulation replay(scenario);
        replay.runTo(live.tick());
        QCOMPARE(replay.hash(), live.hash());
    }
};

ROAM_TEST(TestSending)
#include "test_sending.moc"
