#include "core/base/text.h"
#include "core/document/open.h"
#include "core/modules/city/analysis/diagnosis.h"
#include "core/modules/city/formats/layout_text.h"
#include "tests/core/modules/city/fixtures.h"
#include "tests/support/built_in.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::city;
using namespace roam::zeus;
using namespace roam::test;

namespace {

std::string previewed(const Scene& before, const Command& command)
{
    Scene after = before;
    edit(after, command);
    const auto analysis = cityModule().analyse(before, {});
    const EditPreview editPreview = cityModule().previewEdit(before, after, analysis.get(), {});
    // Without an analysis there is no plan, whose lines come first.
    const std::string ofWalkers =
        join(cityModule().previewEdit(before, after, nullptr, {}).lines, verbatim("\n")).english();
    return join(editPreview.lines, verbatim("\n")).english().ends_with(ofWalkers)
               ? ofWalkers
               : "(differs without an analysis)";
}

/// Those of the walkers alone.
std::string problemsOf(const Scene& scene)
{
    std::string text;
    const auto analysis = cityModule().analyse(scene, {});
    for (const Problem& problem : analysis->problems) {
        text += problem.concernsRun ? problem.text.english() + "\n" : "";
    }
    return text;
}

std::vector<Tile> culpritsFor(const Scene& scene, Tile house)
{
    const auto analysis = analyseCity(scene, {});
    return diagnose(*analysis, *analysis->graph->buildingAt(house)).front().culprits;
}

/// A fountain that reaches to 28, 0, and so serves houses that start at x = 30 at the farthest.
Scene streetScene()
{
    Scene scene = straightRoad("fountain", 60);
    for (const int x : {6, 16, 20, 33}) {
        place(scene, "house", {x, 1});
    }
    return scene;
}

int housesAlwaysWith(const CityAnalysis& analysis, std::string_view walker)
{
    const int service = must(analysis.graph->catalogue().walkerIndex(walker));
    return static_cast<int>(std::ranges::count_if(analysis.graph->houses(), [&](int house) {
        return analysis.coverage.gradeOf(house, service) == Grade::Always;
    }));
}

} // namespace

