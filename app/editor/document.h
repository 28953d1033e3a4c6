#pragma once

#include "core/engine/version.h"

#include <QUndoStack>

namespace roam::editor {

/// The open file: its present version, its path and the one undo stack.
class Document : public QObject {
    Q_OBJECT

public:
    /// Whether a step joins the one before it, if that has the same label and was so marked.
    enum class Merge { Never, WithSameLabel };

    Document();

    const Version& version() const { return m_version; }
    /// Where it is saved; empty until it has been, and for an example or an imported layout.
    const QString& path() const { return m_path; }
    QString title() const;
    bool isModified() const { return !m_undoStack.isClean(); }
    QUndoStack& undoStack() { return m_undoStack; }

    /// Opens a path or "example:NAME". On failure the open document is untouched, and so it is
    /// if `confirm`, which is asked once the file has proved good, says no.
    Status open(const QString& file, const std::function<bool()>& confirm = {});
    void replace(Scenario scenario, const QString& path = {});
    Status saveAs(const QString& path);

    /// Makes `next` the present version, as one undo step.
    void commit(const QString& label, Version next, Merge merge = Merge::Never);

Q_SIGNALS:
    /// Another document has taken this one's place.
    void replaced();
    void edited();
    void titleChanged();

private:
    class Step;

    Version m_version;
    QString m_path;
    QUndoStack m_undoStack;
};

} // namespace roam::editor
