#include "core/modules/city/advisor/district.h"
#include "tests/core/modules/city/fixtures.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::city;
using namespace roam::zeus;
using namespace roam::test;

namespace {

std::vector<std::string> basicTypes()
{
    return {"fountain", "infirmary", "maintenance_office"};
}

Suggestion planFor(const Scene& scene, const DistrictQuestion& question, int threads = 2)
{
    return serveDistrict(scene, question, {threads}).value().suggestions.at(0);
}

/// By the editor's checks, so that a plan that does not fit fails the test.
Scene withPlan(Scene scene, const Suggestion& plan)
{
    for (const Command& command : plan.plan.commands()) {
        edit(scene, command);
    }
    return scene;
}

std::ptrdiff_t countOf(const std::vector<Building>& buildings, const std::string& type)
{
    return std::ranges::count(buildings, type, &Building::type);
}

/// On seeds that the advisor has used for nothing.
std::ptrdiff_t housesAlwaysWith(const Scene& scene, const std::string& walker)
{
    return std::ranges::count(sharesIn(scene, 4000, 4)[walker], 1.0);
}

/// A ring of 50 road tiles with houses round it, whose sides run on as long, empty roads.
Scene leakyBlock()
{
    Scene scene = blankCity(128, 128);
    const TileRect ring{50, 50, 17, 10};
    edit(scene, BuildRoad{{{ring.x, ring.y, ring.width, 1},
                           {ring.x, ring.endY() - 1, ring.width, 1},
                           {ring.x, ring.y, 1, ring.height},
                           {ring.endX() - 1, ring.y, 1, ring.height},
                           {66, 0, 1, 50},
                           {50, 60, 1, 50},
                           {0, 50, 50, 1},
                           {67, 59, 50, 1}}});
    for (const Tile tile : TileRect{48, 48, 20, 13}) {
        if (!ring.grown(-1).contains(tile)) {
            Command(PlaceBuildings{{{tile, "house"}}}).applyTo(scene);
        }
    }
    return scene;
}

} // namespace

class TestDistrict : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aTownIsRestoredWithNoMoreBuildingsThanItHad_data()
    {
        QTest::addColumn<bool>("bare");
        QTest::newRow("without those three") << false;
        QTest::newRow("without any service building") << true;
    }

    void aTownIsRestoredWithNoMoreBuildingsThanItHad()
    {
        QFETCH(bool, bare);
        const Scene town = closedBlocksWithout({});
        std::vector<std::string> removed = basicTypes();
        for (const BuildingType& type : town.design<Design>().catalogue->types()) {
            if (bare && type.sendsWalkers()) {
                removed.push_back(type.name);
            }
        }
        const Scene scene = closedBlocksWithout(removed);
        const Suggestion plan =
            planFor(scene, {.types = DistrictQuestion::usualTypes(scene.design<Design>())});
        QVERIFY(plan.effect->unserved.empty() && plan.effect->lost.empty());
        QCOMPARE(plan.effect->gained.size(), 336U);

        std::ptrdiff_t basics = 0;
        for (const std::string& type : basicTypes()) {
            basics += countOf(plan.plan.buildings, type);
            QVERIFY(countOf(plan.plan.buildings, type) <=
                    countOf(town.design<Design>().buildings, type));
        }
        QCOMPARE(std::ssize(plan.plan.buildings), basics);
        Shares shares = sharesIn(withPlan(scene, plan), 4000, 4);
        QCOMPARE(std::ranges::count(shares["superintendent"], 1.0), 336);
        // The 16 elite houses need neither of these.
        QCOMPARE(std::ranges::count(shares["water_carrier"], 1.0), 320);
        QCOMPARE(std::ranges::count(shares["healer"], 1.0), 320);
    }

    void oneFountainAndOneInfirmaryServeALinearCity()
    {
        const Scene scene = exampleWithout("linear-city", basicTypes());
        const Suggestion plan = planFor(scene, {.types = {"fountain", "infirmary"}});
        QCOMPARE(plan.plan.buildings.size(), 2U);
        QCOMPARE(plan.effect->longWaysHome.size(), 2U);
        QCOMPARE(housesAlwaysWith(withPlan(scene, plan), "water_carrier"), 126);
        QCOMPARE(housesAlwaysWith(withPlan(scene, plan), "healer"), 126);
    }

    void roadblocksKeepWalkersInABlock()
    {
        const Scene scene = leakyBlock();
        const DistrictQuestion question{.types = basicTypes()};
        const Suggestion plan = planFor(scene, question);
        QCOMPARE(plan.plan.buildings.size(), 3U);
        QVERIFY(!plan.plan.roadblocks.empty() && plan.plan.roadblocks.size() <= 4);
        for (const char* walker : {"water_carrier", "healer", "superintendent"}) {
            QCOMPARE(housesAlwaysWith(withPlan(scene, plan), walker),
                     question.housesIn(scene.design<Design>()));
        }
        QVERIFY(planFor(scene, question, 1) == plan);
    }

    void onlyTheDistrictIsServed()
    {
        const Scene scene = closedBlocksWithout(basicTypes());
        const DistrictQuestion block{TileRect{10, 10, 21, 14}, basicTypes()};
        QCOMPARE(block.housesIn(scene.design<Design>()), 32);
        const Suggestion plan = planFor(scene, block);
        QCOMPARE(plan.plan.buildings.size(), 3U);
        QCOMPARE(plan.effect->gained.size(), 32U);
        QVERIFY(plan.effect->unserved.empty());
    }

    void townsOfJunctionsAreServedOnSeedsNeverSeen()
    {
        RandomStream random{1};
        for (int trial = 0; trial < 4; ++trial) {
            const Scene scene = randomCity(random);
            const Suggestion plan = planFor(scene, {.types = {"fountain", "maintenance_office"}});
            qInfo("%s", plan.plan.text(*scene.design<Design>().catalogue).english().c_str());
            QVERIFY(plan.plan.buildings.size() <= 14);
            for (const auto& [walker, houses] : sharesIn(withPlan(scene, plan), 4000, 16)) {
                QVERIFY(std::ranges::min(houses) > 0.99);
            }
        }
    }

    void aHouseThatNoWalkerCanReachIsReported()
    {
        Scene scene = blankCity(30, 20);
        road(scene, {0, 4, 12, 1});
        place(scene, "house", {4, 5});
        place(scene, "house", {20, 15});
        const Suggestion plan = planFor(scene, {.types = {"fountain"}});
        QCOMPARE(plan.plan.buildings.size(), 1U);
        QVERIFY((plan.effect->unserved == std::vector<Tile>{{20, 15}}));

        const Suggestion again = planFor(withPlan(scene, plan), {.types = {"fountain"}});
        QVERIFY(again.plan.isEmpty());
        QCOMPARE(again.effect->unserved.size(), 1U);
        QVERIFY(planFor(blankCity(5, 5), {.types = basicTypes()}).plan.isEmpty());
    }

    void itCanBeStoppedAtAnyPoint()
    {
        const Scene scene = leakyBlock();
        for (const double when : {0.0, 0.12, 0.21, 0.4, 0.46, 0.72, 0.8, 0.96}) {
            std::stop_source stop;
            const Search search{1, stop.get_token(), [&](double done) {
                                    if (done >= when) {
                                        stop.request_stop();
                                    }
                                }};
            QVERIFY(!serveDistrict(scene, {.types = {"fountain"}}, search, [&](const Advice& best) {
                QVERIFY(!stop.stop_requested() && !best.suggestions.at(0).effect);
            }));
        }
    }
};

ROAM_TEST(TestDistrict)
#include "test_district.moc"
