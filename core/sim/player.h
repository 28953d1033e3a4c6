#pragma once

#include "core/base/message.h"
#include "core/base/time.h"
#include "core/sim/entity.h"

#include <vector>

namespace roam {

inline constexpr EntityKind playerKind{"", translatable("player"), 0};

/// An exact position in the tile world, in 256ths of a tile.
struct SubtilePosition {
    static constexpr int perTile = 256;

    int x = 0;
    int y = 0;

    static constexpr SubtilePosition centreOf(Tile tile)
    {
        return {tile.x * perTile + perTile / 2, tile.y * perTile + perTile / 2};
    }
    constexpr Tile tile() const { return {floorDiv(x, +perTile), floorDiv(y, +perTile)}; }
    constexpr Point point() const { return {1.0 * x / perTile, 1.0 * y / perTile}; }
    bool operator==(const SubtilePosition&) const = default;

    static constexpr bool compact = true;
    static void fields(auto& self, auto& visit)
    {
        visit({"x"}, self.x);
        visit({"y"}, self.y);
    }
};

/// The player's position at any tick is computed from a route and a start time, and is not stepped.
/// Every module can then ask for it without waiting for another, and a player who stands still
/// costs nothing. Only commands change the route.
struct Player {
    static constexpr int fastest = 4096;

    /// Never empty. The player walks straight from each position to the next.
    std::vector<SubtilePosition> route{SubtilePosition{}};
    Tick since = 0;     ///< When they were at the route's start.
    int speed = 12;     ///< In 256ths of a tile each tick.
    bool loops = false; ///< Start again at the end; the route is then closed.

    SubtilePosition positionAt(Tick tick) const;
    /// Where they face, as a vector in map units.
    Point facingAt(Tick tick) const;
    bool isMovingAt(Tick tick) const;
    /// The position at `tick`, then the route's positions that are still ahead on this lap.
    std::vector<SubtilePosition> routeFrom(Tick tick) const;

    bool operator==(const Player&) const = default;

    static void fields(auto& self, auto& visit)
    {
        visit({"since", "ticks"}, self.since);
        visit({"speed", "1/256 tile a tick"}, self.speed);
        visit({"loops"}, self.loops);
        visit({"route", "1/256 tile"}, self.route);
    }
};

} // namespace roam
