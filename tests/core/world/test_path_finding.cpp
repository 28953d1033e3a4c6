#include "core/base/random.h"
#include "core/world/path_finding.h"
#include "tests/support/test.h"

#include <deque>
#include <map>

using namespace roam;

namespace {

using StepCost = decltype(PathRules::stepCost);

/// A square far from the origin, about a third of it barred, with costs from 1 to `dearest`.
constexpr TileRect maze{700'000, 700'000, 18, 18};

StepCost mazeCosts(std::uint64_t seed, int dearest)
{
    return [=](Tile tile) {
        const std::uint64_t lot = noise(seed, tile.x, tile.y);
        const bool open = maze.contains(tile) && lot % 3 != 0;
        return open ? std::optional(1 + static_cast<int>(lot / 3 % dearest)) : std::nullopt;
    };
}

/// Breadth-first search, which goes on from a tile again whenever it finds a cheaper way to it.
std::optional<int> minCost(Tile from, Tile to, const PathRules& rules)
{
    using Arrival = std::pair<Tile, Tile>; // A tile, and the step onto it.
    std::map<Arrival, int> costs{{{from, {}}, 0}};
    std::optional<int> min;
    for (std::deque<Arrival> open{{from, {}}}; !open.empty(); open.pop_front()) {
        const auto [tile, lastStep] = open.front();
        const int cost = costs.at(open.front());
        if (tile == to) {
            min = std::min(cost, min.value_or(cost));
        }
        for (const Tile step : edgeSteps) {
            const Arrival next{tile + step, step};
            const int turn = lastStep != Tile() && lastStep != step ? rules.turnCost : 0;
            const std::optional<int> price = rules.stepCost(next.first);
            if (price && (!costs.contains(next) || cost + turn + *price < costs[next])) {
                costs[next] = cost + turn + *price;
                open.push_back(next);
            }
        }
    }
    return min;
}

/// Nothing for an empty path, and -1 for one that jumps or crosses what is barred.
std::optional<int> costOf(const std::vector<Tile>& path, const PathRules& rules)
{
    int cost = 0;
    for (std::size_t i = 1; i < path.size(); ++i) {
        const Tile step = path[i] - path[i - 1];
        if (std::abs(step.x) + std::abs(step.y) != 1 || !rules.stepCost(path[i])) {
            return -1;
        }
        const bool turns = i > 1 && step != path[i - 1] - path[i - 2];
        cost += *rules.stepCost(path[i]) + (turns ? rules.turnCost : 0);
    }
    return path.empty() ? std::nullopt : std::optional(cost);
}

} // namespace

class TestPathFinding : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void isAsCheapAsBreadthFirstSearch()
    {
        int found = 0;
        for (int seed = 0; seed < 400; ++seed) {
            RandomStream random{noise(seed)};
            const PathRules rules{.stepCost = mazeCosts(seed, seed % 2 == 0 ? 1 : 5),
                                  .turnCost = seed % 4 < 2 ? 0 : 3};
            const Tile from = maze.corner() + Tile{random.below(9), random.below(18)};
            const Tile to = maze.corner() + Tile{9 + random.below(9), random.below(18)};
            const std::vector<Tile> path = findPath(from, to, rules);
            QCOMPARE(costOf(path, rules), minCost(from, to, rules));
            QVERIFY(path.empty() || (path.front() == from && path.back() == to));
            found += path.empty() ? 0 : 1;
        }
        QVERIFY(found > 100 && found < 350);
    }

    void staysPutWhenAlreadyThere()
    {
        const PathRules open{[](Tile) { return 1; }};
        QVERIFY(findPath({4, 4}, {4, 4}, open) == std::vector<Tile>({{4, 4}}));
    }

    void givesUpAtItsWorkLimit()
    {
        int asked = 0;
        const PathRules walledGoal{.stepCost =
                                       [&](Tile tile) {
                                           ++asked;
                                           const bool wall =
                                               std::abs(tile.x) + std::abs(tile.y) == 1;
                                           return wall ? std::nullopt : std::optional(1);
                                       },
                                   .workLimit = 1000};
        QVERIFY(findPath({20, 20}, {0, 0}, walledGoal).empty());
        QVERIFY(asked < 1100);
    }
};

ROAM_TEST(TestPathFinding)
#include "test_path_finding.moc"
