// One paging update is: follow the player, keep the 7 x 7 ring, and read each awake animal's place.
// The R-tree is asked for the same square whenever that moves, and reads the same places.

#define BOOST_ALLOW_DEPRECATED_HEADERS

#include "core/base/random.h"
#include "core/document/open.h"
#include "core/engine/new_map.h"
#include "core/engine/simulation.h"
#include "core/modules/fauna/commands.h"
#include "core/modules/fauna/pager.h"
#include "core/registry/built_in_registry.h"
#include "core/sim/player_commands.h"
#include "tests/bench/measure.h"

#include <boost/geometry/algorithms/covered_by.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>

using namespace roam;
using namespace roam::bench;
using namespace roam::fauna;

namespace {

namespace geometry = boost::geometry;
using TreePoint = geometry::model::point<int, 2, geometry::cs::cartesian>;
using RTree = geometry::index::rtree<TreePoint, geometry::index::rstar<16>>;

constexpr int runs = 9;
constexpr int leaf = 10 * SubtilePosition::perTile;
constexpr int radius = 3;

/// One animal to each 100 square metres, each a herd of its own: the costliest way to hold them.
Scenario herdsOfOne(int sizeM)
{
    Scenario scenario = newTileWorld(builtInRegistry(), sizeM, sizeM, {"fauna"}).value();
    RandomStream random{1};
    PlaceHerds place;
    int wanted = sizeM * sizeM / 100;
    int left = sizeM * sizeM;
    for (const Tile tile : scenario.scene.world.bounds()) {
        if (random.below(left--) < wanted) {
            place.herds.push_back({tile, "sheep", 1});
            --wanted;
        }
    }
    Command(std::move(place)).applyTo(scenario.scene);
    Command(TeleportPlayer{{sizeM / 2, sizeM / 2}}).applyTo(scenario.scene);
    return scenario;
}

/// A walk that bounces off the map's edges, in steps of `stride` 256ths of a tile.
std::vector<SubtilePosition> walk(int sizeM, int stride, int steps)
{
    const std::int64_t span = sizeM * SubtilePosition::perTile - 1;
    const auto bounce = [&](std::int64_t way) {
        return static_cast<int>(std::abs(way % (2 * span) - span));
    };
    std::vector<SubtilePosition> path;
    path.reserve(steps);
    for (std::int64_t i = 0; i < steps; ++i) {
        path.push_back({bounce(span / 2 + i * stride), bounce(span / 2 + i * stride * 7 / 19)});
    }
    return path;
}

struct Timing {
    double microseconds = 0;
    std::int64_t checksum = 0;
};

Timing timeUpdates(const std::vector<SubtilePosition>& path, auto&& update)
{
    std::int64_t checksum = 0;
    const double seconds = medianSecondsOf(runs, [&] {
        for (const SubtilePosition player : path) {
            checksum += update(player);
        }
    });
    return {seconds * 1e6 / static_cast<double>(path.size()), checksum};
}

/// Animals that stand still, one to each 100 square metres.
struct Pasture {
    explicit Pasture(int metres)
        : sizeM(metres),
          pager({metres * SubtilePosition::perTile, metres * SubtilePosition::perTile, leaf},
                radius)
    {
        RandomStream random{1};
        for (int i = 0; i < metres * metres / 100; ++i) {
            places.push_back({random.below(metres * SubtilePosition::perTile),
                              random.below(metres * SubtilePosition::perTile)});
        }
        // As a document lists them.
        std::ranges::sort(places, {},
                          [](SubtilePosition place) { return std::pair(place.y, place.x); });
        for (const SubtilePosition place : places) {
            pager.addAnimal(place);
        }
    }

    Edges squareRound(SubtilePosition player) const
    {
        const TileRect ring = TileRect::of(pager.grid().cellOf(player)).grown(radius);
        return {ring.x * leaf, ring.y * leaf, ring.endX() * leaf, ring.endY() * leaf};
    }

