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
#include "app/editor/document/document.h"
#include "app/editor/quick/window_actions.h"
#include "app/editor/support/notices.h"
#include "app/editor/time/edit_dispatcher.h"
#include "app/editor/time/selection.h"
#include "app/editor/time/time_cursor.h"
#include "app/editor/view/camera.h"
#include "core/base/text.h"
#include "core/document/event_file.h"
#include "core/document/field_history.h"
#include "core/document/open.h"
#include "core/engine/calendars.h"
#include "core/engine/new_map.h"
#include "core/experiments/experiment_formats.h"
#include "core/sim/clipboard.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

namespace roam::desktop {
namespace {

/// The importer through which File > Open takes a file that is no map; may be null.
const Importer* openingImporter(const Registry& registry, const FileFormat* format)
{
    const std::vector<const Importer*> importers = registry.all<Importer>();
    const auto found = std::ranges::find_if(importers, [&](const Importer* each) {
        return !each->mapTemplate.empty() && std::ranges::count(each->formats, format) > 0;
    });
    return found != importers.end() ? *found : nullptr;
}

} // namespace

FileActions::FileActions(QMenu& menu, const Parts& parts, editor::WindowActions& actions,
                         DocumentController& controller, QWidget& window, MapGrabber grabMap)
    : ActionSet(menu, actions),
      m_document(parts.document),
      m_cursor(parts.cursor),
      m_editDispatcher(parts.editDispatcher),
      m_camera(parts.camera),
      m_notices(parts.notices),
      m_selection(parts.selection),
      m_scenarioAsShown(parts.scenarioAsShown),
      m_controller(controller),
      m_window(window)
{
    actions.newMap = add({"file.new", tr("&New…"), "file-earmark-plus", {QKeySequence::New}},
                         [this] { createMap(); });
    actions.open = add({"file.open", tr("&Open…"), "folder2-open", {QKeySequence::Open}},
                       [this] { open(askOpenPath(&m_window, tr("Open"), openFilter())); });
    auto* recent = new RecentFilesMenu(&menu);
    menu.addMenu(recent);
    connect(recent, &RecentFilesMenu::chosen, this,
            [this](const QString& file) { m_controller.open(file); });
    if (!registry().all<Clipboard>().empty()) {
        actions.pasteBlock =
            add({"file.pasteBlock",
                 tr("Paste a &block…"),
                 "clipboard",
                 {Qt::CTRL | Qt::SHIFT | Qt::Key_V}},
                [this] {
                    if (m_controller.pasteBlock(QGuiApplication::clipboard()->text())) {
                        m_camera.openClose(m_document.revision().scene());
                    }
                });
    }
    m_examples = std::make_unique<ExampleActions>(menu, m_document, m_notices, controller, actions);
    add({"file.recover", tr("Reco&ver unsaved work…")}, [this] {
        if (!m_controller.offerRecovery()) {
            m_notices.post(tr("There is no unsaved work to recover"));
        }
    });
    menu.addSeparator();
    actions.save = add({"file.save", tr("&Save"), "save", {QKeySequence::Save}},
                       [this] { m_controller.save(); });
    actions.saveAs = add({"file.saveAs", tr("Save &as…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
                         [this] { m_controller.saveAs(); });

    addImports();
    m_exportMenu = menu.addMenu(tr("&Export"));
    addExports(*m_exportMenu, std::move(grabMap));
    menu.addSeparator();
    add({"file.quit", tr("&Quit"), {}, {Qt::CTRL | Qt::Key_Q}}, [this] { m_window.close(); });
}

void FileActions::open(const QString& file)
{
    const Importer* importer =
        file.isEmpty() ? nullptr
                       : openingImporter(registry(), formatOf(registry(), file.toStdString()));
    if (importer == nullptr) {
        m_controller.open(file);
        return;
    }
    const std::vector<MapTemplate> templates = mapTemplates(registry());
    const MapTemplate& kind =
        *std::ranges::find(templates, importer->mapTemplate, &MapTemplate::id);
    if ((kind.ground == MapTemplate::Ground::Chart) != shownScene().isChart() ||
        !importer->appliesTo(shownScene())) {
        Result<Scenario> fresh = newMap(registry(), kind, {});
        if (!fresh || !m_controller.mayDiscard()) {
            return;
        }
        m_document.replace(std::move(*fresh));
    }
    importFile(*importer, file);
}

void FileActions::openOrImport(const QString& file)
{
    const FileFormat* format = formatOf(registry(), file.toStdString());
    const Importer* importer = format == &experimentFormat() ? nullptr : importerFor(format);
    if (importer == nullptr) {
        m_controller.open(file);
    } else if (format != nullptr || !m_controller.openWithPreview(file)) {
        importFile(*importer, file);
    }
}

const Registry& FileActions::registry() const
{
    return m_document.registry();
}

const Scene& FileActions::shownScene() const
{
    return m_cursor.snapshot().scene();
}

QString FileActions::openFilter() const
{
    QStringList patterns;
    for (const FileFormat* format : registry().all<FileFormat>()) {
        for (const std::string& suffix : format->suffixes) {
            if (isMap(format) || format == &experimentFormat() ||
                openingImporter(registry(), format) != nullptr) {
                patterns << "*." + toQString(suffix);
            }
        }
    }
    return tr("Maps, layouts and sailing files (%1)").arg(patterns.join(' '));
}

void FileActions::addImports()
{
    for (const Importer* importer : registry().all<Importer>()) {
        QAction* action =
            add({toQString(importer->id), translated(importer->label)}, [this, importer] {
                importFile(*importer,
                           askOpenPath(&m_window, tr("Import"), translated(importer->filter)));
            });
        showWhile(*action, importer->appliesTo);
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
    QAction* fields = add(
        {"export.fields", tr("The selection's &fields over time as CSV…")},
        [this] { exportFields(); }, &exports);
    enableWhileSelected(*fields, [](EntityId id) { return static_cast<bool>(id); });
    for (const Exporter* exporter : registry().all<Exporter>()) {
        QAction* action = add(
            {toQString(exporter->id), translated(exporter->label)},
            [this, exporter] { exportFile(*exporter); }, &exports);
        showWhile(*action, exporter->appliesTo);
        if (exporter->selectedKind != nullptr) {
            enableWhileSelected(*action,
                                [exporter](EntityId id) { return id.is(*exporter->selectedKind); });
        }
    }
}

void FileActions::enableWhileSelected(QAction& action, const std::function<bool(EntityId)>& suits)
{
    action.setEnabled(false);
    connect(&m_selection, &editor::Selection::changed, this,
            [this, &action, suits] { action.setEnabled(suits(m_selection.entity())); });
}

void FileActions::showWhile(QAction& action, const std::function<bool(const Scene&)>& applies)
{
    connect(&m_cursor, &editor::TimeCursor::snapshotChanged, this,
            [this, &action, applies] { action.setVisible(applies(shownScene())); });
}

/// A file that no importer claims goes to the first that applies, which can say what is wrong. A
/// map goes only to one that asks for it.
const Importer* FileActions::importerFor(const FileFormat* format) const
{
    std::vector<const Importer*> importers = registry().all<Importer>();
    std::erase_if(importers, [&](const Importer* each) {
        const bool takesDrop = each->takesDropOn ? std::ranges::count(each->formats, format) > 0 &&
                                                       each->takesDropOn(shownScene())
                                                 : !isMap(format);
        return !takesDrop || !each->appliesTo(shownScene());
    });
    std::ranges::stable_partition(importers, [&](const Importer* each) {
        return std::ranges::count(each->formats, format) > 0;
    });
    return importers.empty() ? nullptr : importers.front();
}

void FileActions::importFile(const Importer& importer, const QString& file)
{
    if (file.isEmpty()) {
        return;
    }
    const EditMode mode = importer.isDesignOnly ? EditMode::Design : m_editDispatcher.modeFor();
    QStringList warnings;
    const Result<Command> imported = withProgress<Command>(
        &m_window, tr("Importing %1…").arg(QFileInfo(file).fileName()),
        [&, scene = m_editDispatcher.scene(mode)] {
            return importer.import(scene, file.toStdString(), editor::appendTo(warnings));
        });
    report(&m_window, tr("Cannot import"), imported.map([&](const Command& command) {
        const std::optional<Box> before = editor::contentOf(m_editDispatcher.scene(mode));
        if (m_editDispatcher.apply(command, mode)) {
            if (editor::contentOf(m_editDispatcher.scene(mode)) != before) {
                m_camera.open(m_editDispatcher.scene(mode));
            }
            m_notices.post(tr("Imported %1").arg(QFileInfo(file).fileName()));
            showWarnings(&m_window, tr("Imported with warnings"), warnings);
        }
    }));
}

void FileActions::createMap()
{
    NewMapDialog dialog(registry(), &m_window);
    if (dialog.exec() == QDialog::Accepted && m_controller.mayDiscard()) {
        report(&m_window, tr("Cannot make the map"), dialog.scenario().map([this](Scenario&& made) {
            m_document.replace(std::move(made));
        }));
    }
}

void FileActions::exportEvents()
{
    const QString path = askSavePath(&m_window, tr("Export"), suggestedName("jsonl"));
    if (path.isEmpty()) {
        return;
    }
    const editor::Snapshot& snapshot = m_cursor.snapshot();
    const EventLog& log = snapshot.run.recording.events();
    std::vector<Event> events;
    for (std::size_t number = log.first(); number < log.end(); ++number) {
        events.push_back(log.at(number));
    }
    if (log.first() > 0) {
        m_notices.post(tr("The first %1 events are no longer held. "
                          "roamscope-cli run --events writes them all.")
                           .arg(log.first()));
    }
    EventFile file(path.toStdString(), snapshot.scene().frame);
    report(&m_window, tr("Export"), file.write(events).and_then([&] { return file.finish(); }));
}

void FileActions::exportFields()
{
    const EntityId entity = m_selection.entity();
    const Tick end = m_cursor.snapshot().tick();
    const Result<std::string> csv = withProgress<std::string>(
        &m_window, tr("Replaying the run…"), [&, scenario = m_document.revision().scenario()] {
            return fieldHistoryCsv(scenario, entity, end);
        });
    report(&m_window, tr("Cannot export"), csv.map([&](const std::string& text) {
        const QString name = toQString(entity.text()).replace(':', '-').replace(',', '-');
        if (exportBytes(&m_window, name + ".csv", text)) {
            m_notices.post(tr("Exported its fields from the start up to %1")
                               .arg(translated(momentText(shownScene(), end))));
        }
    }));
}

void FileActions::exportFile(const Exporter& exporter)
{
    const Scenario scenario =
        exporter.takesSuggestion ? m_scenarioAsShown() : m_document.revision().scenario();
    const Scene shown = shownScene();
    const QString path = askWhereToExport(exporter);
    if (path.isEmpty()) {
        return;
    }
    editor::WatchedFile& source = m_document.source();
    QStringList losses;
    const SaveRequest request{scenario, path.toStdString(), editor::appendTo(losses),
                              source.path().toStdString(), m_selection.entity()};
    const auto work = [&] { return exporter.write(request, shown); };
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

QString FileActions::askWhereToExport(const Exporter& exporter)
{
    QString path = askExportPath(&m_window, m_document.stem(), exporter);
    if (path.isEmpty() || !holdsUnseenEdits(path, exporter.format)) {
        return path;
    }
    switch (askToOverwrite(&m_window, path)) {
    case Overwriting::Agreed: return path;
    case Overwriting::Elsewhere: return askWhereToExport(exporter);
    case Overwriting::Cancelled: break;
    }
    return {};
}

/// A map may have been imported long ago, and edited in another program since.
bool FileActions::holdsUnseenEdits(const QString& path, const FileFormat* format)
{
    if (editor::WatchedFile& source = m_document.source(); source.isAt(path)) {
        return source.check() == editor::WatchedFile::State::Changed;
    }
    if (format == nullptr || !format->holdsOtherWork) {
        return false;
    }
    const Scene scene = m_document.revision().scene();
    return withProgress<bool>(&m_window, tr("Opening %1…").arg(QFileInfo(path).fileName()),
                              [&] { return format->holdsOtherWork(path.toStdString(), scene); })
        .value_or(true);
}

QString FileActions::suggestedName(const QString& suffix) const
{
    return m_document.stem() + '.' + suffix;
}

} // namespace roam::desktop
