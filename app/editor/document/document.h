#pragma once

#include "app/editor/document/watched_file.h"
#include "core/document/moved_files.h"
#include "core/engine/revision.h"

#include <QUndoStack>

namespace roam::editor {

/// Gathers warnings in the user's language.
Warn appendTo(QStringList& warnings);

/// A file that has been read, and is not yet the open document.
struct LoadedFile {
    Scenario scenario;
    /// None for an example or another format, which saving must never write over.
    FileStamp file;
    QStringList warnings;
    QString example;               ///< "example:NAME", if that is what was read.
    bool hasRelinkedFiles = false; ///< It differs from the file, by the paths of moved files.
    FileStamp source;              ///< The file, if it is of another format, such as a Tiled map.

    /// Takes a path or "example:NAME", on any thread.
    static Result<LoadedFile> read(const Registry& registry, const QString& file,
                                   const MovedFiles& moved = {});
};

/// The open file: its present version, its path and the one undo stack.
class Document : public QObject {
    Q_OBJECT

public:
    /// Whether a step joins the one before it, if that has the same label and was so marked.
    enum class Merge { Never, WithSameLabel };
    /// Has slow work done, on any thread, and returns once it is.
    using Wait = std::function<Status(const std::function<Status()>& work)>;

    explicit Document(const Registry& registry);

    const Registry& registry() const { return m_registry; }
    const Revision& revision() const { return m_revision; }
    WatchedFile& file() { return m_file; }
    const WatchedFile& file() const { return m_file; }
    /// The Tiled map or layout text that it was imported from, and may be exported over.
    WatchedFile& source() { return m_source; }
    const WatchedFile& source() const { return m_source; }
    /// Where it is saved; empty until it has been, and for an example or an imported layout.
    const QString& path() const { return m_file.path(); }
    /// "example:NAME" for an example, until it is saved; else empty.
    const QString& example() const { return m_example; }
    QString title() const;
    /// A name for files that are made from it, without a suffix.
    QString stem() const;
    /// Whether closing it would lose anything.
    bool isModified() const
    {
        return !m_undoStack.isClean() || m_file.state() == WatchedFile::State::Removed;
    }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Opens a path or "example:NAME". On failure the open document is untouched.
    Status open(const QString& file);
    void replace(Scenario scenario, FileStamp file = {}, QString example = {});
    void replaceWith(LoadedFile loaded);
    /// Gives the warnings. On failure the file and the document are as they were.
    Result<QStringList> saveAs(const QString& path, const Wait& wait);

    /// Makes `next` the present version, as one undo step.
    void commit(const QString& label, Revision next, Merge merge = Merge::Never);

    /// Takes the new contents of its file or its source, as a step that can be undone.
    void reload(LoadedFile loaded);
    /// Lets this version stand against whatever the file has become.
    void keep();

Q_SIGNALS:
    /// Another document has taken this one's place.
    void replaced();
    void edited();
    /// Or whether it is modified.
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
