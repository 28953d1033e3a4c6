#pragma once

/// \file
/// The map's art as small images, for palettes and legends.

#include "core/sim/brush.h"
#include "core/sim/overlay.h"

#include <QColor>
#include <QImage>

namespace roam::render {

/// A palette entry, fitted into a transparent square of device pixels. Icons are drawn in `ink`.
QImage thumbnailImage(const Thumbnail& thumbnail, int sizePx, const QColor& ink);

QImage swatchImage(const LegendEntry& entry, int sizePx);

inline QColor toQColor(Colour colour)
{
    return QColor::fromRgba(colour.argb);
}

/// White for a dark colour, ink for any other.
inline Colour contrastWith(Colour colour)
{
    return qGray(colour.argb) < 80 ? colours::white : colours::ink;
}

} // namespace roam::render
