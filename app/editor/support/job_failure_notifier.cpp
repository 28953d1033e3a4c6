#include "app/editor/support/job_failure_notifier.h"

#include <QCoreApplication>
#include <QPointer>

namespace roam::editor {

JobFailureNotifier::JobFailureNotifier(QObject* parent) : QObject(parent) {}

JobFailureNotifier& JobFailureNotifier::instance()
{
    static QPointer<JobFailureNotifier> notifier;
    if (notifier == nullptr) {
        notifier = new JobFailureNotifier(QCoreApplication::instance());
    }
    return *notifier;
}

void JobFailureNotifier::notify(const QString& cause)
{
    Q_EMIT jobFailed(cause);
}

} // namespace roam::editor
