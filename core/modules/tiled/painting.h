#pragma once

/// \file
/// Painting on a Tiled map with its own tiles.

#include "core/modules/tiled/design.h"
#include "core/sim/brush.h"

namespace roam::tiled {

/// Puts one tile on part of a tile layer. The terrain then follows the tile's role, wherever
/// nothing is built.
struct PaintTiles {
    static constexpr std::string_view name = "paint_tiles";

    int layer = 0; ///< As for SetTiledLayer.
    Gid tile = 0;  ///< 0 empties the cells.
    std::vector<TileRect> area;

    Message label() const;
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"layer"}, self.layer);
        visit({"tile"}, self.tile);
        visit({"area"}, self.area);
    }
};

inline constexpr std::string_view tileBrushId = "tiled.paint";

/// A brush for a tile and a layer of `map`, which goes on working in later versions of the map.
Brush tileBrush(const SharedMap& map, std::size_t layer, Gid tile);

/// The design's map, with the paint in its layers.
MapData paintedMapOf(const Design& design);

} // namespace roam::tiled
