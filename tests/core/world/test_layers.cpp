#include "core/base/fields.h"
#include "core/base/random.h"
#include "core/world/world.h"
#include "tests/support/test.h"

using namespace roam;
using namespace roam::test;

namespace {

/// Mostly near the borders of blocks and chunks, at the origin and at the far end of the largest
/// map.
Tile randomTile(RandomStream& random)
{
    const auto along = [&] {
        constexpr std::array borders{3, 64, 128, 256, 512, World::maxTilesAcross - 512};
        return borders[random.below(borders.size())] + random.between(-3, 3);
    };
    return {along(), along()};
}

/// Makes a cell of any layer from a number; 0 gives the empty cell.
void makeCell(std::uint64_t bits, ResourceCell& cell)
{
    cell = {static_cast<std::uint16_t>(bits), static_cast<std::uint32_t>(bits >> 32)};
}

void makeCell(std::uint64_t bits, BuildingCell& cell)
{
    cell = {static_cast<std::uint32_t>(bits), static_cast<std::uint32_t>(bits >> 44)};
}

template <class Id>
void makeCell(std::uint64_t bits, Id& cell)
{
    cell = static_cast<Id>(static_cast<std::uint16_t>(bits));
}

/// A layer, beside a plain map of the tiles that are not empty.
template <class Layer>
struct Modelled {
    using Cell = Layer::Cell;

    Layer layer;
    std::map<Tile, Cell> model;

    /// Few different cells, so that runs form and tiles go back to empty.
    void edit(RandomStream& random, int times)
    {
        for (int i = 0; i < times; ++i) {
            const Tile tile = randomTile(random);
            Cell cell{};
            makeCell(scramble(random.below(3)), cell);
            layer.set(tile, cell);
            model[tile] = cell;
        }
        std::erase_if(model, [](const auto& entry) { return entry.second == Cell{}; });
    }

    Cell expected(Tile tile) const { return model.contains(tile) ? model.at(tile) : Cell{}; }

    bool agrees(RandomStream random) const
    {
        for (int i = 0; i < 4000; ++i) {
            if (const Tile tile = randomTile(random); layer.at(tile) != expected(tile)) {
                return false;
            }
        }
        return true;
    }

    std::vector<Run<Cell>> expectedRuns() const
    {
        std::vector<Run<Cell>> runs;
        for (const auto& [tile, cell] : model) {
            if (tile.x % 64 != 0 && expected(tile - Tile{1, 0}) == cell) {
                ++runs.back().length;
            } else {
                runs.push_back({tile.x, tile.y, 1, cell});
            }
        }
        return runs;
    }

    /// For each block, the bounds of the tiles that differ.
    std::vector<TileRect> expectedDifferences(const Modelled& other) const
    {
        std::map<Tile, TileRect> byBlock;
        for (const auto* cells : {&model, &other.model}) {
            for (const auto& [tile, cell] : *cells) {
                if (expected(tile) != other.expected(tile)) {
                    TileRect& bounds = byBlock[{tile.x / 64, tile.y / 64}];
                    bounds = bounds.united(TileRect::of(tile));
                }
            }
        }
        std::vector<TileRect> all;
        all.reserve(byBlock.size());
        for (const auto& [block, bounds] : byBlock) {
            all.push_back(bounds);
        }
        return all;
    }
};

void forEachKindOfLayer(const auto& check)
{
    const World world;
    World::forEachLayer(world, [&]<class Layer>(std::string_view, const Layer&) {
        RandomStream random{Layer::chunkSize};
        check(Modelled<Layer>(), random);
    });
}

std::uint64_t hashOf(const World& world)
{
    Hasher hasher;
    world.hash(hasher);
    return hasher.digest();
}

} // namespace

