#pragma once

#include "core/world/world.h"

namespace roam {

/// The most common land among a block's edited tiles; nothing if no tile is edited.
std::optional<Land> editedLandIn(const World& world, Tile corner);

/// A zoomed-out view of part of a map, like one level of a mipmap: each square of `stride` tiles
/// across is shown as one tile. Its cost depends on the number of squares and of edits, and not on
/// the number of tiles. An edit shows in its square however small it is.
class Overview {
public:
    enum class Cover : std::uint8_t { None, Paving, Buildings };

    struct Look {
        Land land = Land::Grass;
        Cover cover = Cover::None;
        /// The height of generated land, in units of the typical rise from one square to the next.
        double altitude = 0;
    };

    /// `stride` is a power of two.
    Overview(const World& world, const TileRect& area, int stride);

    /// `tile` is in the area.
    Look at(Tile tile);

private:
    struct Edit {
        std::optional<Land> land;
        std::optional<Cover> cover;
    };

    /// Below this stride, the tiles themselves are read.
    static constexpr int minStride = 4;

    Look exactlyAt(Tile tile);
    void markLand(Tile corner);
    void markBuildings(Tile corner);
    Edit* editAt(Tile tile);

    const World& m_world;
    int m_stride;
    double m_roughness = 1;
    TileRect m_squares;
    std::vector<Edit> m_edits; ///< For each square; empty if none is edited.

    std::optional<Tile> m_viewed; ///< The block that was read last.
    Layer<LayerId::Land>::View m_land;
    Layer<LayerId::Building>::View m_buildings;
};

} // namespace roam
