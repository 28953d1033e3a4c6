#include "app/editor/document/document.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/render/tiled/tiled_images.h"
#include "core/document/file_parts.h"
#include "core/document/format_detection.h"
#include "core/document/linked_files.h"
#include "core/document/open.h"

#include <QFileInfo>

namespace roam::editor {
Warn appendTo(QStringList& warnings)
{
    return [&warnings](const Message& warning) { warnings << translated(warning); };
}

Result<LoadedFile> LoadedFile::read(const Registry& registry, const QString& file,
                                    const MovedFiles& moved)
{
    // The stamp is taken before reading, so that a change during the read is noticed.
    const std::string path = file.toStdString();
    const FileStamp stamp = FileStamp::of(toQString(PartName::parse(path).path));
    LoadedFile loaded{.hasRelinkedFiles = !moved.empty()};
    if (path.starts_with(examplePrefix)) {
        loaded.example = file;
    } else if (isDocument(formatForName(registry, path)) && isDocument(formatOf(registry, path))) {
        loaded.file = stamp;
    } else {
        loaded.source = stamp;
    }
    return openScenario(registry, path, appendTo(loaded.warnings), moved)
        .map([&](Scenario&& scenario) {
            loaded.warnings << render::unreadableImages(scenario.scene);
            if (scenario.scene.replay || hasLink(scenario.scene)) {
                loaded.source = {}; // It is followed, so there is nothing to ask when it changes.
            }
            loaded.scenario = std::move(scenario);
            return std::move(loaded);
        });
}

/// An undo step. Both undo and redo swap the revision that it holds with the document's.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& label, Revision next, Merge merge)
        : QUndoCommand(label), m_document(document), m_other(std::move(next)), m_merge(merge)
    {
    }

    void undo() override { redo(); }
    void redo() override { m_document.swapRevision(m_other); }

    int id() const override { return m_merge == Merge::WithSameLabel ? 0 : -1; }
    bool mergeWith(const QUndoCommand* later) override { return later->text() == text(); }

private:
    Document& m_document;
    Revision m_other;
    Merge m_merge;
};

Document::Document(const Registry& registry) : m_registry(registry)
{
    connect(&m_undoStack, &QUndoStack::cleanChanged, this, &Document::titleChanged);
    connect(this, &Document::edited, this, &Document::titleChanged);
    connect(&m_file, &WatchedFile::stateChanged, this, &Document::titleChanged);
}

QString Document::title() const
{
    if (!path().isEmpty()) {
        return QFileInfo(path()).fileName();
    }
    const std::string& name = m_revision.scene().name;
    return name.empty() ? tr("Untitled") : toQString(name);
}

QString Document::stem() const
{
    return path().isEmpty() ? title().replace('/', '-') : QFileInfo(path()).completeBaseName();
}

Status Document::open(const QString& file)
{
    return LoadedFile::read(m_registry, file).map([this](LoadedFile&& loaded) {
        replaceWith(std::move(loaded));
    });
}

void Document::replaceWith(LoadedFile loaded)
{
    replace(std::move(loaded.scenario), loaded.file, loaded.example);
    m_source.watch(loaded.source);
    if (loaded.hasRelinkedFiles) {
        m_undoStack.resetClean();
    }
}

void Document::replace(Scenario scenario, FileStamp file, QString example)
{
    m_revision = Revision(std::move(scenario));
    m_example = std::move(example);
    m_file.watch(std::move(file));
    m_source.watch({});
    m_undoStack.clear();
    m_undoStack.setClean(); // Clearing an empty stack leaves it as modified as it was.
    Q_EMIT replaced();
    Q_EMIT titleChanged();
}

Result<QStringList> Document::saveAs(const QString& path, const Wait& wait)
{
    const Revision saved = m_revision;
    QStringList warnings;
    Status status;
    FileStamp written;
    m_file.ignoreDuring([&] {
        status = wait([&] {
            return saveScenario(saved.scenario(), path.toStdString(), appendTo(warnings)).map([&] {
                written = FileStamp::of(path);
            });
        });
    });
    return status.map([&] {
        // Releasing an arrow key during the save logs a Live edit, which the file then lacks.
        if (m_revision.firstEdit(saved) == never) {
            m_undoStack.setClean();
        } else {
            m_undoStack.resetClean();
        }
        setFile(written);
        return warnings;
    });
}

void Document::commit(const QString& label, Revision next, Merge merge)
{
    m_undoStack.push(new Step(*this, label, std::move(next), merge));
}

void Document::setPlay(std::shared_ptr<const RecordedPlay> play)
{
    if (m_revision.play() == nullptr || !m_revision.play()->hasSameSource(*play)) {
        return;
    }
    const Revision before = std::exchange(m_revision, m_revision.withPlay(std::move(play)));
    if (!m_revision.hasSameDesign(before)) {
        Q_EMIT outlineChanged();
    }
    Q_EMIT playChanged();
}

void Document::reload(LoadedFile loaded)
{
    commit(tr("Reload from disk"), Revision(std::move(loaded.scenario)));
    if (loaded.file.path == path()) {
        m_undoStack.setClean();
        setFile(loaded.file);
    }
    if (!loaded.source.path.isEmpty()) {
        m_source.watch(loaded.source);
    }
}

void Document::keep()
{
    m_undoStack.resetClean();
    setFile(FileStamp::of(path()));
}

void Document::swapRevision(Revision& other)
{
    std::swap(m_revision, other);
    if (const RecordedPlay* play = m_revision.play(); play != nullptr && other.play() != nullptr &&
                                                      play != other.play() &&
                                                      play->hasSameSource(*other.play())) {
        m_revision = m_revision.withPlay(other.scene().replay->play);
    }
    Q_EMIT edited();
}

void Document::setFile(FileStamp file)
{
    m_example.clear();
    m_file.watch(std::move(file));
    Q_EMIT titleChanged();
}

} // namespace roam::editor
