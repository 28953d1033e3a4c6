#include "app/desktop/file_actions.h"

#include "app/desktop/file_dialogs.h"
#include "app/desktop/new_map_dialog.h"
#include "app/editor/session.h"
#include "app/editor/text.h"
#include "core/base/text.h"
#include "core/formats/event_file.h"
#include "core/formats/layout_text.h"
#include "core/formats/open.h"

#include <QFileInfo>
#include <QMessageBox>

namespace roam::desktop {

using editor::toQString;

FileActions::FileActions(QMenu& menu, editor::Session& session, QWidget& window,
                         MapPicture mapPicture)
    : ActionSet(menu, session), m_session(session), m_window(window)
{
    add({"file.new", tr("&New…"), "file-earmark-plus", {QKeySequence::New}},
        [this] { createMap(); });
    add({"file.open", tr("&Open…"), "folder2-open", {QKeySequence::Open}}, [this] {
        open(askOpenPath(&m_window, tr("Open"), tr("Maps and layouts (*.roam *.txt *.csv *.tsv)")));
    });
    QMenu* examples = menu.addMenu(tr("Open e&xample"));
    for (const std::string& name : exampleNames()) {
        const QString file = toQString(examplePrefix) + toQString(name);
        m_examples << add(
            {file, toQString(labelFor(name)).replace('-', ' ')}, [this, file] { open(file); },
            examples);
    }
    menu.addSeparator();
    add({"file.save", tr("&Save"), "save", {QKeySequence::Save}}, [this] { save(); });
    add({"file.saveAs", tr("Save &as…"), {}, {Qt::CTRL | Qt::SHIFT | Qt::Key_S}},
        [this] { saveAs(); });

    QMenu* exports = menu.addMenu(tr("&Export"));
    add(
        {"export.map", tr("&Map as PNG…"), "image"},
        [this, picture = std::move(mapPicture)] {
            exportImage(&m_window, suggestedName("png"), picture());
        },
        exports);
    add({"export.events", tr("&Events as JSON Lines…")}, [this] { exportEvents(); }, exports);
    QAction* layout =
        add({"export.layout", tr("City as &layout text…")}, [this] { exportLayout(); }, exports);
    connect(exports, &QMenu::aboutToShow, this, [this, layout] {
        layout->setVisible(m_session.cursor().snapshot().scene().hasModule(city::Design::module));
    });
    menu.addSeparator();
    add({"file.quit", tr("&Quit"), {}, {Qt::CTRL | Qt::Key_Q}}, [this] { m_window.close(); });
}

bool FileActions::mayDiscard()
{
    if (!m_session.document().isModified()) {
        return true;
    }
    QMessageBox box(QMessageBox::Question, tr("Unsaved changes"),
                    tr("Save the changes to %1?").arg(m_session.document().title()),
                    QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel, &m_window);
    box.setTextFormat(Qt::PlainText);
    const int answer = box.exec();
    return answer == QMessageBox::Save ? save() : answer == QMessageBox::Discard;
}

void FileActions::open(const QString& file)
{
    if (file.isEmpty() || !mayDiscard()) {
        return;
    }
    if (report(&m_window, tr("Cannot open"), m_session.document().open(file)) &&
        file.startsWith(toQString(examplePrefix))) {
        m_session.playback()->setDirection(editor::Playback::Direction::Forwards);
    }
}

void FileActions::createMap()
{
    NewMapDialog dialog(&m_window);
    if (dialog.exec() == QDialog::Accepted && mayDiscard()) {
        report(&m_window, tr("Cannot make the map"), dialog.scenario().map([this](Scenario&& made) {
            m_session.document().replace(std::move(made));
        }));
    }
}

bool FileActions::save()
{
    editor::Document& document = m_session.document();
    return document.path().isEmpty()
               ? saveAs()
               : report(&m_window, tr("Cannot save"), document.saveAs(document.path()));
}

bool FileActions::saveAs()
{
    const QString path = askSavePath(&m_window, tr("Save as"), suggestedName("roam"));
    return !path.isEmpty() &&
           report(&m_window, tr("Cannot save"), m_session.document().saveAs(path));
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

void FileActions::exportLayout()
{
    const Scene& scene = m_session.cursor().snapshot().scene();
    const city::Layout layout = city::copyLayout(scene, scene.world.bounds());
    if (layout.isEmpty()) {
        Q_EMIT m_session.notice(tr("The map is empty, or too large for layout text. "
                                   "Select a part of it and copy that."));
        return;
    }
    const LayoutText written = layoutText(layout);
    exportBytes(&m_window, suggestedName("txt"), written.text);
    if (!written.losses.empty()) {
        Q_EMIT m_session.notice(
            tr("Layout text cannot hold %1").arg(toQString(join(written.losses))));
    }
}

QString FileActions::suggestedName(const QString& suffix) const
{
    const editor::Document& document = m_session.document();
    const QString stem = document.path().isEmpty() ? document.title().replace('/', '-')
                                                   : QFileInfo(document.path()).completeBaseName();
    return stem + '.' + suffix;
}

} // namespace roam::desktop
