#pragma once

#include "core/sim/module.h"

namespace roam {

/// What a picture sheet shows of a rectangle of a city. Positions are from its north corner.
struct Sheet {
    /// The longest side of a sheet or a block, in tiles.
    static constexpr int maxTilesAcross = 256;

    enum class View { Top, Isometric };

    struct Footprint {
        TileRect tiles;
        TileRect road;  ///< The part that is road; empty for most.
        TileRect water; ///< The part that stands in the water; empty for most.
    };

    /// The buildings of one type, or the houses of one level.
    struct Kind {
        std::string sign; ///< A short label that no other kind on the sheet has: "F", "H7".
        Message name;
        Colour colour;
        std::vector<Footprint> footprints;
    };

    Tile corner;             ///< Where the rectangle starts on its map.
    World ground;            ///< The land and the roads, in a world of the rectangle's size.
    std::vector<Kind> kinds; ///< One that stands on another comes after it.
    std::vector<Sprite> sprites;
    Summary summary;
};

constexpr std::array<std::string_view, 2> namesOf(Sheet::View /*view*/)
{
    return {"top", "isometric"};
}

} // namespace roam
