#pragma once

#include "core/sim/brush.h"

namespace roam {

/// Refuses an area that is empty, reaches off the map or is over the limit.
CheckResult checkArea(const World& world, std::span<const TileRect> area);

/// Changes the land. A tile is skipped if its building or road could not stand on the new land.
struct PaintLand {
    static constexpr std::string_view name = "paint_land";

    Land land = Land::Grass;
    std::vector<TileRect> area;

    Message label() const;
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
