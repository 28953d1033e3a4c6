#include "core/modules/city/zeus/way_choice.h"
#include "tests/core/modules/city/fixtures.h"
#include "tests/support/test.h"

#include <deque>
#include <set>

using namespace roam;
using namespace roam::city;
using namespace roam::zeus;
using namespace roam::test;

namespace {

constexpr Heading northEast = 0;
constexpr Heading southEast = 1;
constexpr Heading southWest = 2;
constexpr Heading northWest = 3;

/// "exit; entry" of the first building that sends walkers.
QString doorsOf(const Scene& scene)
{
    const std::shared_ptr<const CityGraph> graph = CityGraph::of(scene);
    const WalkerSpawner& spawner = graph->spawners().front();
    return spawner.exit == noNode ? "none"
                                  : asQString(graph->roads().tileOf(spawner.exit).text() + "; " +
                                              graph->roads().tileOf(spawner.entry).text());
}

Ways waysOf(std::initializer_list<Heading> list)
{
    Ways ways;
    for (const Heading heading : list) {
        ways.add(heading);
    }
    return ways;
}

std::map<Tile, int> distancesFrom(const World& world, Tile goal)
{
    std::map<Tile, int> distances{{goal, 0}};
    for (std::deque queue{goal}; !queue.empty(); queue.pop_front()) {
        for (const Tile step : edgeSteps) {
            const Tile next = queue.front() + step;
            if (world.contains(next) && structure::isRoad(world.building.at(next).id) &&
                distances.emplace(next, distances.at(queue.front()) + 1).second) {
                queue.push_back(next);
            }
        }
    }
    return distances;
}

/// At each tile, the first heading that leads nearer.
std::vector<Heading> firstStepsDown(const std::map<Tile, int>& distances, Tile tile)
{
    std::vector<Heading> steps;
    while (distances.contains(tile) && distances.at(tile) > 0) {
        steps.push_back(*std::ranges::find_if(headings, [&](Heading heading) {
            const auto next = distances.find(tile + edgeSteps[heading]);
            return next != distances.end() && next->second < distances.at(tile);
        }));
        tile = tile + edgeSteps[steps.back()];
    }
    return steps;
}

} // namespace

