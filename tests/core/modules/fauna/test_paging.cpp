#include "core/modules/fauna/vocabulary.h"
#include "core/sim/terrain.h"
#include "tests/core/modules/fauna/pasture.h"

#include <set>

using namespace roam;
using namespace roam::fauna;
using namespace roam::test;

namespace {

int pagesApart(Tile a, Tile b)
{
    return std::max(std::abs(a.x - b.x), std::abs(a.y - b.y));
}

/// What a pager should hold, worked out with no tree.
struct BruteForce {
    int width;
    int height;
    int leaf;
    int radius;
    SubtilePosition player;
    std::vector<SubtilePosition> animals;

    Tile cellOf(SubtilePosition spot) const { return {spot.x / leaf, spot.y / leaf}; }
    bool isActive(Tile cell) const
    {
        return cell.x >= 0 && cell.y >= 0 && cell.x * leaf < width && cell.y * leaf < height &&
               pagesApart(cell, cellOf(player)) <= radius;
    }

    std::set<Tile> activeCells() const
    {
        std::set<Tile> cells;
        for (const Tile cell : TileRect::of(cellOf(player)).grown(radius + 1)) {
            if (isActive(cell)) {
                cells.insert(cell);
            }
        }
        return cells;
    }

    std::vector<AnimalIndex> awake() const
    {
        std::vector<AnimalIndex> found;
        for (AnimalIndex i = 0; i < std::ssize(animals); ++i) {
            if (isActive(cellOf(animals[i]))) {
                found.push_back(i);
            }
        }
        return found;
    }
};

/// Each of these gives the first fault that it finds, or nothing.
QString ringFault(const Pager& pager, const BruteForce& truth)
{
    std::set<Tile> cells;
    for (const Tile cell : pager.ring()) {
        cells.insert(cell);
    }
    if (cells != truth.activeCells()) {
        return "the active pages are not those in the square";
    }
    return pager.awake() == truth.awake() ? "" : "the awake animals are not those in the square";
}

QString treeFault(const Pager& pager, const BruteForce& truth)
{
    std::vector<int> listed(truth.animals.size());
    std::multiset<std::pair<int, Tile>> pages;
    pager.walk([&](PageKey page) {
        pages.emplace(page.level, pager.isStored(page) ? page.cell : Tile{-1, -1});
        if (page.level == 0) {
            for (const AnimalIndex animal : pager.tree().animalsIn(page.cell)) {
                listed[animal] += truth.cellOf(truth.animals[animal]) == page.cell ? 1 : 2;
            }
        }
        return true;
    });

    std::set<Tile> leaves = truth.activeCells();
    for (const SubtilePosition animal : truth.animals) {
        leaves.insert(truth.cellOf(animal));
    }
    std::set<std::pair<int, Tile>> needed;
    for (int level = 0; level <= pager.grid().levels(); ++level) {
        for (const Tile leaf : leaves) {
            needed.emplace(level, Tile{leaf.x >> level, leaf.y >> level});
        }
    }
    if (std::ranges::count(listed, 1) != std::ssize(listed)) {
        return "an animal is lost, doubled or in the wrong leaf";
    }
    if (!std::ranges::equal(pages, needed) || std::ssize(needed) != pager.storedPages()) {
        return "the tree does not hold just the pages that are needed";
    }
    return {};
}

/// A small step, a step of about a page, a jump to an edge of the map, or a teleport.
SubtilePosition movedAtRandom(SubtilePosition from, const BruteForce& truth, RandomStream& random)
{
    const int reach =
        std::array{truth.leaf / 8, truth.leaf, 2 * truth.leaf, 1 << 28}[random.below(4)];
    if (random.below(8) == 0) {
        return {random.below(truth.width), random.below(truth.height)};
    }
    return {std::clamp(from.x + random.between(-reach, reach), 0, truth.width - 1),
            std::clamp(from.y + random.between(-reach, reach), 0, truth.height - 1)};
}

BruteForce truthOf(const Pasture& pasture)
{
    const Scene& scene = pasture.scene();
    const auto& design = scene.design<Design>();
    BruteForce truth{scene.world.width * 256, scene.world.height * 256,
                     static_cast<int>(design.leafM * 256), design.radius,
                     scene.player->positionAt(scene.tick)};
    for (AnimalIndex i = 0; i < pasture.animals().size(); ++i) {
        truth.animals.push_back(pasture.animals()[i].at);
    }
    return truth;
}

Command randomEdit(const Pasture& pasture, RandomStream& random)
{
    const auto& design = pasture.scene().design<Design>();
    const Tile tile{random.below(pasture.scene().world.width),
                    random.below(pasture.scene().world.height)};
    switch (random.below(8)) {
    case 0: return TeleportPlayer{tile};
    case 1: return SetPaging{.leafM = random.between(2, 40) / 2.0};
    case 2: return SetPaging{.radius = random.below(5)};
    case 3: return RemoveHerds{{design.herds->empty() ? tile : design.herds->front().at}};
    case 4: return PaintLand{Land::Water, {{tile.x, tile.y, 3, 3}}};
    case 5: return WalkPlayer{{tile}};
    default:
        return PlaceHerds{{{tile, design.catalogue[random.below(8)].name, random.between(1, 9)}}};
    }
}

} // namespace

