#pragma once

/// \file
/// How land and roads look on a sheet. Each has a pattern as well as a colour.

#include "app/render/sheet/canvas.h"
#include "core/world/world.h"

namespace roam::render {

struct GroundStyle {
    std::string_view name; ///< Text for labelFor().
    QRgb colour;
    /// Lines across a tile from -0.5 to 0.5; null for plain grass.
    void (*trace)(QPainterPath& lines) = nullptr;
    double lineWidth = 0.05;

    void drawPattern(Canvas& canvas, const QRectF& tile) const;
};

/// In the order of the legend.
std::span<const GroundStyle> groundStyles();

const GroundStyle& landStyle(Land land);
/// Null if the tile is not paved or planted.
const GroundStyle* pavingStyle(const World& world, Tile tile);
/// What shows of a tile from above; null if a building covers it.
const GroundStyle* surfaceStyle(const World& world, Tile tile);

/// Calls `draw` for each stretch of a row whose tiles have one style. Null styles are left out.
void forEachStretch(const World& world, const std::function<const GroundStyle*(Tile)>& styleAt,
                    const std::function<void(const TileRect&, const GroundStyle&)>& draw);

} // namespace roam::render
