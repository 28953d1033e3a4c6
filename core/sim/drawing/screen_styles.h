#pragma once

/// \file
/// How a game's screen and its pop-ins are drawn, whether they are recorded or simulated.

#include "core/sim/drawing/overlay.h"

namespace roam {

inline constexpr Style screenStyle{.fill = colours::white.withAlpha(0.16),
                                   .stroke = colours::white};
inline constexpr Marker popInMarker{
    .glyph = Glyph::Ring, .colour = colours::vermilion, .sizePx = 30};
inline constexpr Marker popOutMarker{
    .glyph = Glyph::Cross, .colour = colours::vermilion, .sizePx = 22};
/// How long a pop stays marked.
inline constexpr Tick popMarkTicks = ticksPerSecond;

/// Cuts `area` to the view, since a game's rectangle may be far too large to paint.
inline void drawClipped(const Box& area, const Viewport& viewport, ShapeBatch& batch)
{
    const Box limit = viewport.visible.grown(viewport.visible.width());
    if (area.intersects(viewport.visible)) {
        batch.box({{std::max(area.min.x, limit.min.x), std::max(area.min.y, limit.min.y)},
                   {std::min(area.max.x, limit.max.x), std::min(area.max.y, limit.max.y)}});
    }
}

} // namespace roam
