#pragma once

#include "app/render/art/drawing.h"
#include "core/base/geometry.h"

namespace roam::render::art {

/// Something that is fixed to a tile and drawn around the tile's centre. A cottage covers four
/// tiles, and is drawn around the centre of all four.
struct Scenery {
    enum class Kind {
        Road,
        Plaza,
        Bridge,
        Barrier,
        Strip,
        Tree,
        Rocks,
        Flowers,
        Tuft,
        Pebbles,
        Ripple,
        Reeds,
        Crag,
        Steps, ///< Variant 1 is for a way that runs along x.
        OreRocks,
        Bushes,
        Lane,
        Wall,
        Cottage
    };

    /// The eight neighbours, in the order of the bits of `joins`: each side, then the next corner.
    static constexpr std::array<Tile, 8> neighbours{
        {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

    static constexpr int roofs = 4;

    Kind kind = Kind::Road;
    int variant = 0; ///< For a cottage, its roof's id, plus `roofs` times its plan.
    /// One bit for each neighbour that continues this road, lane or wall.
    unsigned joins = 0;

    bool joinsSide(int side) const { return (joins >> (side % 4 * 2) & 1) != 0; }
    bool joinsCorner(int side) const { return (joins >> (side * 2 + 1) & 1) != 0; }
};

/// `scale` is in pixels per tile. It sets the level of detail, and how far a road overlaps the next
/// tile.
Drawing drawingOf(const Scenery& scenery, bool isometric, double scale);

} // namespace roam::render::art
