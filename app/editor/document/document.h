#pragma once

#include "app/editor/document/watched_file.h"
#include "core/document/moved_files.h"
#include "core/engine/revision.h"

#include <QUndoStack>

namespace roam::editor {

/// Returns a callback that translates each warning and appends it to `warnings`.
Warn appendTo(QStringList& warnings);

/// A file that has been read, and is not yet the open document.
struct LoadedFile {
    Scenario scenario;
    /// This is empty for an example or an imported file, which saving must never overwrite.
    FileStamp file;
    QStringList warnings;
    QString example;               ///< "example:NAME", if that is what was read.
    bool hasRelinkedFiles = false; ///< The paths of moved files have been changed.
    FileStamp source;              ///< The file, if it is of another format, such as a Tiled map.

    /// Reads a path or "example:NAME". It may be called on any thread.
    static Result<LoadedFile> read(const Registry& registry, const QString& file,
                                   const MovedFiles& moved = {});
};

/// The open document: its current revision, its file and the one undo stack.
class Document : public QObject {
    Q_OBJECT

public:
    /// Says whether an undo step merges with the previous one. Both must allow it and have the same
    /// label.
    enum class Merge { Never, WithSameLabel };
    /// A function that runs slow work, on any thread, and returns when the work is done.
    using Wait = std::function<Status(const std::function<Status()>& work)>;

    explicit Document(const Registry& registry);

    const Registry& registry() const { return m_registry; }
    const Revision& revision() const { return m_revision; }
    WatchedFile& file() { return m_file; }
    const WatchedFile& file() const { return m_file; }
    /// Returns the Tiled map or layout text that the document was imported from.
    WatchedFile& source() { return m_source; }
    const WatchedFile& source() const { return m_source; }
    /// The path is empty until the document has been saved, and for an example or an import.
    const QString& path() const { return m_file.path(); }
    /// Returns "example:NAME" for an example that has not been saved, and otherwise nothing.
    const QString& example() const { return m_example; }
    QString title() const;
    /// Returns the name to suggest for exported files, without a suffix.
    QString stem() const;
    /// Returns whether closing the document would lose anything.
    bool isModified() const
    {
        return !m_undoStack.isClean() || m_file.state() == WatchedFile::State::Removed;
    }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Opens a path or "example:NAME". On failure the open document is untouched.
    Status open(const QString& file);
    void replace(Scenario scenario, FileStamp file = {}, QString example = {});
    void replaceWith(LoadedFile loaded);
    /// Saves, and returns any warnings. On failure, the file and the document are unchanged.
    Result<QStringList> saveAs(const QString& path, const Wait& wait);

    /// Makes `next` the current revision, as one undo step.
    void commit(const QString& label, Revision next, Merge merge = Merge::Never);

    /// Takes what a game has added to its trace. That is no edit: undo keeps it, and the document
    /// does not become modified.
    void setPlay(std::shared_ptr<const RecordedPlay> play);
    /// Replaces the revision with the new contents of the file or the source, as one undo step.
    void reload(LoadedFile loaded);
    /// Keeps the current revision although the file has changed, and marks it as modified.
    void keep();

Q_SIGNALS:
    /// Another document has taken this one's place.
    void replaced();
    void edited();
    /// The recorded play has grown, or the game has begun a new run.
    void playChanged();
    /// That has brought new kinds, fields, events or metrics, or a larger map.
    void outlineChanged();
    /// The title or the modified state has changed.
    void titleChanged();

private:
    class Step;

    void swapRevision(Revision& other);
    void setFile(FileStamp file);

    const Registry& m_registry;
    Revision m_revision;
    WatchedFile m_file;
    WatchedFile m_source;
    QString m_example;
    QUndoStack m_undoStack;
};

} // namespace roam::editor
