#include "core/document/open.h"
#include "core/modules/city/model/commands.h"
#include "core/modules/city/zeus/designer/block_search.h"
#include "core/modules/city/zeus/designer/design_solver.h"
#include "core/sim/terrain.h"
#include "tests/core/modules/city/plan/plan_fixtures.h"
#include "tests/support/built_in.h"
#include "tests/support/run_cli.h"

#include <set>

using namespace roam;
using namespace roam::city;
using namespace roam::test;
using namespace roam::zeus;

class TestDesigner : public QObject {
    Q_OBJECT

    Scratch m_scratch;

    static Scene bareLand()
    {
        Scene scene = blankCity(48, 48);
        choose(scene, "supplied", true);
        return scene;
    }

    static DesignBrief briefFor(const Scene& scene, TileRect area)
    {
        return {.area = area,
                .extras = {},
                .allowed = usualAllowedTypes(scene.design<Design>()),
                .kept = {Standing::Others},
                .trials = 8};
    }

    /// The city with the best block built, through the checks of a user's edit.
    static Scene designed(Scene scene, const DesignBrief& brief, int threads = 2)
    {
        const Site site = must(Site::survey(scene, brief));
        for (const Command& command : searchBlocks(site, {threads}).value().at(0).commands(site)) {
            edit(scene, command);
        }
        return scene;
    }

    static int housesAt(const Scene& scene, Level level)
    {
        return measuredPlan(scene).totalsOf(std::nullopt).levels[indexOf(level)];
    }

    static std::ptrdiff_t countOf(const Scene& scene, const std::string& type)
    {
        return std::ranges::count(scene.design<Design>().buildings, type, &Building::type);
    }

    /// The tiles of road that can be walked to from `first`, through roadblocks too.
    static std::set<Tile> roadsFrom(const Scene& scene, Tile first)
    {
        std::set found{first};
        for (std::vector open{first}; !open.empty();) {
            const Tile tile = open.back();
            open.pop_back();
            for (const Tile step : edgeSteps) {
                const std::uint32_t id = scene.world.building.at(tile + step).id;
                if ((id == structure::road || id == structure::roadblock) &&
                    found.insert(tile + step).second) {
                    open.push_back(tile + step);
                }
            }
        }
        return found;
    }

private Q_SLOTS:
    void everyHouseReachesTheTopOnFreshSeeds_data()
    {
        QTest::addColumn<QString>("people");
        QTest::addColumn<QString>("difficulty");
        QTest::addColumn<bool>("withAvenues");
        QTest::newRow("greek") << "greek" << "hero" << false;
        QTest::newRow("atlantean") << "atlantean" << "mortal" << false;
        QTest::newRow("avenues") << "greek" << "olympian" << true;
    }
    void everyHouseReachesTheTopOnFreshSeeds()
    {
        QFETCH(const QString, people);
        QFETCH(const QString, difficulty);
        QFETCH(const bool, withAvenues);
        Scene scene = bareLand();
        choose(scene, "people", people.toStdString());
        choose(scene, "difficulty", difficulty.toStdString());
        DesignBrief brief = briefFor(scene, {10, 10, 18, 20});
        brief.withAvenues = withAvenues;
        scene = designed(scene, brief);
        scene.seed = 777;
        QCOMPARE(problemLines(scene), QStringList());
        QVERIFY(countOf(scene, "house") >= 20);
        QCOMPARE(housesAt(scene, Level::Townhouse), countOf(scene, "house"));
        for (const Building& building : scene.design<Design>().buildings) {
            const TileRect tiles = scene.design<Design>().footprintOf(building).tiles;
            QVERIFY(tiles.intersected(brief.area) == tiles);
        }
    }

    void itMakesEstates()
    {
        Scene scene = bareLand();
        DesignBrief brief = briefFor(scene, {10, 10, 26, 28});
        brief.isElite = true;
        scene = designed(scene, brief);
        QVERIFY(countOf(scene, "elite_house") >= 6);
        QCOMPARE(housesAt(scene, Level::Estate), countOf(scene, "elite_house"));
        QCOMPARE(countOf(scene, "stadium"), 1);
    }

    void threadsChangeNothing()
    {
        const Scene scene = bareLand();
        const DesignBrief brief = briefFor(scene, {10, 10, 15, 16});
        const Scene one = designed(scene, brief, 1);
        const Scene three = designed(scene, brief, 3);
        QVERIFY(one.design<Design>().buildings == three.design<Design>().buildings);
        for (const Tile tile : one.world.bounds()) {
            QCOMPARE(one.world.building.at(tile).id, three.world.building.at(tile).id);
        }
    }

