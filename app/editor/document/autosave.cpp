#include "app/editor/document/autosave.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "core/base/fields.h"
#include "core/document/open.h"
#include "core/io/files.h"
#include "core/io/json.h"

#include <QElapsedTimer>
#include <QStandardPaths>
#include <QUuid>

namespace roam::editor {
namespace {

constexpr std::chrono::milliseconds minAutosavePause{500};
/// The pause between writes is at least this many times the length of the last write, so that a
/// huge map does not keep the disk busy.
constexpr int autosaveRestRatio = 4;
constexpr std::chrono::seconds autosaveRetryPause{10};

struct SavedNote {
    std::string title;
    std::string path;
    std::int64_t bytes = -1;
    std::int64_t modifiedMs = 0;

    static void fields(auto& self, auto& visit)
    {
        visit({"title"}, self.title);
        visit({"path"}, self.path);
        visit({"bytes"}, self.bytes);
        visit({"modified_ms"}, self.modifiedMs);
    }
};

} // namespace

RecoveryCopy::RecoveryCopy()
    : RecoveryCopy(home() + '/' + QUuid::createUuid().toString(QUuid::WithoutBraces))
{
}

RecoveryCopy::RecoveryCopy(const QString& folder) : m_folder(folder), m_lock(folder + ".lock")
{
    m_lock.setStaleLockTime(0); // The lock is stale only when its holder has died.
}

RecoveryCopy::~RecoveryCopy()
{
    if (m_discarded && m_lock.isLocked() && !m_folder.removeRecursively()) {
        // Windows cannot remove a map that is still open. The mark lets a later run remove it.
        std::ignore = writeFile(discardMarkPath().toStdString(), "");
    }
}

QString RecoveryCopy::home()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) +
           "/roamscope/recovery";
}

std::vector<std::shared_ptr<RecoveryCopy>> RecoveryCopy::abandoned()
{
    std::vector<std::shared_ptr<RecoveryCopy>> copies;
    for (const QFileInfo& folder :
         QDir(home()).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        auto copy = std::make_shared<RecoveryCopy>(folder.filePath());
        if (!copy->m_lock.tryLock()) {
            continue;
        }
        if (QFile::exists(copy->mapPath()) && !QFile::exists(copy->discardMarkPath())) {
            copies.push_back(std::move(copy));
        } else {
            copy->discard(); // Its program died during the first write, or could not remove it.
        }
    }
    return copies;
}

RecoveryCopy::Note RecoveryCopy::note() const
{
    const SavedNote saved = readJsonFile(notePath().toStdString())
                                .and_then(fromValue<SavedNote>)
                                .value_or(SavedNote{Document::tr("Untitled").toStdString()});
    return {toQString(saved.title), {toQString(saved.path), saved.bytes, saved.modifiedMs}};
}

QDateTime RecoveryCopy::time() const
{
    return QFileInfo(mapPath()).lastModified();
}

QString RecoveryCopy::mapPath() const
{
    // As text, a large world would be slow to write and too large to read back.
    return m_folder.filePath("map.roamdb");
}

QString RecoveryCopy::notePath() const
{
    return m_folder.filePath("note.json");
}

QString RecoveryCopy::discardMarkPath() const
{
    return m_folder.filePath("discarded");
}

Status RecoveryCopy::write(const Scenario& scenario, const Note& note)
{
    // The lock is taken before the folder is made, or another program could take it for abandoned.
    if (!QDir().mkpath(home()) || !(m_lock.isLocked() || m_lock.tryLock()) ||
        !QDir().mkpath(m_folder.path())) {
        return fail(Error{msg("cannot be written")}.inFile(home().toStdString()));
    }
    const SavedNote saved{note.title.toStdString(), note.file.path.toStdString(), note.file.bytes,
                          note.file.modifiedMs};
    return writeFile(notePath().toStdString(), jsonText(toValue(saved))).and_then([&] {
        return saveScenario(scenario, mapPath().toStdString());
    });
}

Autosave::Autosave(Document& document) : m_document(document)
{
    m_timer.setSingleShot(true);
    connect(&m_timer, &QTimer::timeout, this, &Autosave::write);
    connect(&m_worker, &LatestJobWorker::finished, this, &Autosave::schedule);
    connect(&document, &Document::titleChanged, this, &Autosave::onDocumentChanged);
}

void Autosave::recover(std::shared_ptr<RecoveryCopy> copy, Scenario scenario)
{
    m_document.replace(std::move(scenario), copy->note().file);
    m_document.undoStack().resetClean();
    m_copy = std::move(copy);
}

void Autosave::discard()
{
    m_needsWrite = false;
    m_timer.stop();
    if (m_copy) {
        std::exchange(m_copy, {})->discard();
    }
}

void Autosave::onDocumentChanged()
{
    if (m_document.isModified()) {
        m_needsWrite = true;
        schedule();
    } else {
        discard();
    }
}

void Autosave::schedule()
{
    // Further edits do not restart the timer, or nothing would be written while the user works.
    if (m_needsWrite && !m_worker.isBusy() && !m_timer.isActive()) {
        m_timer.start(m_failing ? autosaveRetryPause
                                : std::max(minAutosavePause, autosaveRestRatio * m_lastCost));
    }
}

void Autosave::write()
{
    m_needsWrite = false;
    if (!m_copy) {
        m_copy = std::make_shared<RecoveryCopy>();
    }
    const RecoveryCopy::Note note{m_document.title(), m_document.file().stamp()};
    m_worker.start([this, copy = m_copy, revision = m_document.revision(),
                    note](const LatestJobWorker::Task& task) {
        QElapsedTimer clock;
        clock.start();
        const Status written = copy->write(revision.scenario(), note);
        task.deliver([this, written, cost = std::chrono::milliseconds(clock.elapsed())] {
            m_lastCost = cost;
            m_needsWrite = m_needsWrite || (!written && m_copy);
            if (!std::exchange(m_failing, !written) && !written) {
                Q_EMIT failed(translated(written.error()));
            }
        });
    });
}

} // namespace roam::editor
