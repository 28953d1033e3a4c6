#include "app/editor/document.h"

#include "app/editor/text.h"
#include "core/formats/document.h"
#include "core/formats/open.h"

#include <QFileInfo>

namespace roam::editor {

/// Holds the version on its other side, and swaps that with the document's in both directions.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& label, Version next, Merge merge)
        : QUndoCommand(label), m_document(document), m_other(std::move(next)), m_merge(merge)
    {
    }

    void undo() override { redo(); }
    void redo() override
    {
        std::swap(m_document.m_version, m_other);
        Q_EMIT m_document.edited();
    }

    int id() const override { return m_merge == Merge::WithSameLabel ? 0 : -1; }
    bool mergeWith(const QUndoCommand* later) override { return later->text() == text(); }

private:
    Document& m_document;
    Version m_other;
    Merge m_merge;
};

Document::Document()
{
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::titleChanged);
    connect(this, &Document::edited, this, &Document::titleChanged);
}

QString Document::title() const
{
    if (!m_path.isEmpty()) {
        return QFileInfo(m_path).fileName();
    }
    const std::string& name = m_version.scene().name;
    return name.empty() ? tr("Untitled") : toQString(name);
}

Status Document::open(const QString& file, const std::function<bool()>& confirm)
{
    return openScenario(file.toStdString()).map([&](Scenario&& scenario) {
        // Saving must never write a document over the layout text that it was read from.
        const bool isDocument = file.endsWith(".roam", Qt::CaseInsensitive);
        const QString path = isDocument ? QFileInfo(file).absoluteFilePath() : QString();
        const bool wasModified = isModified();
        if (confirm && !confirm()) {
            return;
        }
        // If the user has just saved to this very file, what was read is out of date.
        if (wasModified && !isModified() && path == m_path) {
            scenario = m_version.scenario();
        }
        replace(std::move(scenario), path);
    });
}

void Document::replace(Scenario scenario, const QString& path)
{
    m_version = Version(std::move(scenario));
    m_path = path;
    m_undoStack.clear();
    Q_EMIT replaced();
    Q_EMIT titleChanged();
}

Status Document::saveAs(const QString& path)
{
    return writeDocument(m_version.scenario(), path.toStdString()).map([&] {
        m_path = QFileInfo(path).absoluteFilePath();
        m_undoStack.setClean();
        Q_EMIT titleChanged();
    });
}

void Document::commit(const QString& label, Version next, Merge merge)
{
    m_undoStack.push(new Step(*this, label, std::move(next), merge));
}

} // namespace roam::editor
