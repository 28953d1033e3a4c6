#include "app/desktop/experiment_keeper.h"

#include "app/desktop/document_keeper.h"
#include "app/desktop/file_dialogs.h"
#include "app/desktop/progress.h"
#include "app/desktop/questions.h"
#include "app/editor/document.h"
#include "app/editor/experimenter.h"
#include "app/editor/text.h"
#include "core/formats/experiment_file.h"
#include "core/formats/open.h"

#include <QFileInfo>

namespace roam::desktop {
namespace {

using editor::toQString;

Experiment firstExperimentOn(const Scene& scene)
{
    const bool hasCity = cityUnitsOf(scene) == CityUnits::Allowed;
    const char* duration = scene.isChart() ? "24h" : "10min";
    return {.duration = hasCity ? "1y" : duration, .vary = {{"map.seed", "1..5"}}};
}

} // namespace

ExperimentKeeper::ExperimentKeeper(editor::Experimenter& experimenter,
                                   const editor::Document& document, DocumentKeeper& documentKeeper,
                                   QWidget& window)
    : m_experimenter(experimenter),
      m_document(document),
      m_documentKeeper(documentKeeper),
      m_window(window)
{
    connect(&experimenter, &editor::Experimenter::stateChanged, this, &ExperimentKeeper::changed);
    connect(&document, &editor::Document::edited, this, &ExperimentKeeper::followDocument);
    // Queued, because this is also signalled while another map is on its way in.
    connect(&document, &editor::Document::titleChanged, this, &ExperimentKeeper::followDocument,
            Qt::QueuedConnection);
    connect(&document, &editor::Document::replaced, this, [this] {
        m_follows = false;
        if (isUntouched()) {
            startAfresh();
        }
        Q_EMIT changed();
    });
}

QString ExperimentKeeper::title() const
{
    return m_path.isEmpty() ? tr("New experiment") : QFileInfo(m_path).fileName();
}

QString ExperimentKeeper::stem() const
{
    const bool mapIsFile = !m_mapFile.isEmpty() && !m_mapFile.startsWith(toQString(examplePrefix));
    const QString file = m_path.isEmpty() && mapIsFile ? m_mapFile : m_path;
    return file.isEmpty() ? QString(m_mapTitle).replace('/', '-')
                          : QFileInfo(file).completeBaseName();
}

bool ExperimentKeeper::isModified() const
{
    return m_hasOtherMap || m_experimenter.experiment() != m_saved;
}

bool ExperimentKeeper::isUntouched() const
{
    return m_path.isEmpty() && !isModified() && m_experimenter.shown() == nullptr;
}

bool ExperimentKeeper::mayDiscard()
{
    if (!isModified()) {
        return true;
    }
    const QMessageBox::ButtonRole answer =
        ask(&m_window, tr("Unsaved changes"),
            m_path.isEmpty() ? tr("Save the experiment on %1?").arg(m_mapTitle)
                             : tr("Save the changes to %1?").arg(title()),
            {{tr("&Save"), QMessageBox::AcceptRole},
             {tr("&Discard"), QMessageBox::DestructiveRole},
             {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == QMessageBox::AcceptRole ? save() : answer == QMessageBox::DestructiveRole;
}

void ExperimentKeeper::startAfresh()
{
    replace(firstExperimentOn(m_document.version().scene()), {});
    useOpenMap();
}

void ExperimentKeeper::open(const QString& path)
{
    const Result<Experiment> experiment = readExperiment(path.toStdString());
    const QString mapFile = toQString(experiment.map(mapFileOf).value_or(""));
    Result<editor::LoadedFile> map =
        experiment.and_then([&](const Experiment&) { return m_documentKeeper.read(mapFile); });
    if (!map) {
        report(&m_window, tr("Cannot open"), fail(map.error().inFile(path.toStdString())));
        return;
    }
    const Experiment before = m_saved;
    if (!mayDiscard()) {
        return;
    }
    if (m_saved != before) {
        open(path); // The user may just have saved to this very file.
        return;
    }
    m_follows =
        map->file == m_document.file() && !m_document.path().isEmpty() && !m_document.isModified();
    m_mapFile = mapFile;
    m_mapTitle = QFileInfo(mapFile).fileName();
    m_experimenter.setMap(m_follows ? m_document.version() : Version(std::move(map->scenario)));
    replace(*experiment, QFileInfo(path).absoluteFilePath());
    showWarnings(&m_window, tr("Opened with warnings"), map->warnings);
}

bool ExperimentKeeper::save()
{
    return m_path.isEmpty() ? saveAs() : saveTo(m_path);
}

bool ExperimentKeeper::saveAs()
{
    const QString suffix = '.' + toQString(experimentSuffix);
    const QString path = askSavePath(&m_window, tr("Save the experiment"),
                                     m_path.isEmpty() ? stem() + suffix : m_path);
    if (path.isEmpty()) {
        return false;
    }
    if (!path.endsWith(suffix, Qt::CaseInsensitive)) {
        return report(&m_window, tr("Cannot save"),
                      fail(tr("The name must end in %1").arg(suffix).toStdString()));
    }
    return saveTo(path);
}

void ExperimentKeeper::useOpenMap()
{
    m_hasOtherMap = !m_path.isEmpty();
    m_follows = true;
    followDocument();
}

void ExperimentKeeper::replace(const Experiment& experiment, const QString& path)
{
    m_path = path;
    m_saved = experiment;
    m_hasOtherMap = false;
    m_experimenter.clearResults();
    m_experimenter.setExperiment(experiment);
    Q_EMIT replaced();
}

void ExperimentKeeper::followDocument()
{
    if (!m_follows) {
        return;
    }
    m_mapTitle = m_document.title();
    m_mapFile = m_document.path();
    if (m_document.version().firstChange(m_experimenter.map()) != never) {
        m_experimenter.setMap(m_document.version());
    }
    Q_EMIT changed();
}

bool ExperimentKeeper::saveTo(const QString& path)
{
    const std::optional<std::string> mapFile = fileOfMap();
    if (!mapFile) {
        return false;
    }
    Experiment experiment = m_experimenter.experiment();
    experiment.map = *mapFile;
    if (!report(&m_window, tr("Cannot save"),
                writeExperiment(experiment, m_experimenter.names().settings, path.toStdString()))) {
        return false;
    }
    m_path = path;
    m_saved = m_experimenter.experiment();
    m_hasOtherMap = false;
    Q_EMIT changed();
    return true;
}

/// An experiment's file only names its map, so the map has to be in a file just as it is here.
std::optional<std::string> ExperimentKeeper::fileOfMap()
{
    std::optional<std::string> file;
    withProgress(&m_window, tr("Looking for the map's file…"),
                 [&, map = m_experimenter.map().scenario(), likeliest = m_mapFile.toStdString()] {
                     file = fileHolding(map, likeliest);
                 });
    if (file) {
        return file;
    }
    const QMessageBox::ButtonRole answer = ask(
        &m_window, tr("Save the experiment"),
        tr("An experiment names its map's file, and no file holds %1 as it is now.")
            .arg(m_mapTitle),
        {{tr("Save the &map"), QMessageBox::AcceptRole}, {tr("Cancel"), QMessageBox::RejectRole}});
    return answer == QMessageBox::AcceptRole ? saveMap() : std::nullopt;
}

std::optional<std::string> ExperimentKeeper::saveMap()
{
    if (m_follows) {
        return m_documentKeeper.save() ? std::optional(m_document.path().toStdString())
                                       : std::nullopt;
    }
    const QString path = askDocumentPath(&m_window, stem() + ".roam");
    if (path.isEmpty()) {
        return std::nullopt;
    }
    Status status;
    withProgress(&m_window, tr("Saving %1…").arg(QFileInfo(path).fileName()),
                 [&, map = m_experimenter.map().scenario()] {
                     status = saveScenario(map, path.toStdString());
                 });
    if (!report(&m_window, tr("Cannot save"), status)) {
        return std::nullopt;
    }
    m_mapFile = path;
    m_mapTitle = QFileInfo(path).fileName();
    return path.toStdString();
}

} // namespace roam::desktop
