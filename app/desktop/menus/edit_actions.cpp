#include "app/desktop/menus/edit_actions.h"

#include "app/common/text.h"
#include "app/common/translation.h"
#include "app/desktop/files/block_dialog.h"
#include "app/desktop/widgets/widgets.h"
#include "app/editor/document/document.h"
#include "app/editor/quick/window_actions.h"
#include "app/editor/support/notices.h"
#include "app/editor/time/edit_dispatcher.h"
#include "app/editor/time/selection.h"
#include "app/editor/tools/region_tool.h"
#include "app/editor/tools/toolbox.h"
#include "core/engine/modules.h"
#include "core/sim/terrain.h"

#include <QClipboard>
#include <QGuiApplication>

namespace roam::desktop {

EditActions::EditActions(QMenu& menu, const Parts& parts, editor::WindowActions& actions)
    : ActionSet(menu, actions),
      m_document(parts.document),
      m_editDispatcher(parts.editDispatcher),
      m_toolbox(parts.toolbox),
      m_selection(parts.selection),
      m_notices(parts.notices),
      m_undo(add({"edit.undo", {}, "arrow-counterclockwise", {Qt::CTRL | Qt::Key_Z}},
                 [this] { m_document.undoStack().undo(); })),
      m_redo(add({"edit.redo",
                  {},
                  "arrow-clockwise",
                  {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}},
                 [this] { m_document.undoStack().redo(); }))
{
    actions.undo = m_undo;
    actions.redo = m_redo;
    menu.addSeparator();
    m_cut = add({"edit.cut", tr("Cu&t"), "scissors", {QKeySequence::Cut}}, [this] { cut(); });
    m_copy = add({"edit.copy", tr("&Copy"), "files", {QKeySequence::Copy}}, [this] { copy(); });
    m_paste =
        add({"edit.paste", tr("&Paste"), "clipboard", {QKeySequence::Paste}}, [this] { paste(); });
    add({"edit.delete", tr("&Delete"), "trash", {Qt::Key_Delete}}, [this] { deleteSelected(); });
    m_selectAll = add({"edit.selectAll", tr("Select &all"), {}, {QKeySequence::SelectAll}}, [this] {
        m_toolbox.choose(editor::Toolbox::Choice::Region);
        m_toolbox.regionTool().setRegion(scene().world.bounds());
    });
    menu.addSeparator();
    m_live = addToggle({"edit.live", tr("&Live edits"), {}, {Qt::Key_L}},
                       [this](bool live) { m_editDispatcher.setLive(live); });

    connect(&m_document, &editor::Document::titleChanged, this, &EditActions::updateActions);
    connect(&m_document.undoStack(), &QUndoStack::indexChanged, this, &EditActions::updateActions);
    connect(&m_toolbox.regionTool(), &editor::RegionTool::regionChanged, this,
            &EditActions::updateActions);
    connect(&m_editDispatcher, &editor::EditDispatcher::modeChanged, this,
            &EditActions::updateActions);
    updateActions();
}

const Scene& EditActions::scene() const
{
    return m_editDispatcher.scene(m_editDispatcher.modeFor());
}

bool EditActions::copy()
{
    const TileRect region = m_toolbox.regionTool().region()->intersected(scene().world.bounds());
    if (const CheckResult checkResult = checkArea(scene().world, std::array{region});
        !checkResult) {
        m_notices.post(tr("Nothing was copied. %1").arg(translated(checkResult.reason)));
        return false;
    }
    m_notices.clear();
    m_copied = Clipboard::of(scene())->copy(scene(), region);
    m_copiedText = toQString(m_copied->text());
    QGuiApplication::clipboard()->setText(m_copiedText);
    return true;
}

void EditActions::cut()
{
    if (!copy()) {
        return;
    }
    const TileRect region = *m_toolbox.regionTool().region();
    m_editDispatcher.apply(Clipboard::of(scene())->cut(region), m_editDispatcher.modeFor());
}

void EditActions::paste()
{
    m_notices.clear(); // Any complaint about the last paste is out of date.
    const QString text = QGuiApplication::clipboard()->text();
    if (text == m_copiedText && !text.isEmpty()) {
        startPasting(*m_copied, m_copied->pasteNotes(scene()));
        return;
    }
    const Clipboard& clipboard = *Clipboard::of(scene());
    const Result<TextReading> reading =
        clipboard.read(scene(), text.toStdString(), rememberedAnswers());
    if (!reading) {
        m_notices.post(translated(reading.error().inFile(tr("The clipboard").toStdString())));
    } else if (!reading->needsReview) {
        std::vector<Message> notes = reading->clipping->pasteNotes(scene());
        std::ranges::copy(reading->notes, std::back_inserter(notes));
        startPasting(*reading->clipping, notes);
    } else if (const std::optional<TextReading> reviewed =
                   BlockDialog(clipboard, scene(), {{{{}, text.toStdString()}}}, tr("Paste"),
                               tr("&Paste"), menu().parentWidget()->window())
                       .ask()) {
        startPasting(*reviewed->clipping, {});
    }
}

void EditActions::startPasting(const Clipping& clipping, const std::vector<Message>& notes)
{
    m_toolbox.paste(clipping.pasteBrush({}));
    if (!notes.empty()) {
        m_notices.post(translated(join(notes, verbatim("; ")).capitalized()));
    }
}

void EditActions::deleteSelected()
{
    const EntityId entity = m_selection.entity();
    const Module* module = moduleOf(scene(), entity);
    if (m_toolbox.regionTool().region()) {
        m_toolbox.regionTool().erase();
    } else if (const std::optional<Command> removal =
                   module != nullptr ? module->remove(scene(), entity) : std::nullopt) {
        m_editDispatcher.apply(*removal, m_editDispatcher.modeFor());
        m_selection.select({});
    }
}

void EditActions::updateActions()
{
    const QUndoStack& stack = m_document.undoStack();
    m_undo->setEnabled(stack.canUndo());
    m_redo->setEnabled(stack.canRedo());
    setText(*m_undo, tr("&Undo %1").arg(withoutMnemonic(stack.undoText())).trimmed());
    setText(*m_redo, tr("&Redo %1").arg(withoutMnemonic(stack.redoText())).trimmed());

    const bool hasClipboard = Clipboard::of(scene()) != nullptr;
    const bool hasRegion = m_toolbox.regionTool().region().has_value();
    m_cut->setEnabled(hasClipboard && hasRegion);
    m_copy->setEnabled(hasClipboard && hasRegion);
    m_paste->setEnabled(hasClipboard);
    m_selectAll->setEnabled(!scene().isChart());
    m_live->setChecked(m_editDispatcher.isLive());
}

} // namespace roam::desktop
