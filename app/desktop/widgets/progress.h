#pragma once

#include "core/base/result.h"

#include <QString>

#include <functional>

class QWidget;

namespace roam::desktop {

/// Does `work` on another thread, and gives its outcome, which an exception makes an error. If that
/// takes more than a moment, a dialog shows `activity`, and the window goes on being drawn but
/// takes no input.
Status waitWithProgress(QWidget* window, const QString& activity,
                        const std::function<Status()>& work);

/// The same for work that gives a value.
template <class T>
Result<T> withProgress(QWidget* window, const QString& activity,
                       const std::function<Result<T>()>& work)
{
    Result<T> result = fail("");
    return waitWithProgress(window, activity,
                            [&] {
                                result = work();
                                return Status();
                            })
        .and_then([&] { return std::move(result); });
}

} // namespace roam::desktop
