#pragma once

/// \file
/// Which way a patrol goes on from a tile centre.

#include "core/base/random.h"
#include "core/modules/city/model/roads.h"
#include "core/modules/city/zeus/city_names.h"

namespace roam::zeus {

inline constexpr int freshMark = 3;
inline constexpr int cyclesPerMarkFall = 8;
inline constexpr int fullCountdown = 5;

/// What a walker remembers from one choice to the next.
struct TurnState {
    RandomStream random;
    bool clockwise = false;
    std::uint8_t countdown = 0;
};

/// What a walker sees from a tile centre.
struct Crossing {
    Ways open;
    std::array<std::uint8_t, 4> marks{}; ///< Of the neighbours, on the walker's channel.
    bool leaving = false;                ///< It has just come out, and has no heading yet.
    Heading heading = 0;
    Heading tried = 0; ///< The junction's suggestion: see triedHeading().
};

enum class WayRule : std::uint8_t {
    NoWay,
    FirstChoice,
    OnlyWay,
    KeptHeading,
    Turned,
    TookTried,
    TurnedFromTried,
    CountdownRanOut
};

struct WayChoice {
    WayRule rule = WayRule::NoWay;
    Heading heading = 0;
};

/// The game numbers the four headings 0, 2, 4 and 6.
constexpr Heading triedHeading(std::uint8_t tileByte, int centresReached)
{
    return static_cast<Heading>(((tileByte + centresReached) & 6) / 2);
}

/// Whether marks and chance decide the way. Elsewhere the road alone does: see forcedWay().
constexpr bool isJunction(Ways open, bool leaving)
{
    return open.count() >= (leaving ? 2 : 3);
}

/// The way on where there are one or two open sides: backwards only from a dead end.
constexpr Heading forcedWay(Ways open, Heading heading)
{
    return (open.count() == 1 ? open : open.without(reverseOf(heading))).first();
}

/// Every way that chooseWay() could give, for any marks and any random numbers.
constexpr Ways possibleWays(Ways open, Heading heading, bool leaving)
{
    return open.count() == 0 || isJunction(open, leaving) ? open
                                                          : Ways::only(forcedWay(open, heading));
}

/// The open ways that are still in the running: at a junction, those with the lowest mark.
Ways waysLeft(const Crossing& crossing);

WayChoice chooseWay(const Crossing& crossing, TurnState& turnState);

} // namespace roam::zeus
