#pragma once

#include "app/editor/support/latest_job_worker.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace roam::editor {

class Document;

/// Gives the document whatever a running game adds to its trace. The file is polled, and read on
/// another thread.
class PlayFollower : public QObject {
    Q_OBJECT

public:
    explicit PlayFollower(Document& document);

    /// Returns whether the file has grown in the last two seconds.
    bool isGameRunning() const { return m_isGameRunning; }

Q_SIGNALS:
    void gameRunningChanged();
    /// The game has begun its file again. The document already has the new run.
    void runRestarted();
    /// The file cannot be followed any further, until the game begins it again.
    void failed(const QString& reason);

private:
    void startOrStop();
    void poll();
    void setGameRunning(bool running);

    Document& m_document;
    QTimer m_timer;
    QDeadlineTimer m_quiet;
    bool m_isGameRunning = false;
    QString m_failure;
    LatestJobWorker m_worker;
};

} // namespace roam::editor
