// One paging update is: follow the player, keep the 7 x 7 ring, and read each awake animal's place.
// The R-tree is asked for the same square, and reads the same places.

#define BOOST_ALLOW_DEPRECATED_HEADERS

#include "core/engine/simulation.h"
#include "core/fauna/commands.h"
#include "core/fauna/fauna_system.h"
#include "core/formats/open.h"
#include "core/sim/player_commands.h"
#include "tests/bench/measure.h"

#include <boost/geometry/algorithms/covered_by.hpp>
#include <boost/geometry/geometries/box.hpp>
#include <boost/geometry/geometries/point.hpp>
#include <boost/geometry/index/rtree.hpp>
#include <boost/geometry/strategies/strategies.hpp>
#include <boost/iterator/function_output_iterator.hpp>
#include <malloc.h>

using namespace roam;
using namespace roam::bench;
using namespace roam::fauna;

namespace {

namespace geometry = boost::geometry;
using TreePoint = geometry::model::point<int, 2, geometry::cs::cartesian>;
using RTree = geometry::index::rtree<TreePoint, geometry::index::rstar<16>>;

constexpr int runs = 9;
constexpr double mebibyte = 1 << 20;

double heapMib()
{
    const auto heap = mallinfo2();
    return static_cast<double>(heap.uordblks + heap.hblkhd) / mebibyte;
}

/// One animal to each 100 square metres, each a herd of its own: the costliest way to hold them.
Scenario pasture(int sizeM)
{
    Scenario scenario = newTileWorld(sizeM, sizeM, {"fauna"}).value();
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

/// A walk that bounces off the map's edges, `stride` spots at a time.
std::vector<Spot> walk(int sizeM, int stride, int steps)
{
    const std::int64_t span = sizeM * Spot::perTile - 1;
    const auto bounce = [&](std::int64_t way) {
        return static_cast<int>(std::abs(way % (2 * span) - span));
    };
    std::vector<Spot> path;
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

Timing timeUpdates(const std::vector<Spot>& path, auto&& update)
{
    std::int64_t checksum = 0;
    const double seconds = medianSecondsOf(runs, [&] {
        for (const Spot player : path) {
            checksum += update(player);
        }
    });
    return {seconds * 1e6 / static_cast<double>(path.size()), checksum};
}

Timing timePager(const FaunaSystem& system, const std::vector<Spot>& path)
{
    Pager pager = system.pager();
    return timeUpdates(path, [&](Spot player) {
        std::int64_t sum = 0;
        pager.update(player);
        for (const AnimalIndex animal : pager.awake()) {
            sum += system.population()[animal].at.x;
        }
        return sum;
    });
}

Timing timeRTree(const FaunaSystem& system, const std::vector<Spot>& path)
{
    std::vector<TreePoint> places;
    places.reserve(system.population().size());
    for (AnimalIndex i = 0; i < system.population().size(); ++i) {
        places.emplace_back(system.population()[i].at.x, system.population()[i].at.y);
    }
    const RTree tree(places);
    const PageGrid& grid = system.pager().grid();
    return timeUpdates(path, [&](Spot player) {
        const TileRect ring = TileRect::of(grid.cellOf(player)).grown(system.pager().radius());
        const int leaf = grid.leafSize();
        const geometry::model::box<TreePoint> square{
            {ring.x * leaf, ring.y * leaf}, {ring.endX() * leaf - 1, ring.endY() * leaf - 1}};
        std::int64_t sum = 0;
        tree.query(geometry::index::intersects(square),
                   boost::make_function_output_iterator(
                       [&](const TreePoint& place) { sum += place.get<0>(); }));
        return sum;
    });
}

const FaunaSystem& faunaOf(const Simulation& simulation)
{
    return static_cast<const FaunaSystem&>(*simulation.system("fauna"));
}

/// False if the R-tree found other animals than the pager did.
bool compare(std::string_view pace, const Simulation& few, const Simulation& many, int stride,
             int steps, bool hasTargets)
{
    const std::vector<Spot> path = walk(many.scene().world.width, stride, steps);
    const Timing small = timePager(faunaOf(few), walk(few.scene().world.width, stride, steps));
    const Timing large = timePager(faunaOf(many), path);
    const Timing boost = timeRTree(faunaOf(many), path);
    report(fmt::format("{}: update, 10,000 animals on 1 km", pace), small.microseconds, "us");
    report(fmt::format("{}: update, 1,000,000 animals on 10 km", pace), large.microseconds, "us");
    report(fmt::format("{}: Boost R-tree query, 1,000,000", pace), boost.microseconds, "us");
    if (hasTargets) {
        report(fmt::format("{}: 1,000,000 against 10,000", pace),
               large.microseconds / small.microseconds, "times", Goal::AtMost, 1.5);
        report(fmt::format("{}: against the R-tree", pace), large.microseconds / boost.microseconds,
               "times", Goal::AtMost, 1);
    }
    return large.checksum == boost.checksum;
}

} // namespace

int main()
{
    const Simulation few(pasture(1000));
    const double heapBefore = heapMib();
    const Scenario scenario = pasture(10'000);
    const double heapOfDesign = heapMib() - heapBefore;
    std::optional<Simulation> many;
    report("Start with 1,000,000 animals", secondsOf([&] { many.emplace(scenario); }), "s");
    report("Their state and pages", heapMib() - heapBefore - heapOfDesign, "MiB", Goal::AtMost,
           150);
    report("The document's 1,000,000 herds of one", heapOfDesign, "MiB");

    const int leaf = faunaOf(*many).pager().grid().leafSize();
    const bool agree = compare("Walking", few, *many, Player().speed, 100'000, true) &&
                       compare("A new page at every update", few, *many, leaf, 5000, false);

    constexpr int pictures = 1000;
    const double seconds = secondsOf([&] {
        for (int i = 0; i < pictures; ++i) {
            const Simulation picture = *many;
            many->runTo(many->tick() + 1);
        }
    });
    report("A snapshot and a whole tick, 1,000,000 animals", seconds * 1e6 / pictures, "us");
    if (!agree) {
        fmt::print(stderr, "The pager and the R-tree found different animals\n");
    }
    return agree ? 0 : 1;
}
