#pragma once

#include "core/engine/version.h"
#include "core/formats/moved_files.h"

#include <QTimer>
#include <QUndoStack>

namespace roam::editor {

/// A file as it was when last read or written, by which a later change to it is known.
struct FileStamp {
    QString path;      ///< Absolute; empty for no file.
    qint64 bytes = -1; ///< Negative if it did not exist.
    qint64 modifiedMs = 0;

    static FileStamp of(const QString& path);

    bool operator==(const FileStamp&) const = default;
};

/// A file that has been read, and is not yet the open document.
struct LoadedFile {
    Scenario scenario;
    /// None for an example or another format, which saving must never write over.
    FileStamp file;
    QStringList warnings;
    QString example;       ///< "example:NAME", if that is what was read.
    bool isMended = false; ///< It differs from the file, by the paths of moved files.

    /// Takes a path or "example:NAME", on any thread.
    static Result<LoadedFile> read(const QString& file, const MovedFiles& moved = {});
};

/// The open file: its present version, its path and the one undo stack.
class Document : public QObject {
    Q_OBJECT

public:
    /// Whether a step joins the one before it, if that has the same label and was so marked.
    enum class Merge { Never, WithSameLabel };
    /// What another program has done to the file.
    enum class OnDisk { Untouched, Changed, Removed };
    /// Has slow work done, on any thread, and returns once it is.
    using Wait = std::function<void(const std::function<void()>& work)>;

    Document();

    const Version& version() const { return m_version; }
    const FileStamp& file() const { return m_file; }
    /// Where it is saved; empty until it has been, and for an example or an imported layout.
    const QString& path() const { return m_file.path; }
    /// "example:NAME" for an example, until it is saved; else empty.
    const QString& example() const { return m_example; }
    QString title() const;
    /// A name for files that are made from it, without a suffix.
    QString stem() const;
    /// Whether closing it would lose anything.
    bool isModified() const { return !m_undoStack.isClean() || m_onDisk == OnDisk::Removed; }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Opens a path or "example:NAME". On failure the open document is untouched.
    Status open(const QString& file);
    void replace(Scenario scenario, FileStamp file = {}, QString example = {});
    void replaceWith(LoadedFile loaded);
    /// Gives the warnings. On failure the file and the document are as they were.
    Result<QStringList> saveAs(const QString& path, const Wait& wait);

    /// Makes `next` the present version, as one undo step.
    void commit(const QString& label, Version next, Merge merge = Merge::Never);

    OnDisk onDisk() const { return m_onDisk; }
    /// Brings onDisk() up to date, as happens by itself every second.
    void checkDisk();
    /// Takes the file's new contents, as a step that can be undone.
    void reload(LoadedFile loaded);
    /// Lets this version stand against whatever the file has become.
    void keep();

Q_SIGNALS:
    /// Another document has taken this one's place.
    void replaced();
    void edited();
    /// Or whether it is modified.
    void titleChanged();
    void onDiskChanged();

private:
    class Step;

    void setFile(FileStamp file);
    void setOnDisk(OnDisk state);

    Version m_version;
    FileStamp m_file;
    QString m_example;
    OnDisk m_onDisk = OnDisk::Untouched;
    QUndoStack m_undoStack;
    /// Asking goes on working over a network, and when the file or its folder is replaced.
    QTimer m_diskPoll;
};

} // namespace roam::editor
