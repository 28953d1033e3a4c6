#include "core/document/open.h"
#include "core/engine/simulation.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/fauna/design.h"
#include "core/modules/sail/race/design.h"
#include "core/modules/streaming/design.h"
#include "core/sim/player_commands.h"
#include "tests/support/built_in.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::test;

/// The sample stands for every file that users have saved in version 1, so it is never changed.
class TestFrozenRoam : public QObject {
    Q_OBJECT

    Scenario m_sample;
    const Scene& m_scene = m_sample.scene;

private Q_SLOTS:
    void initTestCase() { m_sample = must(openScenario(frozenFile("world.roam"))); }

    void theMap()
    {
        QCOMPARE(m_scene.name, "Étang \"frozen\"");
        QCOMPARE(m_scene.seed, 42);
        QCOMPARE(m_scene.startUtc, 1'772'600'767);
        QCOMPARE(m_scene.frame.tileM, 2.5);
        QCOMPARE(m_scene.frame.origin.lat, 48.25);
        QCOMPARE(m_scene.frame.origin.lon, -4.5);

        const World& world = m_scene.world;
        QVERIFY((world.bounds() == TileRect{0, 0, 80, 40}));
        QVERIFY(world.land.at({69, 30}) == Land::Water && world.land.at({70, 30}) == Land::Meadow);
        QVERIFY(world.land.at({2, 32}) == Land::DeepWater &&
                world.land.at({72, 2}) == Land::Forest);
        QVERIFY((world.resource.at({6, 20}) == ResourceCell{7, 70'000}));
        QCOMPARE(world.building.at({31, 10}).id, structure::road);
        QCOMPARE(world.building.at({32, 10}).id, structure::roadblock);
        QVERIFY((world.building.at({51, 20}) == BuildingCell{5000, 900}));
        QCOMPARE(world.roof.at({51, 20}), 12);
        QCOMPARE(world.effect.at({63, 5}), 3);
    }

    void thePlayer()
    {
        QVERIFY((m_scene.player->positionAt(0).tile() == Tile{40, 15}));
        // At 6/256 of a tile each tick, the player is 3 tiles along after 128 ticks, and again on
        // the next 10-tile lap.
        QVERIFY((m_scene.player->positionAt(128).tile() == Tile{43, 15}));
        QVERIFY((m_scene.player->positionAt(555).tile() == Tile{43, 15}));
    }

    void theCity()
    {
        const auto& design = m_scene.design<city::Design>();
        QCOMPARE(design.buildings.size(), 3U);
        QVERIFY((design.at({2, 8})->tuning ==
                 city::Tuning{.patrol = city::PatrolClass::Long, .staffingPercent = 50}));
        QCOMPARE(design.at({8, 8})->type, "house");
        const city::Building& well = *design.at({24, 11});
        QCOMPARE(design.typeOf(well).title(), "Village well");
        QVERIFY((design.footprintOf(well).tiles == TileRect{24, 11, 2, 1}));
        QCOMPARE(m_scene.world.building.at({25, 11}).id, 1000U);
        QCOMPARE(design.tuningOf(must(design.catalogue->walkerIndex("water_carrier"))).speedValue,
                 7);
    }

    void theRace()
    {
        using namespace sail;
        const auto& race = m_scene.design<RaceDesign>();
        QVERIFY((race.rules == Rules{2, 3, Aim::Middle, 4, 30}));
        QVERIFY(race.weather.kind == Weather::Kind::Shifting && race.weather.fromDeg == 340);
        QCOMPARE(race.polar.file, frozenFile("boat.pol"));
        QVERIFY((race.start == Place{5, 32}));
        const std::vector<Gate> gates{{"Mark", Gate::Kind::OneBuoy, {30, 32}, {}, 90},
                                      {"Line",
                                       Gate::Kind::TwoBuoys,
                                       {60, 30.5},
                                       {{60, 33.5}},
                                       {},
                                       Gate::Sense::Clockwise,
                                       true}};
        QVERIFY(race.gates == gates);
        QVERIFY((race.zones.at(0) == Zone{"Reeds", {{40, 30}, {44, 30}, {42, 31}}}));
        const Entrant coot{.number = 7,
                           .name = "Coot",
                           .at = Place{6, 32.5},
                           .polar = PolarFile{":/polars/cruiser.pol"},
                           .pilot = {.mode = PilotMode::Vmg, .route = {{{20, 32}, 135}}},
                           .orders = {{60, {PilotMode::Twa, -110}}}};
        QVERIFY(race.boats == std::vector{coot});
    }

    void theAnimalsAndTheStreaming()
    {
        const auto& animals = m_scene.design<fauna::Design>();
        QVERIFY(animals.leafM == 20 && animals.radius == 2);
        const std::vector<fauna::Herd> herds{{{60, 12}, "lynx", 1}, {{45, 18}, "rabbit", 5}};
        QVERIFY(*animals.herds == herds);
        QVERIFY((animals.speciesOf(herds[0]) ==
                 fauna::Species{"lynx", "#b09060", 1, 0.8, 4, 9, 5, 20, {"rabbit"}}));

        const auto& chunks = m_scene.design<streaming::Design>();
        QVERIFY(chunks.budgetKib == 8192 && chunks.workPerTick == 4);
        QVERIFY(std::ranges::equal(chunks.layers, std::array{512, 32, 128, 64, 16}, {},
                                   &streaming::StreamedLayer::radiusTiles));
    }

    void theLogReplays()
    {
        const std::vector<Breakpoint> breakpoints{{"turn_around", false}, {"player.x > 60"}};
        QVERIFY(m_sample.breakpoints == breakpoints);
        Simulation run(m_sample);
        run.runTo(299);
        QVERIFY((run.scene().player->positionAt(299).tile() == Tile{9, 20}));
        QCOMPARE(run.scene().world.building.at({20, 10}).id, structure::road);
        run.runTo(301);
        QCOMPARE(run.scene().world.building.at({20, 10}).id, structure::roadblock);
    }
};

ROAM_TEST(TestFrozenRoam)
#include "test_frozen_roam.moc"