    int sizeM;
    Pager pager;
    std::vector<SubtilePosition> places;
};

Timing timePager(const Pasture& pasture, const std::vector<SubtilePosition>& path)
{
    Pager pager = pasture.pager;
    return timeUpdates(path, [&](SubtilePosition player) {
        std::int64_t sum = 0;
        pager.update(player);
        for (const AnimalIndex animal : pager.awake()) {
            sum += pasture.places[animal].x;
        }
        return sum;
    });
}

Timing timeRTree(const Pasture& pasture, const std::vector<SubtilePosition>& path)
{
    std::vector<TreePoint> places;
    places.reserve(pasture.places.size());
    for (const SubtilePosition place : pasture.places) {
        places.emplace_back(place.x, place.y);
    }
    const RTree tree(places);
    Edges edges;
    std::vector<TreePoint> awake;
    return timeUpdates(path, [&](SubtilePosition player) {
        if (const Edges now = pasture.squareRound(player); now != edges) {
            edges = now;
            const geometry::model::box<TreePoint> square{{edges.left, edges.top},
                                                         {edges.right - 1, edges.bottom - 1}};
            awake.clear();
            tree.query(geometry::index::intersects(square), std::back_inserter(awake));
        }
        std::int64_t sum = 0;
        for (const TreePoint& place : awake) {
            sum += place.get<0>();
        }
        return sum;
    });
}

Timing timeFullScan(const Pasture& pasture, const std::vector<SubtilePosition>& path)
{
    return timeUpdates(path, [&](SubtilePosition player) {
        const Edges square = pasture.squareRound(player);
        std::int64_t sum = 0;
        for (const SubtilePosition place : pasture.places) {
            sum += square.contains(place) ? place.x : 0;
        }
        return sum;
    });
}

/// False if the R-tree found other animals than the pager did.
bool compare(std::string_view pace, const Pasture& few, const Pasture& many, int stride, int steps)
{
    const std::vector<SubtilePosition> path = walk(many.sizeM, stride, steps);
    const Timing small = timePager(few, walk(few.sizeM, stride, steps));
    const Timing large = timePager(many, path);
    const Timing boost = timeRTree(many, path);
    report(fmt::format("{}: an update", pace), large.microseconds, "us");
    report("  the same among 10,000 animals", small.microseconds, "us");
    report("  Boost's R-tree", boost.microseconds, "us");
    report("  against 10,000 animals", large.microseconds / small.microseconds, "times",
           Goal::AtMost, 1.5);
    report("  against the R-tree", large.microseconds / boost.microseconds, "times", Goal::AtMost,
           1);
    return large.checksum == boost.checksum;
}

void timeDocument()
{
    heading("A document with 1,000,000 herds of one");
    const double heapBefore = heapMib();
    const Scenario scenario = herdsOfOne(10'000);
    const double heapOfDesign = heapMib() - heapBefore;
    std::optional<Simulation> simulation;
    report("Start", secondsOf([&] { simulation.emplace(scenario); }), "s");
    report("The animals and their pages", heapMib() - heapBefore - heapOfDesign, "MiB",
           Goal::AtMost, 150);
    report("The document's list of them", heapOfDesign, "MiB");

    constexpr int pictures = 1000;
    const double seconds = secondsOf([&] {
        for (int i = 0; i < pictures; ++i) {
            const Simulation picture = *simulation;
            simulation->runTo(simulation->tick() + 1);
        }
    });
    report("A snapshot and a whole tick", seconds * 1e6 / pictures, "us");
}

} // namespace

int main()
{
    timeDocument();
    const Pasture few(1000);
    for (const int sizeM : {10'000, 31'623}) {
        const Pasture many(sizeM);
        heading(fmt::format("{} animals on {} m", many.places.size(), sizeM));
        const std::vector<SubtilePosition> fewSteps = walk(sizeM, leaf, 3);
        const Timing scan = timeFullScan(many, fewSteps);
        report("A full scan", scan.microseconds, "us");
        if (scan.checksum != timePager(many, fewSteps).checksum ||
            !compare("Walking", few, many, Player().speed, 100'000) ||
            !compare("A new page at every update", few, many, leaf, 5000)) {
            fmt::print(stderr, "The pager and a baseline found different animals\n");
            return 1;
        }
    }
}
