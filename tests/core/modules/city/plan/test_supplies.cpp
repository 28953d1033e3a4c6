#include "core/modules/city/zeus/calendar.h"
#include "core/modules/city/zeus/sending.h"
#include "tests/core/modules/city/plan/plan_fixtures.h"
#include "tests/support/files.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::city;
using namespace roam::test;
using namespace roam::zeus;

namespace {

/// A house and an agora on a long street along y = 2.
Scene market()
{
    Scene scene = cityOf("HHAAAAAA\nHHAAAAAA\n========");
    road(scene, {8, 2, 100, 1});
    edit(scene, SetRoadblock{{9, 2}});
    return scene;
}

QString goodsOfHouse(const Scene& scene)
{
    const ZeusPlan plan = measuredPlan(scene);
    QStringList goods;
    for (const Need need : soldNeeds) {
        if ((plan.houses()[0].state.goods & goodsFor(need)) != 0) {
            goods << asQString(nameOf(need));
        }
    }
    return goods.join(' ');
}

int delayAt(const Scene& scene, Tile corner)
{
    const auto graph = CityGraph::of(scene);
    return delayCyclesOf(
        graph->spawners()[graph->buildings()[*graph->buildingAt(corner)].firstSpawner]);
}

} // namespace

class TestSupplies : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void goodsNeedAProducerItsInputAStoreAndAVendor()
    {
        Scene scene = market();
        place(scene, "wheat_farm", {90, 3});
        place(scene, "olive_press", {80, 3});
        place(scene, "carding_shed", {70, 3});
        QCOMPARE(goodsOfHouse(scene), "");
        place(scene, "granary", {20, 3});
        QCOMPARE(goodsOfHouse(scene), "food");
        place(scene, "storehouse", {30, 3});
        place(scene, "growers_lodge", {60, 3});
        QCOMPARE(goodsOfHouse(scene), "food");
        place(scene, "olive_tree", {60, 10});
        QCOMPARE(goodsOfHouse(scene), "food oil");
        place(scene, "sheep", {70, 10});
        QCOMPARE(goodsOfHouse(scene), "food fleece oil");
        edit(scene, SetVendors{{2, 0}, {"", "wine_vendor", "oil_vendor"}});
        QCOMPARE(goodsOfHouse(scene), "oil");
        edit(scene, Demolish{{{75, 2, 1, 1}}});
        QCOMPARE(goodsOfHouse(scene), "");
        choose(scene, "supplied", true);
        QCOMPARE(goodsOfHouse(scene), "oil wine");
    }

    void aVendorBuysWithinFortyTiles()
    {
        for (const int x : {42, 43}) {
            Scene scene = market();
            place(scene, "wheat_farm", {90, 3});
            place(scene, "granary", {x, 3});
            QCOMPARE(goodsOfHouse(scene), x == 42 ? "food" : "");
        }
    }

    void twoAgorasAddUpTheirGoods()
    {
        Scene scene = market();
        choose(scene, "supplied", true);
        edit(scene, Demolish{{{9, 2, 99, 1}}});
        place(scene, "common_agora", {9, 0});
        edit(scene, SetVendors{{9, 0}, {"wine_vendor", "arms_vendor", "chariot_vendor"}});
        QCOMPARE(goodsOfHouse(scene), "food fleece oil wine armour horses");
    }

    void anAgoraTakesOneVendorOfEachSort()
    {
        const Scene scene = market();
        ROAM_CONTAINS(
            (SetVendors{{2, 0}, {"horse_trainer", "chariot_vendor", ""}}.check(scene).reason),
            "one vendor of each sort");
        ROAM_CONTAINS((SetVendors{{2, 0}, {"house", "", ""}}.check(scene).reason), "not a vendor");
        ROAM_CONTAINS((SetVendors{{2, 0}, {""}}.check(scene).reason), "has 3 plots");
        ROAM_CONTAINS((SetVendors{{0, 0}, {""}}.check(scene).reason), "has 0 plots");
        const Proposal swap = stroke(scene, "city.oil_vendor", {2, 0}, {2, 0});
        QCOMPARE(swap.command->as<SetVendors>()->vendors,
                 (std::vector<std::string>{"oil_vendor", "fleece_vendor", "food_vendor"}));
        ROAM_CONTAINS(
            stroke(scene, "city.oil_vendor", {20, 20}, {20, 20}).command->check(scene).reason,
            "on a plot of an agora");
    }

    void aFountainOnPoorGroundSendsLessOften()
    {
        Scene scene = straightRoad("fountain", 20);
        QCOMPARE(delayAt(scene, {}), 7);
        place(scene, "monument", {0, 2});
        QCOMPARE(delayAt(scene, {}), 1);
    }

    void anAgorasDelayFollowsItsStaff()
    {
        for (const auto& [staffing, delay] :
             {std::pair(100, 2), {75, 3}, {50, 4}, {25, 5}, {1, 10}}) {
            Scene scene = market();
            edit(scene, TuneBuilding{{2, 0}, {.staffingPercent = staffing}});
            QCOMPARE(delayAt(scene, {2, 0}), delay);
        }
        Scene scene = market();
        edit(scene, SetVendors{{2, 0}, {"", "", ""}});
        SteppedCity city(scene);
        city.run(20 * framesPerCycle);
        QCOMPARE(city.city.walkersSent(), 0);
    }

    void aPeddlersVisitLastsLongerAtAnEliteHouse()
    {
        Scene scene = market();
        place(scene, "elite_house", {0, 3});
        SteppedCity city(scene);
        city.runTo(walkerSent);
        QCOMPARE(city.cyclesLeft({0, 0}, "peddler"), 55);
        QCOMPARE(city.cyclesLeft({0, 3}, "peddler"), 119);
    }

    void theReferenceBlockHoldsFortyTwoTownhousesOnceItIsSupplied()
    {
        Scene scene = sceneIn("zeus/block_17x26.roam");
        QCOMPARE(measuredPlan(scene).totalsOf({}).levels[indexOf(Level::Hut)], 42);
        const std::vector<Problem> problems = cityModule().problems(scene);
        const Problem& hunger = *std::ranges::find(problems, "no_supply", &Problem::kind);
        ROAM_CONTAINS(hunger.text, "42 houses lack food");
        edit(scene, *hunger.remedy->command);
        // Its fountains stand on less than 30 appeal, and so let some houses run dry now and then.
        QCOMPARE(problemLines(scene).filter("sometimes without water").size(), 1);
        place(scene, "monument", {14, 38});
        const PlanTotals totals = measuredPlan(scene).totalsOf(TileRect{12, 12, 17, 26});
        QCOMPARE(totals.levels[indexOf(Level::Townhouse)], 42);
        QCOMPARE(totals.balance.people(), 2520);
        QCOMPARE(std::pair(totals.extent.width, totals.extent.height), std::pair(17, 26));
        QCOMPARE(totals.loopTiles, std::vector{2 * (10 + 18)});
    }

    void housesWithoutFoodAreHutsAndSayWhy()
    {
        const Scene bare = sceneIn("cases/layouts/no-services-at-all.txt");
        QCOMPARE(measuredPlan(bare).totalsOf({}).levels[indexOf(Level::Hut)], 3);
        QCOMPARE(problemLines(bare).first(), "no_agora: 3 houses lack food: there is no agora");
        const Scene unstocked = sceneIn("cases/layouts/agora-without-granary.txt");
        QCOMPARE(measuredPlan(unstocked).houses()[0].reached, Level::Hut);
        ROAM_CONTAINS(problemLines(unstocked).first(),
                      "lacks food: no road joins the agora to a granary within 40 tiles");
    }

    void aHouseIsJudgedOnlyOnWhatItsKindNeeds()
    {
        Scene scene = sceneIn("cases/layouts/mixed-city-false-alarms.txt");
        choose(scene, "supplied", true);
        const auto& design = scene.design<Design>();
        for (const Problem& problem : cityModule().problems(scene)) {
            const QString text = asQString(problem.text);
            for (const auto* needless : {"games", "health care", "policing", "tax collection"}) {
                QVERIFY2(!text.contains(needless), qPrintable(text));
            }
            for (const EntityId house : problem.otherEntities) {
                QVERIFY(!text.contains("water") || design.at(house.tile())->type == "house");
            }
        }
        QVERIFY(problemLines(scene).size() < 6);
    }

    void aBuildingLeftAloneLastsAsWorkedByHand()
    {
        QCOMPARE(riskOf(16, 16, {}), (Risk{Hazard::Collapse, Risk::Cause::Unreached, 63}));
        QCOMPARE(riskOf(16, 0, {}), (Risk{Hazard::Fire, Risk::Cause::Unreached, 167}));
        QCOMPARE(riskOf(0, 0, {}), std::nullopt);
        QCOMPARE(riskOf(16, 16, {31, 192 * 16}), std::nullopt);
        QCOMPARE(riskOf(16, 16, {32, 192 * 16})->cause, Risk::Cause::LongWait);
        QCOMPARE(riskOf(16, 16, {31, 192 * 16 - 1})->cause, Risk::Cause::TooLittle);
        QCOMPARE(riskOf(16, 0, {31, 72 * 16 - 1})->cause, Risk::Cause::TooLittle);
    }

    void aSuperintendentMendsEachTileThatHePasses()
    {
        Scene scene = straightRoad("maintenance_office", 30);
        place(scene, "olive_press", {10, 1});
        place(scene, "olive_press", {20, 2});
        CityAnalysis analysis = CityAnalysis::started(scene);
        analysis.measure(scene, {});
        const CityGraph& graph = *analysis.graph;
        for (const auto& [corner, aPass] : {std::pair(Tile{10, 1}, 1000), {{20, 2}, 500}}) {
            const auto passes =
                static_cast<double>(analysis.coverage.visits[graph.roads().nodeAt({corner.x, 0})]);
            const double expected =
                aPass * passes * cyclesPerYear / static_cast<double>(analysis.coverage.cycles);
            ROAM_NEAR(Upkeep::measured(graph, analysis.coverage, *graph.buildingAt(corner), 50)
                          .mendedAYear,
                      expected, expected / 50);
        }
    }

    void storesBehindARoadblockBurnOrFall()
    {
        Scene scene = sceneIn("cases/layouts/granary-without-maintenance.txt");
        QCOMPARE(measuredPlan(scene).report({})["at_risk"],
                 Value(Value::List{
                     Value::Record{{"type", "granary"}, {"x", 16}, {"y", 0}, {"of", "collapse"}},
                     Value::Record{{"type", "storehouse"}, {"x", 20}, {"y", 1}, {"of", "fire"}}}));
        edit(scene, SetRoadblock{{6, 2}, false});
        QCOMPARE(measuredPlan(scene).report({})["at_risk"], Value(Value::List()));
    }

    void hephaestusStopsEveryFire()
    {
        Scene scene = cityOf("HHYYY\nHHYYY\n==YYY");
        QCOMPARE(problemLines(scene).filter("will burn").size(), 1);
        place(scene, "sanctuary_hephaestus", {50, 20});
        QCOMPARE(problemLines(scene).filter("will burn").size(), 0);
    }

    void coverageIsTheSameOnAnyNumberOfThreads()
    {
        RandomStream random{3};
        Scene scene = randomCity(random, {"common_agora", "maintenance_office", "fountain"});
        choose(scene, "supplied", true);
        const CityAnalysis analysis = CityAnalysis::started(scene);
        const Coverage one =
            *Coverage::measure(analysis.graph, {.runs = 5, .loads = analysis.loads});
        const Coverage three =
            *Coverage::measure(analysis.graph, {.runs = 5, .loads = analysis.loads, .threads = 3});
        QCOMPARE(Provision::measuredBy(three, *analysis.graph).services,
                 Provision::measuredBy(one, *analysis.graph).services);
        QCOMPARE(three.goodsAlways, one.goodsAlways);
        QCOMPARE(three.upkeepVisits, one.upkeepVisits);
        QCOMPARE(three.observed, one.observed);
        QCOMPARE(three.farthestTiles, one.farthestTiles);
    }
};

ROAM_TEST(TestSupplies)
#include "test_supplies.moc"
