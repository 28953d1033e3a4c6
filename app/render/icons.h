#pragma once

#include <QImage>

namespace roam::render {

/// One of the icons listed in resources/icons.txt, in `ink`, `sizePx` device pixels square.
QImage iconImage(const QString& name, int sizePx, const QColor& ink);

} // namespace roam::render
