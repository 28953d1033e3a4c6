#include "core/base/random.h"
#include "core/base/text.h"
#include "core/document/open.h"
#include "core/engine/simulation.h"
#include "core/io/json.h"
#include "core/modules/streaming/layer_edits.h"
#include "core/modules/streaming/streaming_module.h"
#include "core/modules/streaming/streaming_system.h"
#include "core/sim/player_commands.h"
#include "tests/support/built_in.h"
#include "tests/support/test.h"

#include <set>

using namespace roam;
using namespace roam::streaming;
using namespace roam::test;

namespace {

constexpr std::array chunkSizes{512, 64, 256, 512, 128};

/// An empty map with streaming on, to which every edit is Live.
struct Bench {
    explicit Bench(int size)
        : scenario(must(newTileWorld(size, size, {"streaming"}))), simulation(scenario)
    {
    }

    const StreamingSystem& system() const
    {
        return static_cast<const StreamingSystem&>(*simulation.system("streaming"));
    }
    const Scene& scene() const { return simulation.scene(); }
    ViewContext context() const { return {scene(), system(), simulation.tick()}; }

    void live(Command command)
    {
        scenario.addInput(simulation.tick(), std::move(command));
        simulation.setInputs(InputLog(scenario.inputs), recorder);
    }
    void run(Tick ticks) { simulation.runTo(simulation.tick() + ticks, recorder); }
    void settle()
    {
        while (simulation.nextDue() != never) {
            run(1);
        }
    }

    std::vector<Event> eventsOf(const EventKind& kind) const
    {
        std::vector<Event> found = recorder.events;
        std::erase_if(found, [&](const Event& event) { return event.kind != &kind; });
        return found;
    }

    std::set<ChunkKey> chunksThatAre(std::initializer_list<ChunkState> states) const
    {
        std::set<ChunkKey> keys;
        for (const Chunk& chunk : system().chunks()) {
            if (std::ranges::count(states, chunk.state) > 0) {
                keys.insert(chunk.key);
            }
        }
        return keys;
    }

    Scenario scenario;
    Simulation simulation;
    Recorder recorder;
};

/// The chunks that hold a tile within their layer's radius, found tile by tile along each axis.
std::set<ChunkKey> chunksInRange(const Scene& scene)
{
    const Tile player = scene.player->positionAt(scene.tick).tile();
    std::set<ChunkKey> keys;
    const LayerTable& layers = scene.design<Design>().layers;
    for (int layer = 0; layer < std::ssize(layers); ++layer) {
        const int radius = layers[layer].radiusTiles;
        const auto along = [&](int middle) {
            std::set<int> cells;
            for (int at = std::max(0, middle - radius);
                 at <= middle + radius && at < scene.world.width; ++at) {
                cells.insert(at / layers[layer].chunkTiles);
            }
            return cells;
        };
        const std::set<int> rows = along(player.y);
        for (const int x : along(player.x)) {
            for (const int y : rows) {
                keys.insert({layer, {x, y}});
            }
        }
    }
    return keys;
}

Command randomEdit(const Scene& scene, RandomStream& random)
{
    const Tile tile{random.below(scene.world.width), random.below(scene.world.height)};
    const Tile player = scene.player->positionAt(scene.tick).tile();
    switch (random.below(7)) {
    case 0: return TeleportPlayer{tile};
    case 1: return SetStreaming{1 << random.between(8, 15), random.between(1, 200)};
    case 2: return SetLayerRadius{builtInLayers()[random.below(5)].name, random.below(700)};
    case 4: return SetStreaming{.hysteresisTiles = random.below(100)};
    case 3:
        return PaintLayers{.resource = ResourceCell{1, 5}, .area = {{player.x, player.y, 70, 9}}};
    default: return WalkPlayer{{tile}};
    }
}

template <class Item>
Item withId(const std::vector<Item>& items, const std::string& id)
{
    return items.at(std::ranges::find(items, id, &Item::id) - items.begin());
}

} // namespace

