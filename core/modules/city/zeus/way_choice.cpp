#include "core/modules/city/zeus/way_choice.h"

namespace roam::zeus {
namespace {

/// Takes any of `ways` at random, and draws a new direction of turning.
Heading startAfresh(Ways ways, TurnState& turnState)
{
    for (int skipped = turnState.random.below(ways.count()); skipped > 0; --skipped) {
        ways = ways.without(ways.first());
    }
    turnState.clockwise = turnState.random.below(2) == 0;
    turnState.countdown = fullCountdown;
    return ways.first();
}

Heading turnUntilOpen(Heading heading, Ways ways, const TurnState& turnState)
{
    while (!ways.has(heading)) {
        heading = (heading + (turnState.clockwise ? 1 : 3)) % 4;
    }
    return heading;
}

} // namespace

Ways waysLeft(const Crossing& crossing)
{
    if (!isJunction(crossing.open, crossing.leaving)) {
        return crossing.open;
    }
    Ways left;
    int lowest = freshMark;
    for (const Heading heading : headings) {
        if (crossing.open.has(heading) && crossing.marks[heading] <= lowest) {
            left = crossing.marks[heading] < lowest ? Ways() : left;
            lowest = crossing.marks[heading];
            left.add(heading);
        }
    }
    return left;
}

WayChoice chooseWay(const Crossing& crossing, TurnState& turnState)
{
    const Ways left = waysLeft(crossing);
    if (left.count() == 0) {
        return {WayRule::NoWay, crossing.heading};
    }
    if (crossing.leaving) {
        return {WayRule::FirstChoice, startAfresh(left, turnState)};
    }
    if (left.count() == 1) {
        return {WayRule::OnlyWay, left.first()};
    }
    const Ways onward = left.without(reverseOf(crossing.heading));
    if (left.count() == 2) {
        return {onward.has(crossing.heading) ? WayRule::KeptHeading : WayRule::Turned,
                turnUntilOpen(crossing.heading, onward, turnState)};
    }
    if (onward.has(crossing.tried)) {
        return {WayRule::TookTried, crossing.tried};
    }
    if (--turnState.countdown == 0) {
        return {WayRule::CountdownRanOut, startAfresh(left, turnState)};
    }
    return {WayRule::TurnedFromTried, turnUntilOpen(crossing.tried, onward, turnState)};
}

} // namespace roam::zeus