class TestPaging : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void padsTheRootToThePowerOfTwo()
    {
        const PageGrid grid(10'000, 6'001, 10);
        QCOMPARE(grid.levels(), 10);
        QVERIFY(grid.edgesOf({{}, 10}) == Edges(0, 0, 10'240, 10'240));
        QVERIFY(grid.leaves() == TileRect(0, 0, 1000, 601));
        QVERIFY(grid.isOnMap({{999, 600}}));
        QVERIFY(!grid.isOnMap({{1000, 0}}));
        QCOMPARE(PageGrid(80, 80, 10).levels(), 3);
        QCOMPARE(PageGrid(81, 80, 10).levels(), 4);
        QCOMPARE(PageGrid(5, 5, 10).levels(), 0);
    }

    void turnsOverTheSpecifiedNumbersOfPages()
    {
        Pager pager({1000, 1000, 10}, 3);
        const auto moveTo = [&](SubtilePosition spot) {
            const Lookup lookup = pager.update(spot);
            return QStringLiteral("%1 %2 +%3 -%4")
                .arg(asQString(nameOf(lookup.foundBy)))
                .arg(pager.ring().area())
                .arg(lookup.ring.entered())
                .arg(lookup.ring.left());
        };
        QCOMPARE(moveTo({305, 305}), "descent 49 +49 -0");
        QCOMPARE(moveTo({309, 300}), "same 49 +0 -0");
        QCOMPARE(moveTo({310, 300}), "neighbour 49 +7 -7");
        QCOMPARE(moveTo({320, 299}), "neighbour 49 +13 -13");
        QCOMPARE(moveTo({420, 299}), "descent 49 +49 -49");
        QCOMPARE(moveTo({440, 299}), "descent 49 +14 -14");
        QCOMPARE(moveTo({0, 0}), "descent 16 +16 -49");
        QCOMPARE(moveTo({999, 999}), "descent 16 +16 -16");
    }

    void agreesWithBruteForceOnAnyPath()
    {
        for (std::uint64_t seed = 0; seed < 60; ++seed) {
            RandomStream random{seed};
            const int max = seed % 6 == 0 ? 1 << 28 : 400;
            BruteForce truth{random.between(1, max), random.between(1, max), random.between(1, 60),
                             random.below(5)};
            Pager pager({truth.width, truth.height, truth.leaf}, truth.radius);
            for (int i = random.below(150); i > 0; --i) {
                truth.animals.push_back({random.below(truth.width), random.below(truth.height)});
                pager.addAnimal(truth.animals.back());
            }
            pager.update(truth.player);
            for (int step = 0; step < 60; ++step) {
                for (const AnimalIndex animal : truth.awake()) {
                    const SubtilePosition to = movedAtRandom(truth.animals[animal], truth, random);
                    pager.moveAnimal(animal, std::exchange(truth.animals[animal], to), to);
                }
                const BruteForce before = truth;
                const Pager copy = pager;
                truth.player = movedAtRandom(truth.player, truth, random);
                const Lookup lookup = pager.update(truth.player);

                const int apart =
                    pagesApart(truth.cellOf(before.player), truth.cellOf(truth.player));
                const auto kept = std::ranges::count_if(
                    truth.activeCells(), [&](Tile cell) { return before.isActive(cell); });
                QCOMPARE(static_cast<int>(lookup.foundBy), std::min(apart, 2));
                QCOMPARE(lookup.ring.entered(), std::ssize(truth.activeCells()) - kept);
                QCOMPARE(lookup.ring.left(), std::ssize(before.activeCells()) - kept);
                QCOMPARE(ringFault(pager, truth) + treeFault(pager, truth), "");
                QCOMPARE(ringFault(copy, before) + treeFault(copy, before), "");
            }
        }
    }

    void agreesWithBruteForceUnderLiveEdits()
    {
        for (std::uint64_t seed = 0; seed < 8; ++seed) {
            RandomStream random{seed};
            Pasture pasture(70, 45, {TeleportPlayer{{0, 0}}});
            for (int step = 0; step < 120; ++step) {
                pasture.live(randomEdit(pasture, random));
                pasture.run(random.below(3) * Tick{40});
                const BruteForce truth = truthOf(pasture);
                const Pager& pager = pasture.system().pager();
                QCOMPARE(ringFault(pager, truth) + treeFault(pager, truth), "");
                QCOMPARE(pasture.animals().size(),
                         animalsIn(*pasture.scene().design<Design>().herds));
            }
            QVERIFY(pasture.count(events::migrate) > 0);
            // The 16 pages of the corner woke before the recorder listened.
            QCOMPARE(16 + pasture.count(events::pageIn) - pasture.count(events::pageOut),
                     pasture.system().pager().ring().area());

            Simulation replay(pasture.scenario);
            replay.runTo(pasture.simulation.tick());
            QCOMPARE(replay.hash(), pasture.simulation.hash());
        }
    }

    void neverChangesASleepingAnimal()
    {
        Pasture pasture(
            80, 80,
            {SetPaging{6, 1},
             PlaceHerds{{{{20, 20}, "sheep", 9}, {{27, 24}, "wolf", 3}, {{40, 40}, "deer", 6}}},
             TeleportPlayer{{10, 10}}, WalkPlayer{{{45, 45}, {30, 15}}, true}});
        int changes = 0;
        for (int tick = 0; tick < 6000; ++tick) {
            const Population before = pasture.animals();
            pasture.run(1);
            const BruteForce truth = truthOf(pasture);
            for (AnimalIndex i = 0; i < before.size(); ++i) {
                const bool changed = before[i] != pasture.animals()[i];
                QCOMPARE(changed, truth.isActive(truth.cellOf(before[i].at)));
                changes += changed ? 1 : 0;
            }
        }
        QVERIFY(changes > 1000);
    }

    void keepsAnimalsThroughLiveEdits()
    {
        Pasture pasture(64, 64, {PlaceHerds{{{{30, 30}, "sheep", 5}}}, TeleportPlayer{{20, 20}}});
        pasture.run(600);
        const EntityId third{&animalKind, {30, 30, 2}};
        const auto state = [&] {
            return toValue(pasture.animals()[pasture.animals().find(third)]);
        };
        const Value before = state();
        pasture.live(SetPaging{4, 7});
        pasture.live(PlaceHerds{{{{5, 5}, "fox", 2}, {{30, 30}, "sheep", 3}}});
        QVERIFY(state() == before);
        QCOMPARE(pasture.animals().size(), 5);
        QCOMPARE(pasture.animals().find({&animalKind, {30, 30, 3}}), none);
    }

    void leavesNoPagesBehindOnTheLargestMap()
    {
        constexpr int size = 1 << 28;
        Pager pager({size, size, 2560}, 3);
        for (int x = size - 1; x > size - 10'000 * 2560; x -= 2560) {
            pager.update({x, x});
            // The ring lies in at most 7 x 7, 4 x 4, 3 x 3, then 2 x 2 pages of each level.
            QVERIFY(pager.storedPages() <= 49 + 16 + 9 + 4 * 15);
        }
    }

    void sleepsForEverWithoutAPlayer()
    {
        Pasture pasture(64, 64, {PlaceHerds{{{{30, 30}, "sheep", 5}}}});
        QCOMPARE(pasture.simulation.nextDue(), never);
        QVERIFY(pasture.system().awake().empty());
        pasture.live(SetPaging{.leafM = 8});
        pasture.live(TeleportPlayer{{30, 20}});
        QCOMPARE(pasture.simulation.nextDue(), 1);
        QCOMPARE(pasture.system().awake().size(), 5);
    }

    void warnsOfThrashingOnlyWhenThePlayerPaces()
    {
        Pasture pacing(64, 64, {TeleportPlayer{{28, 25}}, WalkPlayer{{{31, 25}}, true}});
        pacing.run(600);
        QCOMPARE(pacing.count(events::thrashing), 1);
        QVERIFY(pacing.system().isThrashing(600));
        pacing.live(WalkPlayer{});
        pacing.run(601);
        QVERIFY(!pacing.system().isThrashing(1201));

        Pasture walking(64, 64, {TeleportPlayer{{2, 25}}, WalkPlayer{{{61, 25}}, true}});
        walking.run(6000);
        QCOMPARE(walking.count(events::thrashing), 0);
    }
};

ROAM_TEST(TestPaging)
#include "test_paging.moc"
