#include "app/editor/document.h"

#include "app/common/translation.h"
#include "app/editor/text.h"
#include "core/formats/open.h"

#include <QDateTime>
#include <QFileInfo>

namespace roam::editor {
namespace {

Warn appendTo(QStringList& warnings)
{
    return [&warnings](const std::string& warning) { warnings << translated(warning); };
}

} // namespace

FileStamp FileStamp::of(const QString& path)
{
    const QFileInfo file(path);
    if (!file.exists()) {
        return {file.absoluteFilePath()};
    }
    return {file.absoluteFilePath(), file.size(), file.lastModified().toMSecsSinceEpoch()};
}

Result<LoadedFile> LoadedFile::read(const QString& file, const MovedFiles& moved)
{
    // Before the reading, so that a change in the middle of it is noticed.
    const FileStamp stamp = isDocumentPath(file.toStdString()) ? FileStamp::of(file) : FileStamp();
    QStringList warnings;
    return openScenario(file.toStdString(), appendTo(warnings), moved)
        .map([&](Scenario&& scenario) {
            return LoadedFile{std::move(scenario), stamp, warnings,
                              file.startsWith(toQString(examplePrefix)) ? file : QString(),
                              !moved.empty()};
        });
}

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
    connect(this, &Document::onDiskChanged, this, &Document::titleChanged);
    connect(&m_diskPoll, &QTimer::timeout, this, &Document::checkDisk);
    m_diskPoll.start(std::chrono::seconds(1));
}

QString Document::title() const
{
    if (!path().isEmpty()) {
        return QFileInfo(path()).fileName();
    }
    const std::string& name = m_version.scene().name;
    return name.empty() ? tr("Untitled") : toQString(name);
}

QString Document::stem() const
{
    return path().isEmpty() ? title().replace('/', '-') : QFileInfo(path()).completeBaseName();
}

Status Document::open(const QString& file)
{
    return LoadedFile::read(file).map(
        [this](LoadedFile&& loaded) { replaceWith(std::move(loaded)); });
}

void Document::replaceWith(LoadedFile loaded)
{
    replace(std::move(loaded.scenario), loaded.file, loaded.example);
    if (loaded.isMended) {
        m_undoStack.resetClean();
    }
}

void Document::replace(Scenario scenario, FileStamp file, QString example)
{
    m_version = Version(std::move(scenario));
    m_example = std::move(example);
    m_file = std::move(file);
    m_undoStack.clear();
    m_undoStack.setClean(); // Clearing an empty stack leaves it as modified as it was.
    Q_EMIT replaced();
    setOnDisk(OnDisk::Untouched);
    Q_EMIT titleChanged();
}

Result<QStringList> Document::saveAs(const QString& path, const Wait& wait)
{
    const Version saved = m_version;
    QStringList warnings;
    Status status;
    FileStamp written;
    m_diskPoll.stop();
    wait([&] {
        status = saveScenario(saved.scenario(), path.toStdString(), appendTo(warnings));
        written = FileStamp::of(path);
    });
    m_diskPoll.start();
    return status.map([&] {
        // A key that is let go during the wait still logs the player's stop.
        if (m_version.firstChange(saved) == never) {
            m_undoStack.setClean();
        } else {
            m_undoStack.resetClean();
        }
        setFile(written);
        return warnings;
    });
}

void Document::commit(const QString& label, Version next, Merge merge)
{
    m_undoStack.push(new Step(*this, label, std::move(next), merge));
}

void Document::checkDisk()
{
    if (const FileStamp now = path().isEmpty() ? m_file : FileStamp::of(path()); now == m_file) {
        setOnDisk(OnDisk::Untouched);
    } else {
        setOnDisk(now.bytes < 0 ? OnDisk::Removed : OnDisk::Changed);
    }
}

void Document::reload(LoadedFile loaded)
{
    commit(tr("Reload from disk"), Version(std::move(loaded.scenario)));
    m_undoStack.setClean();
    setFile(loaded.file);
}

void Document::keep()
{
    m_undoStack.resetClean();
    setFile(FileStamp::of(path()));
}

void Document::setFile(FileStamp file)
{
    m_example.clear();
    m_file = std::move(file);
    setOnDisk(OnDisk::Untouched);
    Q_EMIT titleChanged();
}

void Document::setOnDisk(OnDisk state)
{
    if (std::exchange(m_onDisk, state) != state) {
        Q_EMIT onDiskChanged();
    }
}

} // namespace roam::editor
