#pragma once

#include <QImage>

namespace roam::render {

/// Renders an icon listed in resources/icons.txt in the colour `ink`, `sizePx` device pixels
/// square.
QImage iconImage(const QString& name, int sizePx, const QColor& ink);

} // namespace roam::render