class TestWays : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aRoadGraphAgreesWithItsMap()
    {
        RandomStream random{9};
        Scene scene = blankCity(300, 70);
        for (int street = 0; street < 120; ++street) {
            const Tile at{random.below(260), random.below(60)};
            const TileRect line = street % 2 == 0 ? TileRect{at.x, at.y, random.between(1, 40), 1}
                                                  : TileRect{at.x, at.y, 1, random.between(1, 10)};
            Command(BuildRoad{{line}}).applyTo(scene);
        }
        const RoadGraph roads(scene.world, {});
        RoadSearch search;
        Node passed = 0;
        for (const Tile tile : scene.world.bounds()) {
            const bool isRoad = structure::isRoad(scene.world.building.at(tile).id);
            QCOMPARE(roads.nodeAt(tile), isRoad ? passed : noNode);
            if (!isRoad) {
                continue;
            }
            const auto [first, end] = roads.nodesIn({tile.x - 400, tile.y, 401, 1});
            QVERIFY(end == passed + 1 && (first == 0 || roads.tileOf(first - 1).y < tile.y));
            for (const Heading heading : headings) {
                QCOMPARE(roads.next(passed, heading), roads.nodeAt(tile + edgeSteps[heading]));
            }
            search.spread(roads, passed, {.tiles = roads.size()});
            QCOMPARE(roads.networkSize(passed), std::ssize(search.reached()));
            QCOMPARE(roads.networkOf(passed), roads.networkOf(search.reached().back()));
            ++passed;
        }
        QCOMPARE(passed, roads.size());
    }

    /// A walk is unusual when a road has a lower priority than the exit, or is a corner, and lies
    /// on an earlier row or farther north on the same one. The outer ring joins all into a network.
    void entryAgreesWithTheTwoConditions()
    {
        const Scene ringed = cityOf("======\n=....=\n=.FF.=\n=.FF.=\n=....=\n======");
        constexpr std::array<Tile, 12> byExitPriority{{{2, 1},
                                                       {3, 1},
                                                       {4, 2},
                                                       {4, 3},
                                                       {3, 4},
                                                       {2, 4},
                                                       {1, 3},
                                                       {1, 2},
                                                       {1, 1},
                                                       {4, 1},
                                                       {1, 4},
                                                       {4, 4}}};
        for (unsigned arrangement = 0; arrangement < 1 << 12; ++arrangement) {
            Scene scene = ringed;
            std::vector<Tile> roads;
            for (std::size_t i = 0; i < byExitPriority.size(); ++i) {
                if ((arrangement >> i & 1) != 0) {
                    scene.world.building.set(roads.emplace_back(byExitPriority[i]),
                                             {structure::road});
                }
            }
            if ((arrangement & 0xff) == 0) {
                QCOMPARE(doorsOf(scene), "none");
                continue;
            }
            Tile entry = roads.front();
            for (const Tile other : roads) {
                entry =
                    other.y < entry.y || (other.y == entry.y && other.x < entry.x) ? other : entry;
            }
            QCOMPARE(doorsOf(scene), asQString(roads.front().text() + "; " + entry.text()));
        }
    }

    void doorsSkipWhatDoesNotCount()
    {
        QCOMPARE(doorsOf(cityOf("XX=.\n.FF.\n.FF.")), "2, 0; 2, 0");
        QCOMPARE(doorsOf(cityOf(".//=\n.WW=\n.WW.")), "3, 1; 3, 1");
        QCOMPARE(doorsOf(cityOf("====\n.WW.\n.WW.")), "1, 0; 1, 0");
    }

    void aLargerNetworkWins()
    {
        QCOMPARE(doorsOf(cityOf(".==.\n.FF.\n.FF.\n.===")), "2, 3; 1, 3");
        QCOMPARE(doorsOf(cityOf(".==.\n.FF.\n.FF.\n.==.")), "1, 0; 1, 0");
    }

    void aStripStandsForItsRoad()
    {
        QCOMPARE(doorsOf(cityOf("====\n----\n.WW.\n.WW.")), "1, 0; 1, 0");
    }

    void aStadiumTriesItsFirstHalfFirst()
    {
        Scene scene = blankCity(20, 20);
        place(scene, "stadium", {1, 1});
        road(scene, {8, 0, 1, 1});
        QCOMPARE(doorsOf(scene), "8, 0; 8, 0");
        road(scene, {0, 3, 1, 1});
        QCOMPARE(doorsOf(scene), "0, 3; 0, 3");
    }

    void aPeddlerStartsOnItsAgora()
    {
        constexpr std::array starts{"1, 3; 1, 3", "1, 1; 1, 1", "1, 1; 1, 1", "3, 1; 3, 1"};
        for (int turn = 0; turn < 4; ++turn) {
            Scene scene = blankCity(10, 10);
            place(scene, "common_agora", {1, 1}, {}, turn);
            QCOMPARE(doorsOf(scene), starts[turn]);
        }
    }

    void theLowestMarkWinsEvenBackwards()
    {
        TurnState turnState{.countdown = 5};
        Crossing crossing{
            waysOf({northEast, southEast, northWest}), {1, 2, 0, 3}, false, southEast};
        QCOMPARE(chooseWay(crossing, turnState).heading, northEast);
        crossing.marks = {3, 3, 0, 2};
        QCOMPARE(chooseWay(crossing, turnState).heading, northWest);
        crossing.open = waysOf({southEast, northWest});
        QCOMPARE(chooseWay(crossing, turnState).heading, southEast);
    }

    void twoWaysKeepTheHeadingOrTurnByHabit()
    {
        TurnState turnState{.clockwise = true, .countdown = 5};
        Crossing crossing{
            waysOf({northEast, southEast, northWest}), {0, 0, 0, 3}, false, southEast};
        QCOMPARE(chooseWay(crossing, turnState).heading, southEast);
        crossing.open = waysOf({northEast, southWest, northWest});
        QCOMPARE(chooseWay(crossing, turnState).heading, southWest);
        turnState.clockwise = false;
        QCOMPARE(chooseWay(crossing, turnState).heading, northEast);
        QCOMPARE(turnState.countdown, 5);
    }

    void moreWaysGoByTheTileAndTheCountdown()
    {
        QCOMPARE(triedHeading(250, 10), southWest); // 260 & 6 is 4.
        TurnState turnState{.clockwise = true, .countdown = 2};
        Crossing crossing{{0xf}, {0, 0, 0, 3}, false, southEast, southWest};
        QCOMPARE(chooseWay(crossing, turnState).heading, southWest);
        crossing.tried = northWest;
        QCOMPARE(chooseWay(crossing, turnState).heading, northEast);
        QCOMPARE(turnState.countdown, 1);
        QVERIFY(chooseWay(crossing, turnState).rule == WayRule::CountdownRanOut);
        QCOMPARE(turnState.countdown, 5);
    }

    void firstChoicesAreDrawnAmongTheLowest()
    {
        std::set<std::pair<Heading, bool>> seen;
        for (std::uint64_t seed = 0; seed < 50; ++seed) {
            TurnState turnState{{seed}};
            const WayChoice choice = chooseWay({{0xf}, {1, 2, 1, 3}, true}, turnState);
            seen.emplace(choice.heading, turnState.clockwise);
        }
        QVERIFY(
            seen ==
            decltype(seen)(
                {{northEast, false}, {northEast, true}, {southWest, false}, {southWest, true}}));
    }

    void marksFallEveryEightCyclesAndSendWalkersEachWayInTurn()
    {
        Scene scene = blankCity(100, 4);
        road(scene, {0, 0, 100, 1});
        place(scene, "fountain", {50, 1});
        place(scene, "monument", {47, 1}); // It keeps the fountain at full speed.
        SteppedCity run(scene);
        const bool eastFirst = run.runTo(turnAround).where.x > 50;
        const Node first = run.city.graph().roads().nodeAt({eastFirst ? 51 : 49, 0});
        QCOMPARE(run.city.frame(), 82 + 384);
        QCOMPARE(run.city.markAt(first, 0), 2);
        QCOMPARE(run.city.markAt(first, 1), 0);
        for (int patrol = 1; patrol < 6; ++patrol) {
            QCOMPARE(run.runTo(turnAround).where.x > 50, eastFirst == (patrol % 2 == 0));
        }
    }

    void onlyGodsAndHeroesPassRoadblocksAndGatehouses()
    {
        for (const bool gatehouse : {false, true}) {
            for (const auto& [type, x, farthest] :
                 {std::tuple("watchpost", 8, 19), {"heros_hall", 6, 56}}) {
                Scene scene = blankCity(80, 12);
                road(scene, {10, 5, 60, 1});
                place(scene, type, {x, 5});
                edit(scene, gatehouse ? Command(PlaceBuildings{{{{20, 3}, "gatehouse", 1}}})
                                      : SetRoadblock{{20, 5}});
                SteppedCity run(scene);
                run.runTo(walkerSent);
                int reached = 0;
                for (; run.city.walkersOutNow() > 0; run.run(1)) {
                    reached = std::max(reached,
                                       run.city.graph().roads().tileOf(run.firstWalker().node).x);
                }
                QCOMPARE(reached, farthest);
            }
        }
    }

    void carriersStopAtTheirStartWithHalfTheBudgetSpent()
    {
        // The ring has 12 tiles, and half the budget is spent on frame 192.
        QCOMPARE(SteppedCity(cityOf("====\n=FF=\n=FF=\n====")).runTo(turnAround).value, 24 * 15);
        QCOMPARE(SteppedCity(cityOf("====\n=TT=\n=TT=\n====")).runTo(turnAround).value, 513);
    }

    void theWayHomeIsShortestAndPassesRoadblocks()
    {
        // Two ways are as short. From the walker's end, y - 1 comes before x - 1.
        Scene scene = cityOf("..====================\nTT=..................X\nTT=.................."
                             "=\n..X===================");
        const std::shared_ptr<const CityGraph> graph = CityGraph::of(scene);
        const RoadGraph& roads = graph->roads();
        RoadSearch search;
        search.spread(roads, roads.nodeAt({2, 0}), {});
        const std::vector<Tile> way = roads.tilesOf(search.wayBack(roads, roads.nodeAt({21, 3})));
        QCOMPARE(way.size(), 23);
        QVERIFY(way[2] == Tile(21, 1));
    }

    void theStepsToAnyGoalAreTheFirstOfTheShortest()
    {
        const TileRect map{0, 0, 14, 14};
        int straight = 0;
        int winding = 0;
        int cutOff = 0;
        for (std::uint64_t seed = 0; seed < 40; ++seed) {
            RandomStream random{seed};
            Scene scene = blankCity(map.width, map.height);
            for (const Tile tile : map) {
                if (random.below(100) < 68) {
                    road(scene, TileRect::of(tile));
                }
            }
            const RoadGraph roads(scene.world, {});
            const Node goal = random.below(roads.size());
            const std::map<Tile, int> distances = distancesFrom(scene.world, roads.tileOf(goal));

            RoadSearch search;
            for (Node from = 0; from < roads.size(); ++from) {
                const std::vector<Heading> expected = firstStepsDown(distances, roads.tileOf(from));
                QVERIFY(std::ranges::equal(search.stepsTo(roads, from, goal), expected));
                const Tile gap = roads.tileOf(goal) - roads.tileOf(from);
                const auto spare = std::ssize(expected) - std::abs(gap.x) - std::abs(gap.y);
                straight += spare == 0 ? 1 : 0;
                winding += spare > 0 ? 1 : 0;
                cutOff += spare < 0 ? 1 : 0;
            }
        }
        QVERIFY(std::min({straight, winding, cutOff}) > 200);
    }

    void theLongWayHomeEndsAt499Tiles()
    {
        // From the exit the road runs out and back to the north corner. The walker turns 26 steps
        // out.
        for (const auto& [length, comesHome] : {std::pair(261, true), {262, false}}) {
            Scene scene = blankCity(300, 8);
            place(scene, "fountain", {1, 3});
            road(scene, {0, 0, 1, 3});
            road(scene, {1, 0, length, 1});
            road(scene, {length, 1, 1, 3});
            road(scene, {3, 4, length - 2, 1});
            QCOMPARE(doorsOf(scene), "3, 4; 0, 2");
            // Out length - 3, up 4, back length, down 2, less 26: 499 for a length of 261.
            SteppedCity run(scene);
            QCOMPARE(run.runTo(comesHome ? walkerHome : walkerLost).value,
                     comesHome ? 385 + 499 * 15 : 386);
        }
    }
};

ROAM_TEST(TestWays)
#include "test_ways.moc"
