#pragma once

#include "core/base/result.h"

#include <QString>

#include <functional>

class QWidget;

namespace roam::desktop {

/// Runs `work` on the thread pool and returns its outcome. An exception becomes an error. If the
/// work is slow, a modal dialog shows `activity` while the window goes on being painted.
Status waitWithProgress(QWidget* window, const QString& activity,
                        const std::function<Status()>& work);

/// Works like waitWithProgress(), for work that returns a value.
template <class T>
Result<T> withProgress(QWidget* window, const QString& activity,
                       const std::function<Result<T>()>& work)
{
    Result<T> result = fail(Error());
    return waitWithProgress(window, activity,
                            [&] {
                                result = work();
                                return Status();
                            })
        .and_then([&] { return std::move(result); });
}

} // namespace roam::desktop
