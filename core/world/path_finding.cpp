#include "core/world/path_finding.h"

#include <queue>

#include <cstdint>
#include <unordered_set>

namespace roam {
namespace {

struct Step {
    Tile tile;
    int direction; ///< Index into edgeSteps; -1 at the start.
    int cost;
    int previous; ///< Index of the step before; -1 at the start.
};

struct Candidate {
    int estimate;
    int remaining; ///< Breaks ties towards the goal, so that less open ground is searched.
    int step;

    auto operator<=>(const Candidate&) const = default;
};

std::uint64_t keyOf(Tile tile, int direction)
{
    return static_cast<std::uint64_t>(tile.y) << 34 ^
           static_cast<std::uint64_t>(tile.x + (1 << 29)) << 2 ^
           static_cast<std::uint64_t>(direction & 3);
}

std::vector<Tile> pathTo(const std::vector<Step>& steps, int last)
{
    std::vector<Tile> path;
    for (int i = last; i >= 0; i = steps[i].previous) {
        path.push_back(steps[i].tile);
    }
    std::ranges::reverse(path);
    return path;
}

} // namespace

std::vector<Tile> findPath(Tile from, Tile to, const PathRules& rules)
{
    if (!rules.stepCost(to)) {
        return {};
    }
    std::vector<Step> steps{{from, -1, 0, -1}};
    std::priority_queue<Candidate, std::vector<Candidate>, std::greater<>> open;
    open.push({0, 0, 0});
    std::unordered_set<std::uint64_t> closed;

    while (!open.empty() && std::ssize(steps) < rules.workLimit) {
        const int index = open.top().step;
        open.pop();
        const Step step = steps[index];
        if (step.tile == to) {
            return pathTo(steps, index);
        }
        // The direction of arrival is part of the state only where turning costs something.
        if (!closed.insert(keyOf(step.tile, rules.turnCost > 0 ? step.direction : 0)).second) {
            continue;
        }
        for (int direction = 0; direction < std::ssize(edgeSteps); ++direction) {
            const Tile next = step.tile + edgeSteps[direction];
            const std::optional<int> stepCost = rules.stepCost(next);
            if (!stepCost) {
                continue;
            }
            const bool turns = step.direction >= 0 && step.direction != direction;
            const int cost = step.cost + *stepCost + (turns ? rules.turnCost : 0);
            const int remaining =
                (std::abs(to.x - next.x) + std::abs(to.y - next.y)) * rules.minStepCost;
            open.push({cost + remaining, remaining, static_cast<int>(steps.size())});
            steps.push_back({next, direction, cost, index});
        }
    }
    return {};
}

} // namespace roam
