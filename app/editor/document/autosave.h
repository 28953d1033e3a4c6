#pragma once

/// \file
/// Copies of unsaved work, kept apart from the document so that they outlive a crash.

#include "app/editor/document/document.h"
#include "app/editor/support/latest_job_worker.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>

#include <atomic>

namespace roam::editor {

/// One document's copy: a folder that belongs to whoever holds its lock.
class RecoveryCopy {
public:
    /// What is known of the document without opening the copy.
    struct Note {
        QString title;
        FileStamp file;
    };

    /// A new one, which is not on the disk until it is written.
    RecoveryCopy();
    explicit RecoveryCopy(const QString& folder);
    ~RecoveryCopy();
    Q_DISABLE_COPY_MOVE(RecoveryCopy)

    static QString home();
    /// Those that no running program holds, the latest first. The caller now holds them.
    static std::vector<std::shared_ptr<RecoveryCopy>> abandoned();

    Note note() const;
    QDateTime time() const;
    QString mapPath() const;

    Status write(const Scenario& scenario, const Note& note);
    /// It goes from the disk with its last owner, and so after any writing that is under way.
    void discard() { m_discarded = true; }

private:
    QString notePath() const;
    QString discardMarkPath() const;

    QDir m_folder;
    QLockFile m_lock;
    std::atomic<bool> m_discarded = false;
};

/// Keeps a recovery copy up to date, on a thread of its own, while the document is modified.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document);

    /// Whether every edit so far has been written.
    bool isCurrent() const { return !m_behind && !m_worker.isBusy(); }

    /// Makes the contents of `copy` the document, unsaved, and carries on in that copy.
    void recover(std::shared_ptr<RecoveryCopy> copy, Scenario scenario);
    /// The user does not want the changes.
    void discard();

Q_SIGNALS:
    /// Once, until writing has succeeded again.
    void failed(const QString& reason);

private:
    void onDocumentChanged();
    void schedule();
    void write();

    Document& m_document;
    std::shared_ptr<RecoveryCopy> m_copy;
    bool m_behind = false;
    bool m_failing = false;
    std::chrono::milliseconds m_lastCost{};
    QTimer m_timer;
    LatestJobWorker m_worker;
};

} // namespace roam::editor
