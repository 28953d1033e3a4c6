#pragma once

#include <QImage>

namespace roam::render {

/// Renders an SVG file in a square. QIcon would need a plugin for that, which Debian 13 leaves out.
QImage svgImage(const QString& path, int sizePx);

/// Renders an icon listed in resources/icons.txt in the colour `ink`, `sizePx` device pixels
/// square.
QImage iconImage(const QString& name, int sizePx, const QColor& ink);

} // namespace roam::render
