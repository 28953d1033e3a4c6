#pragma once

#include <QObject>

namespace roam::editor {

/// Signals the failure of any background job, so that the window can show it.
class JobFailureNotifier : public QObject {
    Q_OBJECT

public:
    /// Returns the one notifier, which the application owns. Call this on the application's thread.
    static JobFailureNotifier& instance();

    void notify(const QString& cause);

Q_SIGNALS:
    /// An exception, such as running out of memory, has ended a job.
    void jobFailed(const QString& cause);

private:
    explicit JobFailureNotifier(QObject* parent);
};

} // namespace roam::editor