class TestPlanner : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsReachBeforeTheClick()
    {
        Scene scene = blankCity(120, 8);
        road(scene, {0, 2, 120, 1});
        const auto hover = [&](const char* brush, Tile at) {
            return previewed(scene, *stroke(scene, brush, at, at).command);
        };
        ROAM_CONTAINS(hover("city.fountain", {60, 3}), "Reach 27 tiles\nExit 60, 2; entry 59, 2");
        ROAM_CONTAINS(hover("city.tax_office", {60, 3}), "Reach 35 tiles");
        ROAM_CONTAINS(hover("city.watchpost", {60, 3}), "Reach 44 tiles");
        ROAM_CONTAINS(hover("city.fountain", {60, 5}), "No exit tile");
        ROAM_CONTAINS(hover("city.podium", {60, 3}), "until a school's trainee");
    }

    void countsHousesGainedAndLost()
    {
        Scene scene = streetScene();
        QCOMPARE(previewed(scene, SetRoadblock{{12, 0}}), "2 houses lose water");
        QCOMPARE(previewed(scene, SetRoadblock{{50, 0}}), "");
        ROAM_CONTAINS(previewed(scene, PlaceBuildings{{{{55, 1}, "fountain"}}}),
                      "1 house gains water");
        QCOMPARE(previewed(scene, BuildRoad{{{12, 1, 1, 9}}}),
                 "2 houses are no longer sure of water");
        road(scene, {12, 1, 1, 9});
        QCOMPARE(previewed(scene, SetRoadblock{{12, 1}}), "2 houses become sure of water");
    }

    void saysHowFarBeyondReachAHouseIs()
    {
        ROAM_CONTAINS(CityView(streetScene()).why(houseAt(33, 1)),
                      "3 tiles beyond the water carrier's reach");
        QVERIFY(culpritsFor(streetScene(), {33, 1}) ==
                std::vector<Tile>({{29, 0}, {30, 0}, {31, 0}}));
        QVERIFY(CityView(streetScene()).why(houseAt(20, 1)).find("water carrier") ==
                std::string::npos);
    }

    void namesWhatCutsAHouseOff()
    {
        Scene scene = streetScene();
        edit(scene, SetRoadblock{{12, 0}});
        place(scene, "house", {10, 8});
        place(scene, "house", {20, 8});
        road(scene, {20, 7, 2, 1});
        const CityView view(scene);
        ROAM_CONTAINS(view.why(houseAt(16, 1)), "cut off by the roadblock at 12, 0");
        QVERIFY(culpritsFor(scene, {16, 1}) == std::vector<Tile>({{12, 0}}));
        ROAM_CONTAINS(view.why(houseAt(33, 1)), "roadblock at 12, 0 and 3 tiles beyond");
        ROAM_CONTAINS(view.why(houseAt(10, 8)), "no road passes within 2 tiles");
        ROAM_CONTAINS(view.why(houseAt(20, 8)), "no road joins it to the fountain at 0, 0");
    }

    void blamesAnIdleOrASlowBuilding()
    {
        Scene scene = streetScene();
        place(scene, "podium", {3, 1});
        ROAM_CONTAINS(CityView(scene).why(houseAt(6, 1)), "no trainee gets there");
        edit(scene, TuneBuilding{{}, {.staffingPercent = 0}});
        ROAM_CONTAINS(CityView(scene).why(houseAt(6, 1)), "has no staff");
        edit(scene, TuneBuilding{{}, {1, PatrolClass::Long}});
        ROAM_CONTAINS(CityView(scene).why(houseAt(6, 1)), "comes too seldom");
    }

    void blamesJunctionsForPatchyService()
    {
        Scene scene = blankCity(40, 40);
        place(scene, "fountain", {0, 20});
        road(scene, {2, 20, 30, 1});
        for (int x = 4; x < 20; x += 8) {
            road(scene, {x, 0, 1, 40});
        }
        place(scene, "house", {22, 21});
        const CityView view(scene);
        ROAM_CONTAINS(view.why(houseAt(22, 21)), "% of the time");
        ROAM_CONTAINS(view.why(houseAt(22, 21)), "2 junctions, the first at 4, 20");
        ROAM_CONTAINS(problemsOf(scene), "1 house is sometimes without water");
    }

    void measuresSharesAndWaits()
    {
        // A clerk at value 1 is out for 3075 frames and 51 tiles of 60 more: with the wait for the
        // next sending, 121 cycles. Of those, 50 follow its one visit to the farthest house.
        Scene scene = straightRoad("tax_office", 60, {1});
        place(scene, "house", {55, 1});
        const std::shared_ptr<const CityGraph> graph = CityGraph::of(scene);
        const Coverage coverage = *Coverage::measure(graph, {.runs = 2, .cycles = 4 * 121});
        ROAM_NEAR(coverage.shareOf(1, 2), 50.0 / 121, 0.01);
        ROAM_NEAR(*coverage.longestWaitDays(1, 2), 2 * 121, 2);
        QCOMPARE(shareText(0.999), "99 % of the time");
    }

    void listsProblems()
    {
        ROAM_CONTAINS(problemsOf(streetScene()), "The house at 33, 1 never has water");
        ROAM_CONTAINS(problemsOf(cityOf("=..\n.FF\n.FF")), "The fountain at 1, 1 has no exit tile");
        ROAM_CONTAINS(problemsOf(cityOf("=...\n.FF=\n.FF.")),
                      "has no way home for its water carrier");
        ROAM_CONTAINS(problemsOf(straightRoad("college", 9)), "no venue");
        ROAM_CONTAINS(problemsOf(straightRoad("podium", 9)), "no school");
        QCOMPARE(problemsOf(straightRoad("gymnasium", 9)), "");
    }

    void givesUpWhenAsked()
    {
        const std::stop_source spawner;
        spawner.request_stop();
        QVERIFY(cityModule().analyse(streetScene(), spawner.get_token()) == nullptr);
    }

    void oneFountainServesTheLinearCity()
    {
        const auto analysis = analyseCity(must(openScenario("example:linear-city")).scene, {});
        const int houses = static_cast<int>(analysis->graph->houses().size());
        QCOMPARE(analysis->graph->spawners().size(), 3);
        QCOMPARE(housesAlwaysWith(*analysis, "water_carrier"), houses);
        QCOMPARE(housesAlwaysWith(*analysis, "healer"), houses);
        QVERIFY(housesAlwaysWith(*analysis, "superintendent") < houses / 2);
    }

    void theSpeedLabHasEveryValue()
    {
        const auto graph = CityGraph::of(must(openScenario("example:speed-lab")).scene);
        QVERIFY(std::ranges::equal(
            graph->spawners(), std::views::iota(0, 19), {},
            [](const WalkerSpawner& spawner) { return *spawner.tuning.speedValue; }));
    }
};

ROAM_TEST(TestPlanner)
#include "test_planner.moc"
