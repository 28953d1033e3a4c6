#include "core/base/random.h"
#include "core/world/block_bytes.h"
#include "core/world/block_source.h"
#include "core/world/load_queue.h"
#include "core/world/overview.h"
#include "tests/support/test.h"

#include <thread>

using namespace roam;
using namespace roam::test;

namespace {

constexpr int wholeWorld = Generator::referenceTilesAcross;

World generatedWorld(int across, std::int64_t seed = 1)
{
    World world = must(World::create(across, across));
    world.setBlockSource(std::make_shared<BlockSource>(Generator({.seed = seed}, across, across)));
    return world;
}

std::uint64_t digestOf(const World& world, const TileRect& area)
{
    Hasher hasher;
    for (const Tile corner : blocksOver(area)) {
        World::forEachLayer(world, [&](std::string_view, const auto& layer) {
            hasher.addText(bytesOf(layer.view(corner)));
        });
    }
    return hasher.digest();
}

Tile someLand(const World& world)
{
    RandomStream random{5};
    for (;;) {
        const Tile tile{random.below(world.width), random.below(world.height)};
        if (world.land.at(tile) == Land::Grass) {
            return tile;
        }
    }
}

} // namespace

class TestGenerator : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// 362 of the Earth's 510 are ocean, and 4.44 of the other 148 are town.
    void givesTheReferenceSharesForAnySeed()
    {
        for (const std::int64_t seed : {1, 2, 77}) {
            const Generator generator({.seed = seed}, wholeWorld, wholeWorld);
            RandomStream random{9};
            constexpr int samples = 60'000;
            double sea = 0;
            double town = 0;
            for (int i = 0; i < samples; ++i) {
                const auto [ground, altitude] =
                    generator.sample({random.real(0, wholeWorld), random.real(0, wholeWorld)}, 0);
                sea += altitude < 0 ? 1 : 0;
                town += ground.inTown ? 1 : 0;
            }
            ROAM_NEAR(sea / samples, 362.0 / 510, 0.01);
            ROAM_NEAR(town / (samples - sea), 4.44 / 148, 0.006);
        }
    }

    void theTilesThemselvesHaveThoseShares()
    {
        const World world = generatedWorld(1536);
        double wet = 0;
        double built = 0;
        for (const Tile corner : blocksOver(world.bounds())) {
            const auto land = world.land.view(corner);
            const auto buildings = world.building.view(corner);
            const auto roofs = world.roof.view(corner);
            for (const Tile tile : blockTiles(corner)) {
                const std::uint32_t id = buildings.at(tile).id;
                wet += isWater(land.at(tile)) ? 1 : 0;
                built += id != structure::none ? 1 : 0;
                if ((id != structure::none && !isBuildable(land.at(tile))) ||
                    (id == structure::cottage) != (roofs.at(tile) != 0)) {
                    QFAIL(tile.text().c_str());
                }
            }
        }
        const auto tiles = static_cast<double>(world.bounds().area());
        ROAM_NEAR(wet / tiles, 362.0 / 510, 0.015);
        // Between a third and all of a town is lanes and cottages; the rest is gardens.
        ROAM_NEAR(built / (tiles - wet) / (4.44 / 148), 0.66, 0.34);
    }

    /// Saved worlds hold only their edits, so this must never change. Add a version instead.
    void version1IsFrozen()
    {
        QCOMPARE(asQString(hashText(digestOf(generatedWorld(768), {0, 0, 768, 768}))),
                 "97e21de7ea1cd8e9");
        const World world = generatedWorld(wholeWorld);
        QCOMPARE(asQString(hashText(digestOf(world, TileRect::of(someLand(world)).grown(128)))),
                 "95df488107e8ff65");
    }

    void tilesAreTheSameAtAnyCacheSizeAndFromAnyThread()
    {
        const World roomy = generatedWorld(wholeWorld);
        const TileRect area = TileRect::of(someLand(roomy)).grown(200);
        const World tight = generatedWorld(wholeWorld);
        tight.blockSource()->cache().setBudget(1);
        std::array<std::uint64_t, 2> digests{};
        {
            const std::jthread other([&] { digests[0] = digestOf(tight, area); });
            digests[1] = digestOf(tight, area);
        }
        QCOMPARE(digests[0], digestOf(roomy, area));
        QCOMPARE(digests[1], digests[0]);
        QVERIFY(digestOf(generatedWorld(wholeWorld, 2), area) != digests[0]);
    }

    void theCacheKeepsToItsBudgetAndLandGoesLast()
    {
        constexpr std::size_t budget = 800'000;
        const World world = generatedWorld(wholeWorld);
        BlockCache& cache = world.blockSource()->cache();
        const std::vector<Tile> corners = blocksOver(TileRect::of(someLand(world)).grown(224));
        cache.setBudget(budget);
        for (const Tile corner : corners) {
            world.land.view(corner);
        }
        for (const Tile corner : corners) {
            world.resource.view(corner);
            world.effect.view(corner);
            QVERIFY(cache.usage().totalBytes() <= budget);
        }
        QVERIFY(cache.usage().evictions > 0);
        for (const Tile corner : corners) {
            QVERIFY(!world.blockSource()->isMissing(LayerId::Land, corner));
        }
    }

    void anEditSurvivesEvictionAndItsUndoingLeavesNoTrace()
    {
        World world = generatedWorld(wholeWorld);
        const auto hashOf = [&] {
            Hasher hasher;
            world.hash(hasher);
            return hasher.digest();
        };
        const std::uint64_t untouched = hashOf();
        const Tile tile = someLand(world);
        world.land.set(tile, Land::Rock);
        world.blockSource()->cache().setBudget(0);
        QCOMPARE(world.blockSource()->cache().usage().totalBytes(), 0);
        QCOMPARE(world.land.at(tile), Land::Rock);
        QVERIFY((world.land.runs() == std::vector<Run<Land>>{{tile.x, tile.y, 1, Land::Rock}}));
        QVERIFY(hashOf() != untouched);

        world.land.set(tile, Land::Grass);
        QVERIFY(world.land.runs().empty());
        QCOMPARE(hashOf(), untouched);
    }

    void everyOverviewShowsAnEditOfOneTile()
    {
        World world = generatedWorld(wholeWorld);
        const Tile tile = someLand(world);
        const Tile inTheSea{100, 100};
        world.land.set(tile, Land::DeepWater);
        world.building.set(inTheSea, {structure::road});
        for (int stride = 1; stride <= 4096; stride *= 2) {
            const auto lookAt = [&](Tile place) {
                return Overview(world, TileRect::of(place), stride).at(place);
            };
            QCOMPARE(lookAt(tile).land, Land::DeepWater);
            QCOMPARE(lookAt(inTheSea).cover, Overview::Cover::Paving);
        }
    }

    void anOverviewAgreesWithTheTilesAndLoadsNone()
    {
        const World world = generatedWorld(wholeWorld);
        Overview overview(world, world.bounds(), 512);
        RandomStream random{3};
        std::map<Tile, bool> wet;
        while (wet.size() < 400) {
            const Tile tile{random.below(wholeWorld), random.below(wholeWorld)};
            wet[tile] = isWater(overview.at(tile).land);
        }
        QCOMPARE(world.blockSource()->cache().usage().loads, 0);
        const auto agrees = [&](const auto& seen) {
            return isWater(world.land.at(seen.first)) == seen.second;
        };
        QVERIFY(std::ranges::count_if(wet, agrees) >= 385);
    }

    void theQueueLoadsTheNearestFirstInBatches()
    {
        const World world = generatedWorld(4096);
        const std::array areas{TileRect{1024, 1024, 3 * blockSize, 3 * blockSize}};
        LoadQueue queue(world, areas);
        QCOMPARE(queue.size(), 9 * 3);
        queue.loadBatch(3);
        for (const Tile corner : blocksOver(areas[0])) {
            QCOMPARE(world.blockSource()->isMissing(LayerId::Land, corner),
                     (corner != Tile{1088, 1088}));
        }
        queue.loadBatch(100);
        QCOMPARE(LoadQueue(world, areas).size(), 0);
    }
};

ROAM_TEST(TestGenerator)
#include "test_generator.moc"
