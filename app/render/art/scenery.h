#pragma once

#include "app/render/art/drawing.h"
#include "core/base/geometry.h"

namespace roam::render::art {

/// Something that is fixed to one tile of the ground, and is drawn round its middle. A cottage
/// has four tiles, and is drawn round theirs.
struct Scenery {
    enum class Kind {
        Road,
        Bridge,
        Barrier,
        Strip,
        Tree,
        Rocks,
        Flowers,
        Tuft,
        Pebbles,
        Ripple,
        Lane,
        Wall,
        Cottage
    };

    /// The eight neighbours, in the order of the bits of `joins`: each side, then the next corner.
    static constexpr std::array<Tile, 8> neighbours{
        {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

    static constexpr int roofs = 4;

    Kind kind = Kind::Road;
    int variant = 0;    ///< For a cottage, its roof's id, plus `roofs` times its plan.
    unsigned joins = 0; ///< The neighbours that are road, or for a lane or a wall, more of it.

    bool joinsSide(int side) const { return (joins >> (side % 4 * 2) & 1) != 0; }
    bool joinsCorner(int side) const { return (joins >> (side * 2 + 1) & 1) != 0; }
};

/// `scale`, in pixels to a tile, sets the detail, and how far a road laps over the next tile.
Drawing drawingOf(const Scenery& scenery, bool isometric, double scale);

} // namespace roam::render::art
