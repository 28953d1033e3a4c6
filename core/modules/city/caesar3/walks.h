#pragma once

/// \file
/// The four walks of a building, which are all that its walkers ever do.

#include "core/modules/city/caesar3/walker.h"

namespace roam::caesar3 {

/// The tiles that one walker is on, from tick to tick.
struct Trail {
    struct Stop {
        Tile tile;
        int tick = 0; ///< After this tick it was on the tile.

        bool operator==(const Stop&) const = default;
    };

    std::vector<Stop> stops; ///< The first is where it started.

    /// Adds a stop if the walker has moved.
    void follow(const Walker& walker, int tick)
    {
        if (walker.at != stops.back().tile) {
            stops.push_back({walker.at, tick});
        }
    }

    bool operator==(const Trail&) const = default;
};

/// The walk of a walker that is sent on tick 1.
struct Walk {
    Direction aim = 0;
    Trail trail;
    int endTick = 0;
    /// The last stop before it turned back, if it did.
    std::optional<std::size_t> turnStop;
    bool isLost = false;
    /// The tiles from which it served, with the tick.
    std::vector<Trail::Stop> visits;

    bool operator==(const Walk&) const = default;
};

/// One for each aim. A building takes them in turn.
using FourWalks = std::array<Walk, sides.size()>;

/// What a site's walks are made by: its own walker if that roams, or else its labour seeker. Null
/// if it sends neither. Staffing is not considered.
const WalkerTraits* roamerOf(const Town& town, const Site& site);

/// `site` has a door, and need not be one of the town's. A market counts as stocked.
FourWalks walksOf(const Town& town, const Site& site, const WalkerTraits& type);

/// From where a walker that roams or returns is now, until it is home.
Walk restOfWalk(const Town& town, const Walker& walker);

/// The houses with residents that any of them serves, by their indices in the design, sorted.
std::vector<int> housesPassedBy(const Town& town, std::span<const Walk> walks);

} // namespace roam::caesar3
