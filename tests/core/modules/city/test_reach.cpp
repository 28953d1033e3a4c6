#include "core/modules/city/views/edit_preview.h"
#include "core/modules/city/zeus/calendar.h"
#include "core/modules/city/zeus/catalogue.h"
#include "core/modules/city/zeus/reach.h"
#include "tests/core/modules/city/fixtures.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::city;
using namespace roam::zeus;
using namespace roam::test;

namespace {

/// A set of the tiles of an 8 x 8 map.
using TileSet = std::uint64_t;

TileSet setOf(Tile tile)
{
    return TileSet{1} << (8 * tile.y + tile.x);
}

TileSet setOf(const RoadGraph& roads, std::span<const Node> nodes)
{
    TileSet set = 0;
    for (const Tile tile : roads.tilesOf(nodes)) {
        set |= setOf(tile);
    }
    return set;
}

/// Walks every short patrol at value 6 in full, straight from the map and the written rules.
class EveryChoice {
public:
    EveryChoice(const World& world, const WalkerType& walker, Tile exit, Tile entry)
        : m_world(world), m_walker(walker), m_exit(exit), m_entry(entry)
    {
        walk(exit, exit, 0, 0);
    }

    bool finished() const { return m_walks < maxWalks; }

    TileSet possible = 0;
    TileSet certain = ~TileSet{0};

private:
    static constexpr int maxWalks = 30'000;
    static constexpr int steps = 26;
    static constexpr int firstStepPastHalf = 13; // Frame 195, and half is spent on frame 192.

    bool isRoad(Tile tile, bool orRoadblock) const
    {
        const std::uint32_t id = m_world.building.at(tile).id;
        return id == structure::road || (orRoadblock && id == structure::roadblock);
    }

    void walk(Tile tile, Tile previous, int step, TileSet passed)
    {
        passed |= setOf(tile);
        std::vector<Tile> open;
        for (const Tile side : edgeSteps) {
            if (isRoad(tile + side, m_walker.passesRoadblocks)) {
                open.push_back(tile + side);
            }
        }
        if (open.empty() || step == steps ||
            (traitsOf(m_walker).returnsEarly && tile == m_exit && step >= firstStepPastHalf)) {
            passed |= wayHome(tile);
            possible |= passed;
            certain &= passed;
            ++m_walks;
            return;
        }
        for (const Tile next : open) {
            if (finished() && (open.size() != 2 || next != previous)) {
                walk(next, tile, step + 1, passed);
            }
        }
    }

    TileSet wayHome(Tile from)
    {
        const auto [known, isNew] = m_waysHome.try_emplace(from, 0);
        std::vector<std::pair<Tile, TileSet>> queue{{from, setOf(from)}};
        TileSet seen = setOf(from);
        for (std::size_t i = 0; isNew && i < queue.size(); ++i) {
            const auto [tile, way] = queue[i];
            known->second = tile == m_entry ? way : known->second;
            for (const Tile side : edgeSteps) {
                if (const Tile next = tile + side;
                    isRoad(next, true) && (seen & setOf(next)) == 0) {
                    seen |= setOf(next);
                    queue.emplace_back(next, way | setOf(next));
                }
            }
        }
        return known->second;
    }

    const World& m_world;
    const WalkerType& m_walker;
    Tile m_exit;
    Tile m_entry;
    int m_walks = 0;
    std::map<Tile, TileSet> m_waysHome;
};

/// The tiles of each walk, by home and serial.
struct Walks : VisitObserver {
    void onVisit(const Visit& visit) override
    {
        nodes[{visit.spawner, visit.serial}].push_back(visit.node);
    }

