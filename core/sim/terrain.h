#pragma once

#include "core/sim/brush.h"

namespace roam {

/// The most tiles that one edit may cover, which bounds its time and memory.

/// Refuses an area that is empty, reaches off the map or is over the limit.
CheckResult checkArea(const World& world, std::span<const TileRect> area);

/// Changes the land. Tiles under a building or road that the new land could not bear are spared.
struct PaintLand {
    static constexpr std::string_view name = "paint_land";

    Land land = Land::Grass;
    std::vector<TileRect> area;

    std::string label() const;
    CheckResult check(const Scene& scene) const;
    void apply(Scene& scene) const;

    static void fields(auto& self, auto& visit)
    {
        visit({"land"}, self.land);
        visit({"area"}, self.area);
    }
};

/// How a terrain brush turns a stroke into tiles.
enum class PaintShape { Freehand, Rectangle, Fill };

/// One brush for each named land.
std::vector<Brush> terrainBrushes(PaintShape shape = PaintShape::Freehand);

/// The id of the brush that paints `land`.
std::string terrainBrushId(Land land);

} // namespace roam
