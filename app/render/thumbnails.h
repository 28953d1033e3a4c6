#pragma once

/// \file
/// The map's art as small images, for palettes and legends.

#include "app/render/tiled/tile_art.h"
#include "core/sim/brush.h"
#include "core/sim/drawing/overlay.h"

#include <QColor>
#include <QImage>

namespace roam::render {

/// Renders a palette entry to fit a transparent square, `sizePx` device pixels wide. Icons are
/// drawn in the colour `ink`, and the map's own tiles come from `tiles`.
QImage thumbnailImage(const Thumbnail& thumbnail, int sizePx, const QColor& ink,
                      const TileArt& tiles = {});

QImage swatchImage(const LegendEntry& entry, int sizePx);

inline QColor toQColor(Colour colour)
{
    return QColor::fromRgba(colour.argb);
}

/// Returns white for a dark colour, and colours::ink for any other.
inline Colour contrastWith(Colour colour)
{
    return qGray(colour.argb) < 80 ? colours::white : colours::ink;
}

} // namespace roam::render
