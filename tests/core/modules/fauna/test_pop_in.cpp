#include "core/engine/entities.h"
#include "core/modules/fauna/fauna_module.h"
#include "core/modules/fauna/tuning.h"
#include "core/modules/fauna/vocabulary.h"
#include "tests/core/modules/fauna/pasture.h"

#include <set>

using namespace roam;
using namespace roam::fauna;
using namespace roam::test;

/// What a game programmer asks of our own animals.
class TestPopIn : public QObject {
    Q_OBJECT

    static std::vector<Command> walkPastHerds(SetPaging paging)
    {
        PlaceHerds herds;
        for (int x = 10; x < 120; x += 9) {
            herds.herds.push_back({{x, 14 + x % 13}, x % 4 == 0 ? "wolf" : "sheep", 3});
        }
        return {herds,
                paging,
                SetView{Point{30, 16}},
                SetCosts{{100, 1000, 10'000, 5}},
                TeleportPlayer{{5, 20}},
                WalkPlayer{{{110, 20}}}};
    }

private Q_SLOTS:
    void popsAndCostsFollowFromWhoIsAwake()
    {
        Pasture field(120, 40, walkPastHerds({6, 1, 1}));
        const auto awakeNow = [&] {
            std::set<std::string> ids;
            for (const EntityId animal : entitiesOf(field.simulation, animalKind)) {
                if (fieldAt(fieldsOf(field.simulation, animal, field.simulation.tick()), "awake") ==
                    Value(true)) {
                    ids.insert(animal.text());
                }
            }
            return ids;
        };
        std::set<std::string> before = awakeNow();
        std::array<int, 2> pops{};
        for (Tick tick = 1; tick <= 900; ++tick) {
            const qsizetype loaded = field.count(events::pageIn);
            field.run(1);
            const std::set<std::string> now = awakeNow();
            int woken = 0;
            for (const EntityId animal : entitiesOf(field.simulation, animalKind)) {
                const std::vector<Field> fields = fieldsOf(field.simulation, animal, tick);
                const Point seen =
                    Point{*fieldAt(fields, "x").number(), *fieldAt(fields, "y").number()} -
                    field.scene().player->positionAt(tick).point();
                const bool isSeen = seen.x >= -15 && seen.x < 15 && seen.y >= -8 && seen.y < 8;
                QCOMPARE(fieldAt(fields, "on_screen"), Value(isSeen));
                QCOMPARE(*fieldAt(fields, "player_distance").number(), seen.length());
                if (const bool isAwake = now.contains(animal.text());
                    isAwake != before.contains(animal.text())) {
                    woken += isAwake ? 1 : 0;
                    pops[isAwake ? 0 : 1] += isSeen ? 1 : 0;
                }
            }
            QCOMPARE(field.count(events::popIn), pops[0]);
            QCOMPARE(field.count(events::popOut), pops[1]);
            QCOMPARE(field.system().frames().frameMs(),
                     0.1 * std::ssize(now) + woken + 10.0 * (field.count(events::pageIn) - loaded));
            before = now;
        }
        QVERIFY(pops[0] > 5 && pops[1] > 5);
        QVERIFY(field.count(events::slowFrame) >= field.count(events::pageCross));
    }

    void tuningSeesLiveEditsAndItsAnswerHoldsInARun()
    {
        std::vector<Command> design = walkPastHerds({6, 1});
        const std::vector<Input> walk{{30, design.back()}};
        design.pop_back();
        const Scene start = Pasture(120, 40, design).scene();
        const Tuning tuning = *tunePaging(start, walk, 1200, {2});
        QVERIFY(tuning.now.popIns > 0 && tuning.trials.front().isClean());
        for (const PagingTrial& trial : {tuning.now, tuning.trials.front(), tuning.trials.back()}) {
            Scenario scenario{start, walk};
            SetPaging{trial.leafM, trial.radius, trial.hysteresisM}.apply(scenario.scene);
            Simulation run(scenario);
            run.runTo(1200);
            QCOMPARE(run.system("fauna")->summary()["pop_ins"], Value(trial.popIns));
        }
    }

    void hysteresisStopsThrashing()
    {
        for (const double metres : {0.0, 2.0}) {
            Pasture field(40, 40,
                          {SetPaging{.hysteresisM = metres}, TeleportPlayer{{18, 5}},
                           WalkPlayer{{{21, 5}}, true}});
            field.run(600);
            QCOMPARE(field.count(events::thrashing) > 0, metres == 0);
            QCOMPARE(field.count(events::pageCross) == 0, metres == 2);
            field.live(WalkPlayer{{{30, 5}}});
            while (field.system().pager().playerCell()->x < 2) {
                field.run(1);
            }
            ROAM_NEAR(field.system().player()->point().x,
                      std::max(20 + metres, field.scene().player->route.front().point().x), 0.05);
        }
    }

    void fishStayInTheWater()
    {
        Scene scene = Pasture(30, 30, {TeleportPlayer{{8, 15}}}).scene();
        for (const Tile tile : TileRect{10, 10, 8, 8}) {
            scene.world.land.set(tile, Land::Water);
        }
        Species carp = newSpecies("Carp");
        carp.livesIn = Medium::Water;
        QVERIFY(Command(DefineSpecies{carp}).applyTo(scene));
        QCOMPARE(PlaceHerds({Herd{{2, 2}, "carp"}}).check(scene).reason,
                 "This species lives in water");
        QVERIFY(Command(PlaceHerds{{{{11, 14}, "carp", 9}}}).applyTo(scene));
        QVERIFY(!RemoveSpecies{"carp"}.check(scene));
        Simulation run(Scenario{scene});
        std::set<Tile> visited;
        for (Tick tick = 0; tick < 3000; tick += 10) {
            run.runTo(tick);
            const Population& fish =
                static_cast<const FaunaSystem*>(run.system("fauna"))->population();
            for (AnimalIndex each = 0; each < fish.size(); ++each) {
                QVERIFY(isWater(scene.world.land.at(fish[each].at.tile())));
                visited.insert(fish[each].at.tile());
            }
        }
        QVERIFY(visited.size() > 20);
    }

    void spawnsFollowTheLevelAndTheUsersHerdsStay()
    {
        Scene scene = Pasture(50, 50, {PlaceHerds{{{{5, 5}, "deer", 2}}}}).scene();
        const GameLevel first{
            .spawns = {{{1, 1}, "Slime", 3, "art:4"}, {{2, 2}, "fox"}, {{3, 3}, "fox"}}};
        faunaModule().followLevel(scene, {}, first);
        QCOMPARE(scene.design<Design>().speciesOf({{}, "slime"}).tile,
                 std::optional<std::string>("art:4"));
        QVERIFY(Command(RemoveHerds{{{3, 3}}}).applyTo(scene));

        // One fox goes, and the slimes move.
        const GameLevel second{.spawns = {{{19, 9}, "Slime", 3}, {{3, 3}, "fox"}}};
        faunaModule().followLevel(scene, first, second);
        const std::vector<Herd> expected{{{5, 5}, "deer", 2}, {{19, 9}, "slime", 3}};
        QVERIFY(*scene.design<Design>().herds == expected);
        QCOMPARE(scene.design<Design>().animalCount, 5);
    }
};

ROAM_TEST(TestPopIn)
#include "test_pop_in.moc"
