#pragma once

/// \file
/// Icons that are drawn when they are shown: sharp at any scale, and in the theme's text colour.

#include <QIcon>

#include <functional>

namespace roam::editor {

using DrawIcon = std::function<QImage(int sizePx, const QColor& ink)>;

QIcon drawnIcon(DrawIcon draw);

/// Returns one of the icons listed in resources/icons.txt.
QIcon namedIcon(const QString& name);

QIcon applicationIcon();

} // namespace roam::editor
