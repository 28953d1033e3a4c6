#include "core/modules/city/caesar3/way_choice.h"

#include <bit>

namespace roam::caesar3 {
namespace {

/// A bit for each direction.
using Directions = std::uint8_t;

constexpr Directions alongY = 0b0001'0001;
constexpr Directions alongX = 0b0100'0100;
constexpr Direction noDirection = -1;

bool holds(Directions set, Direction direction)
{
    return (set >> direction & 1) != 0;
}

Directions neighboursWith(const Ground& ground, Tile tile, Direction first, unsigned flags)
{
    Directions found = 0;
    for (Direction way = first; way < directionCount; way += 2) {
        found |= ground.has(tile + steps[way], flags) ? 1 << way : 0;
    }
    return found;
}

int longestRun(Directions open)
{
    int length = 0;
    for (; open != 0 && length < directionCount; ++length) {
        open &= std::rotl(open, 1);
    }
    return length;
}

/// On a wide road, closes the sides of one axis. `open` has the corners too.
bool keepToOneAxis(Direction back, Directions& open)
{
    const int openSides = std::popcount<Directions>(open & (alongX | alongY));
    if (longestRun(open) < (openSides == 3 ? 5 : directionCount)) {
        return false;
    }
    const Directions wanted = back == 0 || back == 4 ? alongY : alongX;
    const Directions other = wanted == alongY ? alongX : alongY;
    open &= ~((open & wanted) == wanted ? other : wanted);
    return true;
}

/// Faces the road that is nearest to the bearing of the goal.
void takeBearings(const Ground& ground, Motion& walker)
{
    constexpr int fullPatience = 5;
    const Directions roads = neighboursWith(ground, walker.at, 0, terrain::Road);
    const Direction toGoal = bearing(walker.at, walker.goal);
    walker.patience = fullPatience;
    for (int turn = 0; turn <= directionCount / 2; ++turn) {
        for (const int sign : {1, -1}) {
            if (holds(roads, turned(toGoal, sign * turn))) {
                walker.heading = turned(toGoal, sign * turn);
                walker.hand = static_cast<std::int8_t>(2 * sign);
                return;
            }
        }
    }
    walker.heading = 0;
    walker.hand = 2;
}

/// An odd heading stays odd until it wraps, as in the game.
void sweep(Directions open, Direction back, Motion& walker)
{
    constexpr int maxTurns = 5;
    for (int turn = 0; turn < maxTurns && (!holds(open, walker.heading) || walker.heading == back);
         ++turn) {
        const int next = walker.heading + walker.hand;
        const Direction wrapped = next > 6 ? 0 : 6;
        walker.heading = next > 6 || next < 0 ? wrapped : next;
    }
}

} // namespace

WayChoice chooseWay(const Ground& ground, Motion& walker)
{
    using Rule = WayChoice::Rule;
    const Direction back = opposite(walker.lastHeading);
    Directions open = neighboursWith(ground, walker.at, 0, terrain::Roamable);
    const int openSides = std::popcount(open);
    WayChoice choice{.at = walker.at, .count = walker.count};
    if (openSides == 0) {
        choice.rule = Rule::NoWay;
        return choice;
    }
    if (openSides > 2) {
        open |= neighboursWith(ground, walker.at, 1, terrain::Road | terrain::Ramp);
        choice.isWideRoad = keepToOneAxis(back, open);
    }
    if (openSides == 1) {
        choice.rule = Rule::DeadEnd;
        walker.heading = std::countr_zero(open);
    } else if (openSides == 2 || choice.isWideRoad) {
        choice.rule = Rule::Street;
        choice.tried = walker.heading;
        choice.tookBearings = walker.patience == -1;
    } else {
        choice.rule = Rule::Junction;
        walker.heading = (walker.count + ground.randomAt(walker.at)) & 6;
        choice.tried = walker.heading;
        choice.wasTriedBack = walker.heading == back;
        if (!holds(open, walker.heading) || choice.wasTriedBack) {
            choice.tookBearings = --walker.patience <= 0;
        }
    }
    if (choice.tookBearings) {
        takeBearings(ground, walker);
    }
    if (openSides > 1) {
        sweep(open, choice.tookBearings ? noDirection : back, walker);
    }
    choice.taken = walker.heading;
    return choice;
}

} // namespace roam::caesar3
