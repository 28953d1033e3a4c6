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

/// The recovery copy of one document. Its folder belongs to the program that holds its lock.
class RecoveryCopy {
public:
    /// What is known of the document without opening the copy.
    struct Note {
        QString title;
        FileStamp file;
    };

    /// Makes a new copy, which is not on the disk until it is written.
    RecoveryCopy();
    explicit RecoveryCopy(const QString& folder);
    ~RecoveryCopy();
    Q_DISABLE_COPY_MOVE(RecoveryCopy)

    static QString home();
    /// Locks and returns the copies that no running program holds, newest first.
    static std::vector<std::shared_ptr<RecoveryCopy>> abandoned();

    Note note() const;
    QDateTime time() const;
    QString mapPath() const;

    Status write(const Scenario& scenario, const Note& note);
    /// Has the copy removed when its last owner lets go of it, and so after any write in progress.
    void discard() { m_discarded = true; }

private:
    QString notePath() const;
    QString discardMarkPath() const;

    QDir m_folder;
    QLockFile m_lock;
    std::atomic<bool> m_discarded = false;
};

/// Keeps a recovery copy up to date in the background while the document is modified.
class Autosave : public QObject {
    Q_OBJECT

public:
    explicit Autosave(Document& document);

    /// Returns whether every edit so far has been written.
    bool isCurrent() const { return !m_needsWrite && !m_worker.isBusy(); }

    /// Makes the contents of `copy` the document, unsaved, and carries on in that copy.
    void recover(std::shared_ptr<RecoveryCopy> copy, Scenario scenario);
    /// Removes the recovery copy, because the user does not want the changes.
    void discard();

Q_SIGNALS:
    /// Writing has failed. This is not emitted again until a write has succeeded.
    void failed(const QString& reason);

private:
    void onDocumentChanged();
    void schedule();
    void write();

    Document& m_document;
    std::shared_ptr<RecoveryCopy> m_copy;
    bool m_needsWrite = false;
    bool m_failing = false;
    std::chrono::milliseconds m_lastCost{};
    QTimer m_timer;
    LatestJobWorker m_worker;
};

} // namespace roam::editor