class TestLayers : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void agreeWithAPlainMapAndSpareTheirCopies()
    {
        forEachKindOfLayer([](auto edited, RandomStream& random) {
            std::vector<decltype(edited)> copies;
            for (int round = 0; round < 8; ++round) {
                copies.push_back(edited);
                edited.edit(random, 400);
            }
            QVERIFY(edited.agrees(random));
            for (const auto& copy : copies) {
                QVERIFY(copy.agrees(random));
            }
        });
    }

    void giveCanonicalRuns()
    {
        forEachKindOfLayer([](auto edited, RandomStream& random) {
            edited.edit(random, 4000);
            QVERIFY(edited.layer.runs() == edited.expectedRuns());
        });
    }

    void giveTheirDifferences()
    {
        forEachKindOfLayer([](auto edited, RandomStream& random) {
            for (const int edits : {0, 1, 300, 5}) {
                const auto before = edited;
                edited.edit(random, edits);
                QVERIFY(edited.layer.differences(before.layer) ==
                        edited.expectedDifferences(before));
                QVERIFY(before.layer.differences(edited.layer) ==
                        edited.expectedDifferences(before));
            }
        });
    }

    void costNothingUntilTheyDifferFromTheFill()
    {
        World world = must(World::create(1 << 20, 1 << 20, Land::DeepWater));
        const World copy = world;
        world.land.set({700'000, 5}, Land::DeepWater);
        QVERIFY(world.land.isSame(copy.land));
        QCOMPARE(world.land.bytes(), 0);

        world.land.set({700'000, 5}, Land::Grass);
        QCOMPARE(world.land.touchedChunks(), 1);
        QCOMPARE(world.land.bytes(), 64 * 64 * 2);
        QCOMPARE(world.land.at({700'001, 5}), Land::DeepWater);
        QCOMPARE(world.land.at({-1, -1}), Land::DeepWater);
        QVERIFY(hashOf(world) != hashOf(copy));
        world.land.set({700'000, 5}, Land::DeepWater);
        QCOMPARE(hashOf(world), hashOf(copy));
    }

    void stayWithinTheMemoryCeilings()
    {
        const std::map<std::string_view, std::pair<int, std::size_t>> specified{
            {"land", {512, 2}},
            {"resource", {64, 10}},
            {"building", {256, 11}},
            {"roof", {512, 2}},
            {"effect", {128, 2}}};
        constexpr TileRect area{512, 1024, 512, 512};
        World world = must(World::create(2048, 2048));
        World::forEachLayer(world, [&]<class Layer>(std::string_view name, Layer& layer) {
            const auto cellAt = [](int pass, Tile tile) {
                typename Layer::Cell cell{};
                makeCell(noise(pass, tile.x, tile.y), cell);
                return cell;
            };
            for (const int pass : {1, 2}) { // Writing a tile again must not take more.
                for (const Tile tile : area) {
                    layer.set(tile, cellAt(pass, tile));
                }
            }
            for (const Tile tile : area) {
                QVERIFY(layer.at(tile) == cellAt(2, tile));
            }
            const auto [chunkSize, bytesPerTile] = specified.at(name);
            QCOMPARE(layer.touchedChunks(), area.area() / chunkSize / chunkSize);
            QVERIFY(layer.bytes() <= area.area() * bytesPerTile);
        });
    }

    void sayWhereOneCanWalk()
    {
        World world = must(World::create(8, 1));
        world.land.set({1, 0}, Land::Forest);
        world.land.set({2, 0}, Land::Rock);
        world.land.set({3, 0}, Land::Water);
        world.land.set({4, 0}, Land::Water);
        world.building.set({4, 0}, {structure::road});
        world.building.set({5, 0}, {2, 100});
        world.building.set({6, 0}, {structure::roadblock});
        world.land.set({7, 0}, static_cast<Land>(999));
        QString ground;
        for (const Tile tile : TileRect{-1, 0, 10, 1}) {
            ground += world.isWalkable(tile) ? '.' : '#';
        }
        QCOMPARE(ground, "#..##.#..#");
    }

    void refuseAnAbsurdSize()
    {
        ROAM_CONTAINS(failureOf(World::create(0, 5)), "1 to 1048576");
        ROAM_CONTAINS(failureOf(World::create(5, (1 << 20) + 1)), "1 to 1048576");
    }
};

ROAM_TEST(TestLayers)
#include "test_layers.moc"
