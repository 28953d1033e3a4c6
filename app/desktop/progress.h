#pragma once

#include <QString>

#include <functional>

class QWidget;

namespace roam::desktop {

/// Does `work` on another thread, and returns once it is done. If that takes more than a moment, a
/// dialog shows `activity`, and the window goes on being drawn but takes no input.
void withProgress(QWidget* window, const QString& activity, const std::function<void()>& work);

} // namespace roam::desktop