    void itBuildsRoundWhatStandsAndJoinsTheRoad()
    {
        Scene scene = bareLand();
        RandomStream random(3);
        for (int y = 0; y < 48; ++y) {
            for (int x = 27 + random.below(4); x < 48; ++x) {
                scene.world.land.set({x, y}, Land::Water);
            }
        }
        road(scene, {4, 4, 1, 40});
        place(scene, "monument", {18, 18});
        DesignBrief brief = briefFor(scene, {9, 9, 22, 22});
        brief.kept = {Standing::Gardens, Standing::Others};
        scene = designed(scene, brief);
        QCOMPARE(problemLines(scene), QStringList());
        QCOMPARE(scene.design<Design>().at({18, 18})->type, "monument");
        QVERIFY(housesAt(scene, Level::Townhouse) >= 20);
        const std::shared_ptr<const CityGraph> graph = CityGraph::of(scene);
        const std::set<Tile> joined = roadsFrom(scene, {4, 4});
        for (Node node = 0; node < graph->roads().size(); ++node) {
            QVERIFY(joined.contains(graph->roads().tileOf(node)));
        }
    }

    void itUsesOnlyWhatIsAllowed()
    {
        Scene scene = bareLand();
        DesignBrief brief = briefFor(scene, {10, 10, 18, 18});
        brief.allowed = {"flower_garden", "gymnasium", "theatre"};
        brief.extras = {"watchpost"};
        scene = designed(scene, brief);
        std::set<std::string> types;
        std::ranges::transform(scene.design<Design>().buildings, std::inserter(types, types.end()),
                               &Building::type);
        const std::set<std::string> expected{"common_agora", "flower_garden", "fountain",
                                             "gymnasium",    "house",         "maintenance_office",
                                             "theatre",      "watchpost"};
        QVERIFY(types == expected);
    }

    void areasAreRefusedWithTheReason()
    {
        const Scene scene = blankCity(80, 80);
        ROAM_CONTAINS(failureOf(Site::survey(scene, briefFor(scene, {5, 5, 6, 6}))), "too small");
        ROAM_CONTAINS(failureOf(Site::survey(scene, briefFor(scene, {5, 5, 49, 20}))), "48");
    }

    void itStopsWhenAsked()
    {
        const Scene scene = bareLand();
        DesignBrief brief = briefFor(scene, {10, 10, 17, 26});
        brief.trials = DesignBrief::maxTrials;
        const std::stop_source source;
        const auto stopAtTheFirst = [&](const std::vector<DesignedBlock>& blocks) {
            if (!blocks.empty()) {
                source.request_stop();
            }
        };
        QVERIFY(!searchBlocks(must(Site::survey(scene, brief)),
                              {.threads = 2, .stop = source.get_token()}, stopAtTheFirst));
    }

    void shardsGiveTheBlockOfOneMachine()
    {
        const auto design = [&](const QString& out, std::vector<std::string> more) {
            more.insert(more.begin(), {"design", "--size", "14x15", "--with", "none", "--trials",
                                       "4", "--out", m_scratch.path(out)});
            return runCli(more).status;
        };
        QCOMPARE(design("whole.roam", {"--seeds", "4"}), 0);
        QCOMPARE(design("1.roam", {"--seeds", "4", "--shard", "1/2"}), 0);
        QCOMPARE(design("2.roam", {"--seeds", "4", "--shard", "2/2"}), 0);
        QCOMPARE(runCli({"design", "--best-of", m_scratch.path("2.roam"), "--best-of",
                         m_scratch.path("1.roam"), "--out", m_scratch.path("best.roam")})
                     .status,
                 0);
        QVERIFY(must(openScenario(m_scratch.path("best.roam"))).scene.design<Design>().buildings ==
                must(openScenario(m_scratch.path("whole.roam"))).scene.design<Design>().buildings);
    }

    void housesThatLoseTheirRoadAtTheEdgeAreNamed()
    {
        Scene scene = bareLand();
        edit(scene, BuildRoad{{{12, 20, 1, 1}}});
        place(scene, "house", {10, 20});
        const Solver solver = designSolver(scene.design<Design>());
        Question question = solver.defaultQuestion();
        question.area = TileRect{11, 12, 15, 16};
        question.values.set("trials", 4);
        const SolverResult result =
            solver.solve(scene, question, {2}, [](const SolverResult&) {}).value();
        QVERIFY(!result.solutions.empty());
        for (const Solution& solution : result.solutions) {
            Scene built = scene;
            for (const Command& command : solution.commands) {
                edit(built, command);
            }
            QCOMPARE(solution.lines.front().english() == "1 house at its edge loses its road",
                     !measuredPlan(built).houseAt({10, 20})->state.hasRoad);
        }
    }
};

ROAM_TEST(TestDesigner)
#include "test_designer.moc"