    std::map<std::pair<int, int>, std::vector<Node>> nodes;
};

/// The number of finished walks, all of which kept to their reach; -1 if one did not.
int walksWithinReach(const Scene& scene)
{
    const std::shared_ptr<const CityAnalysis> analysis = analyseReach(scene, {});
    ZeusRun city(analysis->graph, scene.seed);
    Walks walks;
    Recorder nobody(Recorder::Mode::Discard);
    for (int frame = 0; frame < framesPerYear; ++frame) {
        city.advance(nobody, &walks);
    }
    for (const Walker& walker : city.walkers()) {
        walks.nodes.erase({walker.spawner, walker.serial});
    }
    const auto holds = [](const std::vector<Node>& all, const std::vector<Node>& some) {
        return std::ranges::all_of(some,
                                   [&](Node node) { return std::ranges::count(all, node) > 0; });
    };
    for (const auto& [walker, nodes] : walks.nodes) {
        const Reach& reach = *analysis->reaches[walker.first];
        if (!holds(reach.possible, nodes) || !holds(nodes, reach.certain)) {
            return -1;
        }
    }
    return static_cast<int>(walks.nodes.size());
}

constexpr std::array spawnerStates{"fountain", "watchpost", "heros_hall"};

} // namespace

class TestReach : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void matchesTryingEveryChoice()
    {
        RandomStream random{1};
        int withChoices = 0;
        for (int map = 0; map < 400; ++map) {
            const Scene scene =
                randomStreets(random, spawnerStates[map % 3], {6, PatrolClass::Short});
            const CityGraph graph(scene.world, scene.design<Design>());
            const WalkerSpawner& spawner = graph.spawners().front();
            if (spawner.exit == noNode) {
                continue;
            }
            const RoadGraph& roads = graph.roads();
            const EveryChoice truth(scene.world, *spawner.walker, roads.tileOf(spawner.exit),
                                    roads.tileOf(spawner.entry));
            if (truth.finished()) {
                const Reach reach = ZeusReachFinder(graph).reachOf(spawner);
                QCOMPARE(setOf(roads, reach.possible), truth.possible);
                QCOMPARE(setOf(roads, reach.certain), truth.certain);
                withChoices += truth.possible != truth.certain ? 1 : 0;
            }
        }
        QVERIFY2(withChoices > 50, qPrintable(QString::number(withChoices)));
    }

    void everyWalkLiesBetweenCertainAndPossible()
    {
        RandomStream random{2};
        int walks = 0;
        for (int map = 0; map < 300; ++map) {
            const Tuning tuning{random.between(1, 18), patrolClasses[random.below(3)]};
            const int checked =
                walksWithinReach(randomStreets(random, spawnerStates[map % 3], tuning));
            QVERIFY2(checked >= 0, qPrintable(QString::number(map)));
            walks += checked;
        }
        QVERIFY(walks > 1000);
    }

    void withoutAChoiceAllThreeAreEqual()
    {
        // At value 1 there are more tiles than one round of candidates holds.
        for (const auto& [value, tiles] : {std::pair(0, 1), {1, 65}, {6, 44}, {13, 45}}) {
            const auto analysis = analyseCity(straightRoad("watchpost", 80, {value}), {});
            QCOMPARE(analysis->reaches[0]->tiles, tiles);
            QCOMPARE(analysis->reaches[0]->certain.size(), tiles);
            QCOMPARE(analysis->reaches[0]->possible.size(), tiles);
            QCOMPARE(analysis->coverage.observed[0].size(), tiles);
            QCOMPARE(analysis->coverage.farthestTiles[0], tiles);
        }
    }

    void holdsInWholeCitiesAndAfterEachEdit()
    {
        RandomStream random{3};
        Scene scene = blankCity(70, 26);
        for (int line = 0; line < 70; line += 8) {
            edit(scene, BuildRoad{{{0, line % 26, 70, 1}, {line, 0, 1, 26}}});
        }
        std::shared_ptr<const CityAnalysis> before = analyseReach(scene, {});
        for (int edits = 1; edits <= 240;) {
            if (!randomEdit(random, scene).applyTo(scene)) {
                continue;
            }
            const std::shared_ptr<const CityAnalysis> after = analyseReach(scene, {});
            const CityDiff diff(*before->graph, before->reaches, *after->graph);
            QVERIFY(before->access.afterEdit(diff, diff.mixedReaches({})) == after->access);
            if (edits++ % 80 == 0) {
                QVERIFY(walksWithinReach(scene) > 20);
            }
            before = after;
        }
    }
};

ROAM_TEST(TestReach)
#include "test_reach.moc"
