#include "app/desktop/experiments/experiment_controller.h"

#include "app/common/text.h"
#include "app/desktop/files/disk_banner.h"
#include "app/desktop/files/document_controller.h"
#include "app/desktop/widgets/file_dialogs.h"
#include "app/desktop/widgets/message_boxes.h"
#include "app/desktop/widgets/overwriting.h"
#include "app/desktop/widgets/progress.h"
#include "app/editor/document/document.h"
#include "app/editor/models/experiment_runner.h"
#include "core/document/open.h"
#include "core/engine/calendars.h"
#include "core/experiments/experiment_file.h"
#include "core/experiments/experiment_formats.h"
#include "core/experiments/shard.h"

#include <QFileInfo>

namespace roam::desktop {
namespace {

Experiment firstExperimentOn(const Scene& scene)
{
    const std::vector<const Calendar*> calendars = calendarsOf(scene);
    const char* duration = scene.isChart() ? "24h" : "10min";
    return {.duration = calendars.empty() ? duration : calendars.front()->usualRunLength,
            .vary = {{"map.seed", "1..5"}}};
}

} // namespace

ExperimentController::ExperimentController(editor::ExperimentRunner& runner,
                                           const editor::Document& document,
                                           DocumentController& documentController, QWidget& window)
    : m_runner(runner),
      m_document(document),
      m_documentController(documentController),
      m_window(window)
{
    connect(&runner, &editor::ExperimentRunner::stateChanged, this, &ExperimentController::changed);
    connect(&m_file, &editor::WatchedFile::stateChanged, this, &ExperimentController::changed);
    connect(&document, &editor::Document::edited, this, &ExperimentController::onDocumentChanged);
    // A growing trace is taken once the game has stopped writing it.
    auto* afterLastRow = new QTimer(this);
    afterLastRow->setSingleShot(true);
    afterLastRow->setInterval(std::chrono::seconds(1));
    connect(&document, &editor::Document::playChanged, afterLastRow, qOverload<>(&QTimer::start));
    connect(afterLastRow, &QTimer::timeout, this, &ExperimentController::onDocumentChanged);
    // The connection is queued because titleChanged() is also emitted while a map is being
    // replaced.
    connect(&document, &editor::Document::titleChanged, this,
            &ExperimentController::onDocumentChanged, Qt::QueuedConnection);
    connect(&document, &editor::Document::replaced, this, [this] {
        m_follows = false;
        if (isUntouched()) {
            startNew();
        }
        Q_EMIT changed();
    });
}

QString ExperimentController::title() const
{
    return path().isEmpty() ? tr("New experiment") : QFileInfo(path()).fileName();
}

QString ExperimentController::stem() const
{
    const bool mapIsFile = !m_mapFile.isEmpty() && !m_mapFile.startsWith(toQString(examplePrefix));
    const QString file = path().isEmpty() && mapIsFile ? m_mapFile : path();
    return file.isEmpty() ? QString(m_mapTitle).replace('/', '-')
                          : QFileInfo(file).completeBaseName();
}

bool ExperimentController::isModified() const
{
    return m_differsFromFile || m_file.state() == editor::WatchedFile::State::Removed ||
           m_runner.experiment() != m_saved;
}

bool ExperimentController::isUntouched() const
{
    return path().isEmpty() && !isModified() && m_runner.shown() == nullptr;
}

bool ExperimentController::mayDiscard()
{
    return mayDiscardChanges() && mayDiscardResults();
}

bool ExperimentController::mayDiscardResults()
{
    if (!m_runner.hasUnsavedRows()) {
        return true;
    }
    const QMessageBox::ButtonRole answer =
        ask(&m_window, tr("Unsaved results"),
            tr("The experiment's results are in no file. Export them?"),
            {{tr("&Export…"), QMessageBox::AcceptRole},
             {tr("&Discard"), QMessageBox::DestructiveRole},
             {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == QMessageBox::AcceptRole ? exportRuns()
                                             : answer == QMessageBox::DestructiveRole;
}

bool ExperimentController::mayDiscardChanges()
{
    m_file.check();
    if (!isModified()) {
        return true;
    }
    const QMessageBox::ButtonRole answer =
        ask(&m_window, tr("Unsaved changes"),
            path().isEmpty() ? tr("Save the experiment on %1?").arg(m_mapTitle)
                             : tr("Save the changes to %1?").arg(title()),
            {{tr("&Save"), QMessageBox::AcceptRole},
             {tr("&Discard"), QMessageBox::DestructiveRole},
             {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == QMessageBox::AcceptRole ? save() : answer == QMessageBox::DestructiveRole;
}

void ExperimentController::startNew()
{
    replace(firstExperimentOn(m_document.revision().scene()), {});
    useOpenMap();
}

void ExperimentController::open(const QString& file)
{
    const editor::FileStamp stamp = editor::FileStamp::of(file);
    const Result<Experiment> experiment = readExperiment(file.toStdString());
    const QString mapFile = toQString(experiment.map(mapFileOf).value_or(""));
    Result<editor::LoadedFile> map =
        experiment.and_then([&](const Experiment&) { return m_documentController.read(mapFile); })
            .and_then([&](editor::LoadedFile&& loaded) {
                return withTrace(std::move(loaded.scenario), traceFileOf(*experiment),
                                 editor::appendTo(loaded.warnings))
                    .map([&](Scenario&& traced) {
                        loaded.scenario = std::move(traced);
                        return std::move(loaded);
                    });
            });
    if (!map) {
        report(&m_window, tr("Cannot open"), fail(map.error().inFile(file.toStdString())));
        return;
    }
    const Experiment before = m_saved;
    if (!mayDiscard()) {
        return;
    }
    if (m_saved != before) {
        open(file); // The user may just have saved to this very file.
        return;
    }
    m_follows = map->file == m_document.file().stamp() && !m_document.path().isEmpty() &&
                !m_document.isModified() && !experiment->trace;
    m_mapFile = mapFile;
    m_mapTitle = QFileInfo(mapFile).fileName();
    m_runner.setMap(m_follows ? m_document.revision() : Revision(std::move(map->scenario)));
    replace(*experiment, stamp);
    showWarnings(&m_window, tr("Opened with warnings"), map->warnings);
}

bool ExperimentController::save()
{
    if (path().isEmpty()) {
        return saveAs();
    }
    if (m_file.check() == editor::WatchedFile::State::Changed) {
        if (const Overwriting answer = askToOverwrite(&m_window, path());
            answer != Overwriting::Agreed) {
            return answer == Overwriting::Elsewhere && saveAs();
        }
    }
    return saveTo(path());
}

bool ExperimentController::saveAs()
{
    const QString suffix = '.' + toQString(experimentSuffix);
    const QString file =
        askSavePath(&m_window, tr("Save the experiment"),
                    path().isEmpty() ? stem() + suffix : path(), &experimentFormat());
    if (file.isEmpty()) {
        return false;
    }
    if (!file.endsWith(suffix, Qt::CaseInsensitive)) {
        return report(&m_window, tr("Cannot save"),
                      fail(verbatim(tr("The name must end in %1").arg(suffix).toStdString())));
    }
    return saveTo(file);
}

bool ExperimentController::exportRuns()
{
    const std::size_t count = m_runner.rows().size(); // More may come while the dialog is up.
    const bool isWritten = exportBytes(&m_window, stem() + ".csv",
                                       resultsCsv(m_runner.shown()->columns(), m_runner.rows()));
    if (isWritten) {
        m_runner.markRowsSaved(count);
    }
    return isWritten;
}

QWidget* ExperimentController::makeFileBanner()
{
    const auto keep = [this] {
        m_differsFromFile = true;
        m_file.watch(editor::FileStamp::of(path()));
    };
    return new DiskBanner("experiment.disk", m_file,
                          {.reload = [this] { open(QString(path())); },
                           .keep = keep,
                           .saveAgain = [this] { save(); }});
}

void ExperimentController::useOpenMap()
{
    m_differsFromFile = !path().isEmpty();
    m_follows = true;
    onDocumentChanged();
}

void ExperimentController::replace(const Experiment& experiment, const editor::FileStamp& file)
{
    m_file.watch(file);
    m_saved = experiment;
    m_differsFromFile = false;
    m_runner.clearResults();
    m_runner.setExperiment(experiment);
    Q_EMIT replaced();
}

void ExperimentController::onDocumentChanged()
{
    if (!m_follows) {
        return;
    }
    m_mapTitle = m_document.title();
    m_mapFile = m_document.path();
    if (m_document.revision().firstChange(m_runner.map()) != never) {
        m_runner.setMap(m_document.revision());
    }
    Q_EMIT changed();
}

bool ExperimentController::saveTo(const QString& file)
{
    const std::optional<std::string> mapFile = fileOfMap();
    if (!mapFile) {
        return false;
    }
    Experiment experiment = m_runner.experiment();
    experiment.map = *mapFile;
    if (!report(&m_window, tr("Cannot save"),
                writeExperiment(experiment, m_runner.names().settings, file.toStdString()))) {
        return false;
    }
    m_file.watch(editor::FileStamp::of(file));
    m_saved = m_runner.experiment();
    m_differsFromFile = false;
    Q_EMIT changed();
    return true;
}

/// An experiment's file only names its map, so the map has to be in a file just as it is here.
std::optional<std::string> ExperimentController::fileOfMap()
{
    std::optional<std::string> file;
    const Status looked =
        waitWithProgress(&m_window, tr("Looking for the map's file…"),
                         [&, map = m_runner.map().scenario(), likeliest = m_mapFile.toStdString()] {
                             file = fileHolding(map, likeliest);
                             return Status();
                         });
    if (!report(&m_window, tr("Cannot save"), looked) || file) {
        return file;
    }
    const QMessageBox::ButtonRole answer = ask(
        &m_window, tr("Save the experiment"),
        tr("An experiment names its map's file, and no file holds %1 as it is now.")
            .arg(m_mapTitle),
        {{tr("Save the &map"), QMessageBox::AcceptRole}, {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == QMessageBox::AcceptRole ? saveMap() : std::nullopt;
}

std::optional<std::string> ExperimentController::saveMap()
{
    if (m_follows) {
        return m_documentController.save() ? std::optional(m_document.path().toStdString())
                                           : std::nullopt;
    }
    const QString file = askDocumentPath(&m_window, stem() + ".roam");
    if (file.isEmpty()) {
        return std::nullopt;
    }
    const Status status = waitWithProgress(
        &m_window, tr("Saving %1…").arg(QFileInfo(file).fileName()),
        [&, map = m_runner.map().scenario()] { return saveScenario(map, file.toStdString()); });
    if (!report(&m_window, tr("Cannot save"), status)) {
        return std::nullopt;
    }
    m_mapFile = file;
    m_mapTitle = QFileInfo(file).fileName();
    return file.toStdString();
}

} // namespace roam::desktop
