#pragma once

/// \file
/// The map holds an avenue as plain road with a strip beside it. This finds which road that is.

#include "core/world/world.h"

namespace roam::zeus {

/// A tile of an avenue or a boulevard.
struct AvenueTile {
    Tile at;
    std::uint32_t strip = structure::avenueStrip; ///< Tells an avenue from a boulevard.
    bool isMiddle = false; ///< It is the road tile of a section, by which an avenue is paid for.

    bool operator==(const AvenueTile&) const = default;
};

/// The strips, their road tiles and the roads that cross them, row by row. Given an area, the list
/// has all those in it, and some near it.
std::vector<AvenueTile> avenueTilesOf(const World& world, const std::optional<TileRect>& area);

} // namespace roam::zeus