class TestStreaming : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void countsTheSpecifiedBytes()
    {
        World world = must(World::create(256, 256));
        const auto total = [&](std::int64_t Chunk::* bytes) {
            const LayerTable layers = builtInLayers();
            std::int64_t sum = 0;
            for (int layer = 0; layer < std::ssize(layers); ++layer) {
                for (const Tile cell : layers[layer].chunksOver(world.bounds(), world)) {
                    sum += Chunk::absent({layer, cell}, layers, world).*bytes;
                }
            }
            return sum;
        };
        QCOMPARE(total(&Chunk::ceilingBytes), 256 * 256 * 27);
        QCOMPARE(total(&Chunk::bytes), 256 * 256 * (2 + 4 + 4 + 2 + 2));
        for (const Tile tile : world.bounds()) {
            world.resource.set(tile, {1, 1});
            world.building.set(tile, {2, 1});
        }
        QCOMPARE(total(&Chunk::bytes), 256 * 256 * 27);
    }

    void followsATableOfTheUsersOwn()
    {
        Bench bench(200);
        bench.live(SetStreaming{.layers = LayerTable{{"Ground 1", 10, 3, 15}, {"fog", 40, 1, 0}}});
        bench.live(TeleportPlayer{{100, 100}});
        bench.settle();
        QVERIFY(bench.chunksThatAre({ChunkState::Resident}) == chunksInRange(bench.scene()));
        // Tiles 85 to 115 lie in four chunks each way.
        QCOMPARE(bench.system().usage(0).bytes, 4 * 4 * 10 * 10 * 3);
        QCOMPARE(bench.system().usage(1).bytes, 40 * 40);
        QCOMPARE(streamingModule().vocabulary(bench.scene()).metrics.at(4)->name, "ground_1_kib");

        Scene reopened = bench.scene();
        const Value saved = streamingModule().save(reopened, reopened.world);
        QCOMPARE(failureOf(streamingModule().load(saved, reopened)), "(no error)");
        QVERIFY(reopened.design<Design>().layers == bench.scene().design<Design>().layers);
        const SetStreaming tooFine{.layers = LayerTable{{"fine", 4, 1, 1000}}};
        ROAM_CONTAINS(tooFine.check(reopened).reason, "take larger chunks or smaller radii");
    }

    void freesAChunkPastTheHysteresis()
    {
        for (const int hysteresis : {0, 7}) {
            Bench bench(200);
            bench.live(SetStreaming{.hysteresisTiles = hysteresis,
                                    .layers = LayerTable{{"ground", 10, 1, 0}}});
            bench.live(TeleportPlayer{{5, 5}});
            bench.live(WalkPlayer{{{30, 5}}});
            bench.settle();
            const Tick freed = bench.eventsOf(events::chunkRelease).at(0).tick;
            QCOMPARE(bench.scene().player->positionAt(freed).tile().x, 10 + hysteresis);
        }
    }

    void takesAGamesLayersByDefault()
    {
        const LayerTable layers = layersFor({.tileLayers = {"Ground", "Town/Roofs", "ground", ""}});
        std::vector<std::string> names;
        std::ranges::transform(layers, std::back_inserter(names), &StreamedLayer::name);
        QCOMPARE(join(names), "ground, town_roofs, ground_2, layer");
    }

    void loadsTheNearestFirstInBatchesOfWork()
    {
        Bench bench(8192);
        QCOMPARE(bench.simulation.nextDue(), never);
        bench.live(TeleportPlayer{{4000, 4000}});
        QCOMPARE(bench.system().usage().chunks, 0);
        bench.settle();

        int distance = 0;
        int work = 0;
        const std::vector<Event> loads = bench.eventsOf(events::chunkLoad);
        for (const Event& load : loads) {
            const Chunk chunk = bench.system().chunkAt({load.entity.key[2], load.entity.tile()});
            const int blocksAcross = chunkSizes[chunk.key.layer] / 64;
            work += blocksAcross * blocksAcross;
            QCOMPARE(load.tick, (work + 7) / 8);
            QVERIFY(std::exchange(distance, chunk.distance) <= chunk.distance);
        }
        QCOMPARE(loads.size(), chunksInRange(bench.scene()).size());
        QCOMPARE(bench.system().usage(0).bytes, 25 * 512 * 512 * 2);
    }

    void costsNothingWhileThePlayerStandsStill()
    {
        Bench bench(2000);
        bench.live(TeleportPlayer{{100, 100}});
        bench.live(WalkPlayer{{{400, 100}}});
        bench.settle();
        QCOMPARE(bench.simulation.tick(), 300 * 256 / 12);
        QVERIFY(bench.chunksThatAre({ChunkState::Resident}) == chunksInRange(bench.scene()));
        QVERIFY(!bench.eventsOf(events::chunkRelease).empty());
        QVERIFY(bench.eventsOf(events::eviction).empty());
    }

    void evictsLandLast()
    {
        Bench bench(8192);
        bench.live(TeleportPlayer{{4000, 4000}});
        bench.settle();
        const int chunks = bench.system().usage().chunks;
        for (int kib = 20'000; kib > 0; kib -= 100) {
            bench.live(SetStreaming{kib});
            const Usage all = bench.system().usage();
            const int land = bench.system().usage(0).chunks;
            QVERIFY(all.bytes <= kib * kibibyte);
            QCOMPARE(land, std::min(25, kib / 512));
            QVERIFY(land == 25 || land == all.chunks);
        }
        QCOMPARE(bench.eventsOf(events::eviction).size(), chunks);
        QVERIFY(bench.eventsOf(events::eviction).back().entity == ChunkKey(0, {7, 7}).id());
    }

    void keepsSpareLandUntilItsRoomIsNeeded()
    {
        Bench bench(100'000);
        for (const int x : {4000, 20'000}) {
            bench.live(TeleportPlayer{{x, 4000}});
            bench.settle();
        }
        QCOMPARE(bench.chunksThatAre({ChunkState::Spare}).size(), 25);
        bench.live(TeleportPlayer{{40'000, 4000}});
        bench.settle();
        QVERIFY(bench.chunksThatAre({ChunkState::Resident}) == chunksInRange(bench.scene()));
        QVERIFY(!bench.eventsOf(events::eviction).empty());
        for (const Event& eviction : bench.eventsOf(events::eviction)) {
            QVERIFY(eviction.where.x < 6000);
        }
    }

    void doesNotReloadForAPlayerWhoPaces()
    {
        Bench bench(2000);
        bench.live(TeleportPlayer{{1020, 1000}});
        bench.live(WalkPlayer{{{1030, 1000}}, true});
        bench.run(1000);
        const std::size_t loads = bench.eventsOf(events::chunkLoad).size();
        bench.run(5000);
        QCOMPARE(bench.eventsOf(events::chunkLoad).size(), loads);
    }

    void agreesWithBruteForceUnderRandomEdits()
    {
        using enum ChunkState;
        for (std::uint64_t seed = 0; seed < 6; ++seed) {
            RandomStream random{seed};
            Bench bench(random.between(100, 3000));
            bench.live(TeleportPlayer{{0, 0}});
            for (int step = 0; step < 60; ++step) {
                bench.live(randomEdit(bench.scene(), random));
                bench.run(random.below(300));
                const Usage all = bench.system().usage();
                const std::int64_t budget = bench.scene().design<Design>().budgetKib * kibibyte;
                QVERIFY(bench.chunksThatAre({Queued, Resident, Refused}) ==
                        chunksInRange(bench.scene()));
                QVERIFY(all.bytes <= std::min(budget, all.ceilingBytes));
                QCOMPARE(all.refused > 0, all.wantedBytes > budget);
                QCOMPARE(all.chunks + bench.eventsOf(events::eviction).size() +
                             bench.eventsOf(events::chunkRelease).size(),
                         bench.eventsOf(events::chunkLoad).size());
            }
            for (const Chunk& chunk : bench.system().chunks()) {
                QCOMPARE(chunk.bytes,
                         Chunk::absent(chunk.key, builtInLayers(), bench.scene().world).bytes);
            }
            Simulation replay(bench.scenario);
            replay.runTo(bench.simulation.tick());
            QCOMPARE(replay.hash(), bench.simulation.hash());
        }
    }

    void explainsAndDrawsAChunk()
    {
        Bench bench(512);
        bench.live(SetStreaming{600});
        bench.live(TeleportPlayer{{10, 10}});
        const auto why = [&](LayerId layer, Tile cell) {
            return explanationOf(*streamingModule().describe(
                bench.context(), ChunkKey{static_cast<int>(layer), cell}.id()));
        };
        ROAM_CONTAINS(why(LayerId::Land, {0, 0}),
                      "64 units of work to go at 8 a tick, it loads in 8 ticks");
        ROAM_CONTAINS(why(LayerId::Building, {0, 0}),
                      "want 528 KiB of the budget of 600 KiB, and its own 256 KiB do not fit");
        ROAM_CONTAINS(why(LayerId::Effect, {3, 0}),
                      "374 tiles from the player, beyond the layer's radius of 64");
        QVERIFY(!streamingModule().describe(bench.context(), {&chunkKind, {0, 0, 5}}));

        DrawList list;
        withId(streamingModule().overlays(bench.scene()), "resource_chunks")
            .draw(bench.context(), {bench.scene().world.bounds().box(), 2}, list);
        QCOMPARE(list.labels.size(), 4);
        QCOMPARE(list.labels.front().text, "Queued, 16 KiB");
        QCOMPARE(list.labels.back().text, "Refused, 16 KiB");
    }

    void paintsInspectsAndErasesTheLayers()
    {
        Bench bench(64);
        const World& world = bench.scene().world;
        for (const char* id : {"streaming.gold", "streaming.tile_roof", "streaming.mud"}) {
            const Brush brush = withId(streamingModule().brushes(bench.scene()), id);
            bench.live(*brush.propose(bench.scene(), {{{3.5, 4.5}, {5.5, 4.5}}}).command);
            QCOMPARE(streamingModule().brushAt(bench.scene(), {4.5, 4.5}), id);
        }
        const EntityId cell{&cellKind, {4, 4}};
        const Form form = streamingModule().forms(bench.scene(), cell).at(0);
        bench.live(must(withId(form.settings, "amount").change(7)));
        QCOMPARE(jsonLine(toValue(Cell::at(world, {4, 4}))),
                 R"({"land": 0, "resource": 4, "amount": 7, "building": 0, "hit_points": 0, )"
                 R"("collision": 0, "roof": 2, "effect": 3})");

        DrawList list;
        const Overlay painted = withId(streamingModule().overlays(bench.scene()), "painted");
        painted.draw(bench.context(), {world.bounds().box(), 16}, list);
        QCOMPARE(painted.shown, Overlay::Shown::Always);
        QCOMPARE(list.batches.size(), 3);
        QCOMPARE(list.batches.at(0).shapes.size(), 3);

        bench.live(
            *streamingModule().erase(bench.scene(), std::array{Box{{0, 0}, {5, 5}}}).command);
        QCOMPARE(jsonLine(toValue(world.resource.runs())), "[[5, 4, 1, [4, 100]]]");
        QCOMPARE(world.roof.at({4, 4}) + world.effect.at({3, 4}), 0);
        QVERIFY(!streamingModule().remove(bench.scene(), cell));
        QCOMPARE(PaintLayers({}, 1, {}, {{60, 0, 5, 1}}).check(bench.scene()).reason,
                 "Off the map");
    }

    void sceneryHasHitPointsAndBlocksTheWay()
    {
        Bench bench(64);
        const World& world = bench.scene().world;
        const Brush cottage = withId(streamingModule().brushes(bench.scene()), "streaming.cottage");
        bench.live(*cottage.propose(bench.scene(), {{{11.5, 20.5}}}).command);
        const Form form = streamingModule().forms(bench.scene(), {&cellKind, {10, 21}}).at(0);
        bench.live(must(withId(form.settings, "hit_points").change(7)));
        QCOMPARE(jsonLine(toValue(world.building.runs())),
                 "[[10, 20, 2, [70001, 7]], [10, 21, 2, [70001, 7]]]");
        QCOMPARE(Cell::at(world, {10, 20}).collision, 0xF);
        QVERIFY(!world.isWalkable({10, 20}));

        bench.live(*streamingModule().remove(bench.scene(), {&cellKind, {11, 21}}));
        QVERIFY(world.building.runs().empty() && world.roof.runs().empty());

        Scene scene = bench.scene();
        scene.world.land.set({5, 5}, Land::Water);
        scene.world.building.set({6, 5}, {structure::road});
        PaintLayers wall{.area = {{5, 5, 2, 1}}, .building = BuildingCell{structure::wall}};
        QCOMPARE(wall.check(scene).reason, "This needs open, dry land");
        wall.building->id = structure::road;
        ROAM_CONTAINS(wall.check(scene).reason, "Only lanes, cottages and walls");
    }

    void leavesABuildingItsRoof()
    {
        Scene scene = Bench(64).scene();
        scene.world.building.set({1, 0}, {2});
        scene.world.roof.set({1, 0}, 2);
        QVERIFY(!streamingModule().erase(scene, std::array{Box{{0, 0}, {5, 5}}}).command);
        QCOMPARE(streamingModule().brushAt(scene, {1.5, 0.5}), "");
        QVERIFY(Command(PaintLayers{.roof = 3, .area = {{0, 0, 2, 1}}}).applyTo(scene));
        QCOMPARE(jsonLine(toValue(scene.world.roof.runs())), "[[0, 0, 1, 3], [1, 0, 1, 2]]");
    }

    void namesWhatIsWrongWithASection()
    {
        Scene scene = Bench(64).scene();
        const auto cause = [&](const char* section) {
            return failureOf(streamingModule().load(must(parseJson(section)), scene));
        };
        QCOMPARE(cause(R"({"budget_kib": 0})"), "budget_kib: 0 is outside 1 to 4194304");
        ROAM_CONTAINS(cause(R"({"work_per_tick": -1})"), "1 to 4096");
        ROAM_CONTAINS(cause(R"({"radius_tiles": {"land": 2000000000}})"), "0 to 8192");
        ROAM_CONTAINS(cause(R"({"radius_tiles": {"land": 100}})"), "land must reach farthest");
        QCOMPARE(cause(R"({"radius_tiles": {"roof": 5}})"), "(no error)");
        QCOMPARE(jsonLine(streamingModule().save(scene, scene.world)["radius_tiles"]),
                 R"({"land": 1024, "resource": 96, "building": 256, "roof": 5, "effect": 64})");
    }
};

ROAM_TEST(TestStreaming)
#include "test_streaming.moc"
