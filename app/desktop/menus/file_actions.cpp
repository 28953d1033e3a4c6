#include "app/desktop/menus/file_actions.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/files/document_controller.h"
#include "app/desktop/files/new_map_dialog.h"
#include "app/desktop/files/recent_files.h"
#include "app/desktop/widgets/file_dialogs.h"
#include "app/desktop/widgets/message_boxes.h"
#include "app/desktop/widgets/overwriting.h"
#include "app/desktop/widgets/progress.h"
#include "app/editor/session.h"
#include "core/base/text.h"
#include "core/document/event_file.h"
#include "core/document/open.h"
#include "core/io/files.h"
#include "core/modules/city/formats/layout_export.h"
#include "core/modules/city/model/design.h"
#include "core/modules/sail/formats/sail_export.h"
#include "core/modules/sail/formats/sail_import.h"
#include "core/modules/tiled/formats/import.h"

#include <QFileInfo>

namespace roam::desktop {

namespace {

constexpr std::string_view raceModule = "sail";

bool hasRace(const editor::Session& session)
{
    return session.cursor().snapshot().scene().hasModule(raceModule);
}

} // namespace

FileActions::FileActions(QMenu& menu, editor::Session& session, DocumentController& controller,
                         QWidget& window, MapGrabber grabMap)
    : ActionSet(menu, session), m_session(session), m_controller(controller), m_window(window)
{
    add({"file.new", tr("&New…"), "file-earmark-plus", {QKeySequence::New}},
        [this] { createMap(); });
    add({"file.open", tr("&Open…"), "folder2-open", {QKeySequence::Open}}, [this] {
        m_controller.open(askOpenPath(&m_window, tr("Open"),
                                      tr("Maps and layouts (*.roam *.roamdb *.tmx *.tmj *.json "
                                         "*.experiment *.txt *.csv *.tsv)")));
    });
    auto* recent = new RecentFilesMenu(&menu);
    menu.addMenu(recent);
    connect(recent, &RecentFilesMenu::chosen, this,
            [this](const QString& file) { m_controller.open(file); });
    QMenu* examples = menu.addMenu(tr("Open e&xample"));
    for (const std::string& name : exampleNames()) {
        const QString file = toQString(examplePrefix) + toQString(name);
        m_examples << add(
            {file, translated(toQString(labelFor(name)).replace('-', ' ').toStdString())},
            [this, file] { m_controller.open(file); }, examples);
    }
    add({"file.recover", tr("Reco&ver unsaved work…")}, [this] {
        if (!m_controller.offerRecovery()) {
            Q_EMIT m_session.notice(tr("There is no unsaved work to recover"));
        }
    });
    menu.addSeparator();
    add({"file.save", tr("&Save"), "save", {QKeySequence::Save}}, [this] { m_controller.save(); });
    add({"file.saveAs", tr("Save &as…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
        [this] { m_controller.saveAs(); });

    QAction* import = add({"file.import", tr("&Import wind, polar or route…")}, [this] {
        importIntoRace(askOpenPath(
            &m_window, tr("Import"),
            tr("GRIB, polars and GPX (*.grb* *.grib* *.pol *.csv *.txt *.json *.gpx *.gz *.bz2)")));
    });
    connect(&session.cursor(), &editor::TimeCursor::snapshotChanged, this,
            [this, import] { import->setVisible(hasRace(m_session)); });
    addExports(*menu.addMenu(tr("&Export")), std::move(grabMap));
    menu.addSeparator();
    add({"file.quit", tr("&Quit"), {}, {Qt::CTRL | Qt::Key_Q}}, [this] { m_window.close(); });
}

void FileActions::take(const QString& file)
{
    const FileKind kind = kindOf(file.toStdString());
    if (isMap(kind) || kind == FileKind::Experiment || !hasRace(m_session)) {
        m_controller.open(file);
    } else {
        importIntoRace(file);
    }
}

void FileActions::addExports(QMenu& exports, MapGrabber grabMap)
{
    add(
        {"export.map", tr("&Map as PNG…"), "image"},
        [this, grabMap = std::move(grabMap)] {
            exportImage(&m_window, suggestedName("png"), grabMap());
        },
        &exports);
    add({"export.events", tr("&Events as JSON Lines…")}, [this] { exportEvents(); }, &exports);
    QAction* tiled =
        add({"export.tiled", tr("Tile&d map…")}, [this] { exportTiledMap(); }, &exports);
    QAction* layout =
        add({"export.layout", tr("City as &layout text…")}, [this] { exportLayout(); }, &exports);

    const auto addRaceExport = [&](const ActionSpec& spec, const QString& suffix,
                                   RaceWriter write) {
        return add(spec, [this, suffix, write] { exportRace(suffix, write); }, &exports);
    };
    const std::array ofRace{
        addRaceExport({"export.tracksGpx", tr("Tracks as &GPX…")}, "gpx", sailTracksGpx),
        addRaceExport({"export.tracksCsv", tr("&Tracks as CSV…")}, "csv", sailTracksCsv),
        addRaceExport({"export.results", tr("&Results as CSV…")}, "csv", sailResultsCsv)};
    connect(&m_session.cursor(), &editor::TimeCursor::snapshotChanged, this,
            [this, tiled, layout, ofRace] {
                tiled->setVisible(!m_session.cursor().snapshot().scene().isChart());
                layout->setVisible(
                    m_session.cursor().snapshot().scene().hasModule(city::Design::module));
                for (QAction* action : ofRace) {
                    action->setVisible(hasRace(m_session));
                }
            });
}

void FileActions::importIntoRace(const QString& file)
{
    if (file.isEmpty()) {
        return;
    }
    editor::EditDispatcher& editDispatcher = *m_session.editDispatcher();
    const EditMode mode = editDispatcher.modeFor();
    QStringList warnings;
    const Result<Command> imported = withProgress<Command>(
        &m_window, tr("Importing %1…").arg(QFileInfo(file).fileName()),
        [&, scene = editDispatcher.scene(mode)] {
            return importSailFile(scene, file.toStdString(), editor::appendTo(warnings));
        });
    report(&m_window, tr("Cannot import"), imported.map([&](const Command& command) {
        const std::optional<Box> before = editor::contentOf(editDispatcher.scene(mode));
        if (editDispatcher.apply(command, mode)) {
            if (editor::contentOf(editDispatcher.scene(mode)) != before) {
                m_session.camera().open(editDispatcher.scene(mode));
            }
            Q_EMIT m_session.notice(tr("Imported %1").arg(QFileInfo(file).fileName()));
            showWarnings(&m_window, tr("Imported with warnings"), warnings);
        }
    }));
}

void FileActions::createMap()
{
    NewMapDialog dialog(&m_window);
    if (dialog.exec() == QDialog::Accepted && m_controller.mayDiscard()) {
        report(&m_window, tr("Cannot make the map"), dialog.scenario().map([this](Scenario&& made) {
            m_session.document().replace(std::move(made));
        }));
    }
}

void FileActions::exportEvents()
{
    const QString path = askSavePath(&m_window, tr("Export"), suggestedName("jsonl"));
    if (path.isEmpty()) {
        return;
    }
    const editor::Snapshot& snapshot = m_session.cursor().snapshot();
    const EventLog& log = snapshot.run.recording.events();
    std::vector<Event> events;
    for (std::size_t number = log.first(); number < log.end(); ++number) {
        events.push_back(log.at(number));
    }
    if (log.first() > 0) {
        Q_EMIT m_session.notice(tr("The first %1 events are no longer held. "
                                   "roamscope-cli run --events writes them all.")
                                    .arg(log.first()));
    }
    EventFile file(path.toStdString(), snapshot.scene().frame);
    report(&m_window, tr("Export"), file.write(events).and_then([&] { return file.finish(); }));
}

void FileActions::exportRace(const QString& suffix, RaceWriter write)
{
    const QString suggestion = suggestedName(suffix);
    const QString path = askSavePath(&m_window, tr("Export"), suggestion,
                                     suffix == "gpx" ? FileKind::Gpx : FileKind::Other);
    if (path.isEmpty()) {
        return;
    }
    const auto work = [&, scenario = m_session.document().revision().scenario(),
                       end = m_session.cursor().snapshot().run.simulation.tick()] {
        return writeFile(path.toStdString(), write(scenario, end));
    };
    report(&m_window, tr("Cannot export"),
           waitWithProgress(&m_window, tr("Exporting %1…").arg(QFileInfo(path).fileName()), work));
}

void FileActions::exportTiledMap()
{
    exportMap(m_session.document().revision().scenario(),
              [this] { return askTiledMapPath(&m_window, suggestedName("tmx")); });
}

void FileActions::exportLayout()
{
    // The city as it is shown: the Live edits up to the cursor are in it, and only later ones lost.
    Scenario shown = m_session.document().revision().scenario();
    shown.scene = m_session.cursor().snapshot().scene();
    std::erase_if(shown.inputs, [&](const Input& input) { return input.tick <= shown.scene.tick; });
    exportMap(shown, [this] {
        return askSavePath(&m_window, tr("Export"), suggestedName("txt"), FileKind::Layout);
    });
}

void FileActions::exportMap(const Scenario& scenario, const std::function<QString()>& askPath)
{
    QString path = askPath();
    while (!path.isEmpty() && holdsUnseenEdits(path, scenario.scene)) {
        const Overwriting answer = askToOverwrite(&m_window, path);
        if (answer == Overwriting::Agreed) {
            break;
        }
        path = answer == Overwriting::Elsewhere ? askPath() : QString();
    }
    if (path.isEmpty()) {
        return;
    }
    editor::WatchedFile& source = m_session.document().source();
    QStringList losses;
    const auto work = [&, to = path.toStdString(), from = source.path().toStdString()] {
        return kindForName(to) == FileKind::TiledMap
                   ? saveScenario(scenario, to, editor::appendTo(losses))
                   : writeLayoutFile(scenario, to, editor::appendTo(losses), from);
    };
    Status status;
    source.ignoreDuring([&] {
        status =
            waitWithProgress(&m_window, tr("Exporting %1…").arg(QFileInfo(path).fileName()), work);
    });
    if (status && source.isAt(path)) {
        source.watch(editor::FileStamp::of(path));
    }
    if (report(&m_window, tr("Cannot export"), status)) {
        showWarnings(&m_window, tr("Exported with warnings"), losses);
    }
}

/// A Tiled map may have been imported long ago, and edited in Tiled since.
bool FileActions::holdsUnseenEdits(const QString& path, const Scene& scene)
{
    if (editor::WatchedFile& source = m_session.document().source(); source.isAt(path)) {
        return source.check() == editor::WatchedFile::State::Changed;
    }
    return withProgress<bool>(&m_window, tr("Opening %1…").arg(QFileInfo(path).fileName()),
                              [&] { return tiled::hasOtherLayers(path.toStdString(), scene); })
        .value_or(true);
}

QString FileActions::suggestedName(const QString& suffix) const
{
    return m_session.document().stem() + '.' + suffix;
}

} // namespace roam::desktop
